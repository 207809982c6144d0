//! An assignment's `[[program]]` tables: finding a submission's program, and the commands for it.

use std::{
    path::{Component, Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;
use serde::Deserialize;

use crate::{
    marking::sources::{Sources, matches},
    support::{
        files::shown,
        words::{listed, pattern, printable},
    },
};

/// The definition of `main` in C or C++, of which one build can have only one.
static C_MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*(int|void)\s+main\s*\("));

/// How to build and run the submissions that have such files.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Language {
    files: Option<String>,
    build: Option<Words>,
    run: Words,
}

/// A command, split as a shell would split it.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Words(Vec<String>);

impl TryFrom<String> for Words {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        let words = shlex::split(&line).ok_or("a quote in this command is never closed")?;
        if words.is_empty() {
            Err("this command is empty")
        } else if words
            .iter()
            .any(|word| ["&&", "|", "<", ">", ";"].contains(&&**word))
        {
            Err("no shell runs this command; to have one, write sh -c '...'")
        } else {
            Ok(Self(words))
        }
    }
}

/// The commands for one submission.
pub(crate) struct Commands {
    /// Where in the submission they are run.
    pub subfolder: PathBuf,
    pub build: Vec<String>,
    pub run: Vec<String>,
    /// How the submission differs from what was asked for, which may be why it does not build.
    pub difference: Option<String>,
    /// A source that these commands leave out, and that may be the real program.
    pub unused_source: Option<PathBuf>,
}

impl Language {
    /// The files at the top of a folder that look like a program in this language.
    pub fn sources_at_top<'a>(&self, sources: &'a Sources) -> Vec<&'a Path> {
        let top = Path::new("");
        match &self.files {
            Some(wildcard) => sources.matching(wildcard, top),
            None => {
                let words = self.build.iter().chain([&self.run]).flat_map(|it| &it.0);
                words.flat_map(|word| sources.matching(word, top)).collect()
            }
        }
    }

    /// Whether it is meant for every submission, whatever files that has.
    pub fn takes_any_files(&self) -> bool {
        self.files.is_none()
    }

    fn subfolders<'a>(&self, sources: &'a Sources) -> Vec<&'a Path> {
        match &self.files {
            Some(wildcard) => sources.subfolders_matching(wildcard),
            None => vec![Path::new("")],
        }
    }

    fn commands(&self, sources: &Sources, subfolder: &Path) -> Result<Commands, String> {
        let mut build = Vec::new();
        for word in self.build.iter().flat_map(|words| &words.0) {
            build.extend(
                self.files_meant_by(word, sources, subfolder)?
                    .unwrap_or(vec![word.clone()]),
            );
        }
        // An interpreter's first argument is one script, and any other would be taken for its input.
        let script = (1..self.run.0.len()).find(|&nth| !self.run.0[nth].starts_with('-'));
        let mut run = Vec::new();
        for (nth, word) in self.run.0.iter().enumerate() {
            let found = sources.matching(word, subfolder);
            if Some(nth) == script && found.len() > 1 {
                run.push(main_script(found, sources, subfolder)?);
            } else {
                run.extend(
                    self.files_meant_by(word, sources, subfolder)?
                        .unwrap_or(vec![word.clone()]),
                );
            }
        }
        Ok(Commands {
            subfolder: subfolder.to_owned(),
            build,
            run,
            difference: self.difference(sources, subfolder),
            unused_source: None,
        })
    }

    /// The submission's files that a word stands for, if it is a wildcard or a source's name.
    fn files_meant_by(
        &self,
        word: &str,
        sources: &Sources,
        subfolder: &Path,
    ) -> Result<Option<Vec<String>>, String> {
        let name = Path::new(word.trim_start_matches("./"));
        let is_source = (self.files.as_deref()).is_some_and(|wildcard| matches(wildcard, name));
        let found = sources.matching(word, subfolder);
        if !found.is_empty() && (is_source || word.contains('*')) {
            Ok(Some(found.into_iter().map(as_word).collect()))
        } else if is_source
            && name.extension().is_some()
            && !word.starts_with('-')
            && !self.is_made(word)
        {
            Err(format!("it has no file called {}", printable(word)))
        } else {
            Ok(None)
        }
    }

    /// Whether a word of `run` may name a file that `build` makes.
    fn is_made(&self, word: &str) -> bool {
        self.build.is_some() && self.run.0.iter().any(|other| other == word)
    }

    /// Whether the commands run a file, or may build it, as `javac` and `make` do unasked.
    fn uses(&self, file: &Path, commands: &Commands) -> bool {
        let Ok(inside) = file.strip_prefix(&commands.subfolder) else {
            return false;
        };
        let name = Path::new(inside.file_name().unwrap_or_default());
        let is_own = self.files.as_deref().is_none_or(|it| matches(it, name));
        (self.build.is_some() && is_own) || commands.run.contains(&as_word(inside))
    }

    fn difference(&self, sources: &Sources, subfolder: &Path) -> Option<String> {
        if subfolder != Path::new("") {
            return Some(format!("its sources are in {}", shown(subfolder)));
        }
        let wildcard = self.files.as_deref()?;
        let found = sources.matching(wildcard, subfolder);
        let mut mains = found
            .iter()
            .filter(|file| C_MAIN.is_match(&sources.text_of(file)));
        if let (Some(one), Some(other)) = (mains.next(), mains.next()) {
            let (one, other) = (shown(one), shown(other));
            return Some(format!("both {one} and {other} have a main function"));
        }
        let ending = Path::new(wildcard).extension()?;
        let odd = found.into_iter().find(|file| {
            let own = file.extension().unwrap_or_default();
            own != ending && own.eq_ignore_ascii_case(ending)
        })?;
        Some(format!("{} has its ending in another case", shown(odd)))
    }
}

/// The commands of the first language that has files nearest the top of the submission.
///
/// The error says why there are none.
pub(crate) fn commands_for(languages: &[Language], folder: &Path) -> Result<Commands, String> {
    let sources = Sources::in_folder(folder);
    let candidates: Vec<(&Language, &Path)> = languages
        .iter()
        .flat_map(|language| {
            language
                .subfolders(&sources)
                .into_iter()
                .map(move |it| (language, it))
        })
        .collect();
    // Below the top, a folder called `src` is likelier than any other.
    let rank = |subfolder: &Path| {
        let is_src = subfolder
            .iter()
            .any(|name| name.eq_ignore_ascii_case("src"));
        let depth = subfolder.components().count();
        (depth > 0, !is_src, depth)
    };
    let Some(&(language, subfolder)) = candidates.iter().min_by_key(|(_, it)| rank(it)) else {
        let wildcards: Vec<&str> = languages
            .iter()
            .filter_map(|it| it.files.as_deref())
            .collect();
        let wildcards = printable(&wildcards.join(" or "));
        return Err(format!("it has no file that matches {wildcards}"));
    };
    let mut subfolders = candidates.iter().map(|&(_, subfolder)| subfolder);
    if let Some(rival) = subfolders.find(|&it| it != subfolder && rank(it) == rank(subfolder)) {
        let (one, other) = (shown(subfolder), shown(rival));
        return Err(format!(
            "it has a program in {one} and another in {other}; name one of them"
        ));
    }
    let mut commands = language.commands(&sources, subfolder)?;
    let programs = programs_in(&sources, &candidates).into_iter();
    let mut unused = programs.filter(|file| !language.uses(file, &commands));
    commands.unused_source = unused.next();
    // A file outside the submission, such as a teacher's driver, is used where it is.
    for word in commands.build.iter_mut().chain(&mut commands.run) {
        let original = folder.join(&*word);
        if Path::new(word).components().next() == Some(Component::ParentDir) && original.is_file() {
            *word = original.to_string_lossy().into_owned();
        }
    }
    Ok(commands)
}

/// Every source, in any of the languages, that could be the program.
fn programs_in(sources: &Sources, places: &[(&Language, &Path)]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for (language, subfolder) in places {
        if let Some(wildcard) = &language.files {
            let found = sources.matching(wildcard, subfolder);
            files.extend(found.iter().map(|file| subfolder.join(file)));
        }
    }
    sources.programs_among(files)
}

fn main_script(found: Vec<&Path>, sources: &Sources, subfolder: &Path) -> Result<String, String> {
    match sources.main_scripts(found, subfolder)[..] {
        [main] => Ok(as_word(main)),
        ref several => {
            let names: Vec<String> = several.iter().map(|script| shown(script)).collect();
            Err(format!(
                "any of {} could be the program; call it main",
                listed(&names)
            ))
        }
    }
}

/// The dot keeps a name that begins with a dash from being taken for an option.
fn as_word(file: &Path) -> String {
    Path::new(".").join(file).to_string_lossy().into_owned()
}
