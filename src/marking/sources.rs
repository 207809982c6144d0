//! The files of a submission, and which of them a wildcard means.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use glob::{MatchOptions, Pattern};
use regex::Regex;

use crate::{marking::running::disk, support::words::pattern};

const LONGEST_SOURCE: u64 = 1 << 20;

/// The visible files in a folder and below it, by their paths from there, the nearest first.
pub(crate) struct Sources {
    folder: PathBuf,
    files: Vec<PathBuf>,
}

/// Whether a wildcard matches a path, in any case.
pub(super) fn matches(wildcard: &str, path: &Path) -> bool {
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let pattern = Pattern::new(wildcard.trim_start_matches("./"));
    pattern.is_ok_and(|pattern| pattern.matches_path_with(path, options))
}

impl Sources {
    pub fn in_folder(folder: &Path) -> Self {
        let mut files = disk::visible_files(folder);
        files.sort_by_key(|file| file.components().count());
        Self {
            folder: folder.to_owned(),
            files,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path)
    }

    /// The files that a wildcard matches, by their paths from `subfolder`.
    pub fn matching(&self, wildcard: &str, subfolder: &Path) -> Vec<&Path> {
        let files = self.files.iter();
        let inside = files.filter_map(|file| file.strip_prefix(subfolder).ok());
        inside.filter(|file| matches(wildcard, file)).collect()
    }

    /// Whether a wildcard matches a file in any of the folders.
    pub fn has(&self, wildcard: &str) -> bool {
        !self.subfolders_matching(wildcard).is_empty()
    }

    /// The subfolders from which a wildcard matches some file, the nearest first.
    pub fn subfolders_matching(&self, wildcard: &str) -> Vec<&Path> {
        let mut subfolders = Vec::new();
        for file in &self.files {
            for subfolder in file.ancestors().skip(1) {
                let rest = file.strip_prefix(subfolder);
                if rest.is_ok_and(|rest| matches(wildcard, rest))
                    && !subfolders.contains(&subfolder)
                {
                    subfolders.push(subfolder);
                }
            }
        }
        subfolders
    }

    /// The text of a file, or nothing if it is too long to be a source.
    pub fn text_of(&self, file: &Path) -> String {
        let path = self.folder.join(file);
        if disk::length(&path).is_some_and(|length| length > LONGEST_SOURCE) {
            return String::new();
        }
        String::from_utf8_lossy(&disk::read(&path, LONGEST_SOURCE).unwrap_or_default()).into_owned()
    }

    /// Narrows several scripts down to those that may be the one to run.
    pub fn main_scripts<'a>(&self, mut scripts: Vec<&'a Path>, subfolder: &Path) -> Vec<&'a Path> {
        let text = |script: &Path| self.text_of(&subfolder.join(script));
        // A student may hand in the same file twice: by itself, and inside an archive.
        let mut seen = HashSet::new();
        scripts.retain(|&script| seen.insert((script.file_name(), text(script))));
        let is_called_main = |script: &Path| stem(script).trim_matches('_') == "main";
        let imported = self.imported_by(scripts.iter().map(|script| subfolder.join(script)));
        let is_not_imported = |script: &Path| !imported.contains(&stem(script));
        let has_main = |script: &Path| {
            let text = text(script);
            text.contains("__main__") || text.contains("main(")
        };
        // An editor begins a new project with such a program.
        let is_no_greeting = |script: &Path| {
            let text = text(script).to_lowercase();
            text.len() > 1_000 || !text.contains("hello")
        };
        // A home-made stack may have a small program of its own that tries it out.
        let is_about_mazes = |script: &Path| {
            let text = text(script).to_lowercase();
            ["maze", "labyrin", "labirin", "laberin"]
                .iter()
                .any(|it| text.contains(it))
        };
        let signs: [&dyn Fn(&Path) -> bool; 6] = [
            &is_no_greeting,
            &is_called_main,
            &may_be_program,
            &is_not_imported,
            &has_main,
            &is_about_mazes,
        ];
        for sign in signs {
            if scripts.iter().any(|script| sign(script)) {
                scripts.retain(|script| sign(script));
            }
        }
        scripts
    }

    /// Those of `files` that could be programs, and that none of the others imports.
    pub fn programs_among(&self, mut files: Vec<PathBuf>) -> Vec<PathBuf> {
        let imported = self.imported_by(files.iter().cloned());
        files.retain(|file| may_be_program(file) && !imported.contains(&stem(file)));
        files
    }

    /// The names that these files import. Tests are skipped, as they import the program itself.
    fn imported_by(&self, files: impl Iterator<Item = PathBuf>) -> HashSet<String> {
        let programs = files.filter(|file| may_be_program(file));
        programs
            .flat_map(|file| imported_names(&self.text_of(&file)))
            .collect()
    }
}

fn stem(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default();
    stem.to_string_lossy().to_lowercase()
}

/// Whether a file's name allows it to be the program. A test or a package's own file is not.
fn may_be_program(file: &Path) -> bool {
    let stem = stem(file);
    let is_test = stem.starts_with("test") || stem.ends_with("_test");
    !is_test && stem != "__init__" && stem != "setup"
}

/// The names of the modules and folders that a source brings in, in lower case.
pub(super) fn imported_names(source: &str) -> HashSet<String> {
    // Only whole statements count, since comments use the words "from" and "use" too.
    static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?mx) ^\s* from \s+ \. \s+ import (.*)
            | ^\s* from \s+ (\S+) \s+ import\b
            | ^\s* (?: \#?\s*import\s | \#\s*include ) (.*)
            | ^\s* (?: pub\s+ )? (?: use | mod ) \s (.*[;{])
            | \b require (?: _relative )? \s* [("'] (.*)"#,
        )
    });
    let statements = IMPORT
        .captures_iter(source)
        .map(|it| it.extract::<1>().1[0]);
    let is_gap = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let words = statements.flat_map(|it| it.split(is_gap));
    words.map(str::to_lowercase).collect()
}

#[test]
fn prose_imports_nothing() {
    let source = "from stack import Maze\nimport os, grid\n# Walk from the maze's start.\n#include \"queue.h\"\n";
    let names = imported_names(source);
    assert!(
        ["stack", "grid", "queue"]
            .iter()
            .all(|it| names.contains(*it))
    );
    assert!(!names.contains("maze"));
}
