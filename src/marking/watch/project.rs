//! The sources of a program: those that were named, and those beside them that they use.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;

use super::{
    Language, WatchError,
    driver::{Driver, is_python_library},
    language::is_header,
    syntax::{Parsed, descendants, is_string},
};
use crate::{
    format,
    marking::{
        running::disk,
        sources::{Sources, imported_names},
        trace::SourceFile,
    },
    support::{
        files::{folder_of, shown},
        words::{listed, pattern},
    },
};

const MOST_SOURCES: usize = 200;
const LONGEST_SOURCE: u64 = 1 << 20;

static MAIN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^[^/*\n]*\b(?:(?:int|void|signed|int32_t)\s+main|^main)\s*\("));
static READS_INPUT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"open\b\s*[(.]|fstream|\bFile|\bPaths?\s*[(.]|read_?[a-z]*\(|loadtxt|getc|gets\b|stdin|cin\b|scanf|input\(|System\.in",
    )
});
static PACKAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*package\s+([\w.]+)\s*;"));
static FILE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"^["']((?:[\w .:-]*[/\\]+)*[\w-][\w .-]{0,60}\.(?i:txt|dat|csv|in|inp|maze|map|mz|maz|lay|data|json))["']$"#,
    )
});

#[derive(Clone)]
pub(crate) struct Project {
    pub folder: PathBuf,
    pub language: Language,
    /// The first is where the program begins.
    pub sources: Vec<SourceFile>,
    /// It stands in for the program's own main function.
    pub(super) driver: Option<Driver>,
}

impl Project {
    /// Each path is a source, or a folder of them.
    pub fn open(paths: &[PathBuf]) -> Result<Self, WatchError> {
        let (folder, named) = named_files(paths)?;
        let beside = Sources::in_folder(&folder);
        let is_whole_folder = named.is_empty();
        let all: Vec<PathBuf> = beside
            .all()
            .filter(|it| Language::of(it).is_some())
            .map(Path::to_owned)
            .collect();
        let main = main_among(
            if is_whole_folder { &all } else { &named },
            &beside,
            &folder,
        )?;
        let language = Language::of(&main).ok_or_else(|| WatchError::NoSource(shown(&main)))?;
        let is_alike =
            |file: &&PathBuf| Language::of(file).is_some_and(|it| it.goes_with(language));

        // With no main function to begin from, any source in the folder may hold the search.
        let has_no_main = language == Language::Java && !MAIN.is_match(&beside.text_of(&main));
        let mut files = vec![main];
        files.extend(
            named
                .iter()
                .filter(is_alike)
                .filter(|it| **it != files[0])
                .cloned()
                .collect::<Vec<_>>(),
        );
        let mut sources = Vec::new();
        while let Some(file) = files.get(sources.len()) {
            let source = read_source(&folder, file)?;
            let mentioned = mentioned_names(&source.text, language);
            let is_used = |other: &&PathBuf| {
                let stem = other
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .to_lowercase();
                let is_linked = is_whole_folder
                    && (language.is_c_family() || has_no_main)
                    && other.parent() == files[0].parent();
                let is_taken = files.iter().any(|it| it.file_name() == other.file_name());
                let is_rival = || language.is_c_family() && MAIN.is_match(&beside.text_of(other));
                !is_taken && (is_linked || mentioned.contains(&stem)) && !is_rival()
            };
            let mut used: Vec<PathBuf> = all
                .iter()
                .filter(is_alike)
                .filter(is_used)
                .cloned()
                .collect();
            let mut names = HashSet::new();
            used.retain(|it| names.insert(it.file_name().map(ToOwned::to_owned)));
            files.extend(used);
            sources.push(source);
            if files.len() > MOST_SOURCES {
                return Err(WatchError::TooLarge(format!(
                    "it has more than {MOST_SOURCES} sources"
                )));
            }
        }
        let has_cpp = files
            .iter()
            .any(|it| Language::of(it) == Some(Language::Cpp));
        Ok(Self {
            folder,
            language: if has_cpp { Language::Cpp } else { language },
            sources,
            driver: None,
        })
    }

    /// Adds a driver for the function with this name. Without a name, a program that has no main
    /// function gets one for the only function that searches.
    pub fn calling(mut self, function: Option<&str>) -> Result<Self, WatchError> {
        if function.is_some() || !self.has_main() {
            self.driver = Some(Driver::new(&self.sources, self.language, function)?);
        }
        Ok(self)
    }

    pub fn has_main(&self) -> bool {
        match self.language {
            Language::Python => !is_python_library(&self.sources),
            _ => MAIN.is_match(&self.sources[0].text),
        }
    }

    /// Whether it may read a file, or what is typed.
    pub fn reads_input(&self) -> bool {
        let mut texts = self.sources.iter().map(|it| &it.text);
        texts.any(|text| READS_INPUT.is_match(text))
    }

    /// The sources that are handed to the compiler. One that another includes is not.
    pub fn compiled_names(&self) -> Vec<String> {
        let is_included = |name: &str| {
            let quoted = format!("{}\"", name.rsplit('/').next().unwrap_or(name));
            let mut lines = self.sources.iter().flat_map(|it| it.text.lines());
            lines.any(|line| line.trim_start().starts_with("#include") && line.contains(&quoted))
        };
        let names = self.sources.iter().map(|it| &*it.name);
        names
            .filter(|name| !is_header(name) && !is_included(name))
            .map(|name| format!("./{name}"))
            .collect()
    }

    /// The Java class that has `main`, with its package.
    pub fn main_class(&self) -> String {
        if let Some(driver) = &self.driver {
            return driver.main_class.clone();
        }
        let text = &self.sources[0].text;
        let main = MAIN.find(text).map_or(0, |it| it.end());
        let parsed = Parsed::new(text, Language::Java);
        let class = parsed.as_ref().and_then(|source| {
            let mut around_main =
                descendants(source.root()).filter(|it| it.byte_range().contains(&main));
            let class = around_main.find(|it| it.kind() == "class_declaration")?;
            Some(source.text_of(class.child_by_field_name("name")?))
        });
        let package = PACKAGE.captures(text).map(|it| format!("{}.", &it[1]));
        format!("{}{}", package.unwrap_or_default(), class.unwrap_or("Main"))
    }

    /// The strings in the sources that look like the name of a data file, as they are written.
    pub fn file_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for source in self
            .sources
            .iter()
            .filter_map(|it| Parsed::new(&it.text, self.language))
        {
            for string in descendants(source.root()).filter(|&it| is_string(it)) {
                let text = source.text_of(string).trim_start_matches(['r', 'R']);
                if let Some(found) = FILE_NAME.captures(text)
                    && !names.iter().any(|it| *it == found[1])
                {
                    names.push(found[1].to_owned());
                }
            }
        }
        names
    }
}

/// The folder that holds all the paths, and the named files within it. A folder names none.
fn named_files(paths: &[PathBuf]) -> Result<(PathBuf, Vec<PathBuf>), WatchError> {
    let mut whole = Vec::new();
    for path in paths {
        // Reading it gives the usual message for a file that is not there.
        if !disk::is_folder(path) {
            read_source(Path::new(""), path)?;
        }
        whole.push(disk::absolute(path)?);
    }
    if let [only] = &whole[..]
        && disk::is_folder(only)
    {
        return Ok((only.clone(), Vec::new()));
    }
    let mut files = Vec::new();
    for path in whole {
        if disk::is_folder(&path) {
            files.extend(
                Sources::in_folder(&path)
                    .all()
                    .filter(|it| Language::of(it).is_some())
                    .map(|it| path.join(it)),
            );
        } else {
            files.push(
                folder_of(&path)
                    .canonicalize()?
                    .join(path.file_name().unwrap_or_default()),
            );
        }
    }
    let first = files
        .first()
        .ok_or_else(|| WatchError::NoSource("that".to_owned()))?;
    let holds_all = |folder: &&Path| files.iter().all(|it| it.starts_with(folder));
    let folder = folder_of(first)
        .ancestors()
        .find(holds_all)
        .unwrap_or(Path::new(""));
    let inside = files.iter().filter_map(|it| it.strip_prefix(folder).ok());
    Ok((folder.to_owned(), inside.map(Path::to_owned).collect()))
}

/// The source in which the program begins, or the first one if none has a `main`.
fn main_among(files: &[PathBuf], sources: &Sources, folder: &Path) -> Result<PathBuf, WatchError> {
    let is_script = |file: &&Path| Language::of(file) == Some(Language::Python);
    let (scripts, compiled): (Vec<&Path>, Vec<&Path>) =
        files.iter().map(PathBuf::as_path).partition(is_script);
    let mut mains = compiled.clone();
    mains.retain(|file| MAIN.is_match(&sources.text_of(file)));
    if mains.is_empty() {
        mains = scripts;
    }
    match sources.main_scripts(mains, Path::new(""))[..] {
        [main] => Ok(main.to_owned()),
        [] => {
            let first = compiled
                .iter()
                .min_by_key(|it| is_header(&it.to_string_lossy()));
            first
                .map(|it| it.to_path_buf())
                .ok_or_else(|| WatchError::NoSource(shown(folder)))
        }
        ref several => {
            let names: Vec<String> = several.iter().take(5).map(|it| shown(it)).collect();
            Err(WatchError::SeveralPrograms(listed(&names)))
        }
    }
}

fn read_source(folder: &Path, file: &Path) -> Result<SourceFile, WatchError> {
    let path = folder.join(file);
    if disk::length(&path).is_some_and(|length| length > LONGEST_SOURCE) {
        return Err(WatchError::TooLarge(format!(
            "{} is longer than 1 MiB",
            shown(file)
        )));
    }
    let bytes = disk::read_named(&path)?;
    let text = format::decode(&bytes)
        .ok()
        .filter(|_| Language::of(file).is_some());
    let text = text.ok_or_else(|| WatchError::NoSource(shown(file)))?;
    Ok(SourceFile {
        name: file.to_string_lossy().replace('\\', "/"),
        text: text.replace("\r\n", "\n").replace('\r', "\n"),
    })
}

/// The names by which a source may bring in another, in lower case. Java needs no import for that.
fn mentioned_names(text: &str, language: Language) -> HashSet<String> {
    if language != Language::Java {
        return imported_names(text);
    }
    let Some(source) = Parsed::new(text, language) else {
        return HashSet::new();
    };
    let names = descendants(source.root()).filter(|it| it.kind().ends_with("identifier"));
    let class_names = names
        .map(|it| source.text_of(it))
        .filter(|it| it.len() < 100);
    class_names.map(str::to_lowercase).collect()
}
