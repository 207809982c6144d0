//! A command's words: finding its folder, expanding its wildcards, and quoting it for a shell.

use std::{
    env,
    path::{Path, PathBuf},
};

use crate::words::printable;

/// The program's folder, and its words as they read from there.
///
/// That is the current folder, unless the program or its script lies outside it.
/// A word that is one of `maze_names` stands for the maze, and stays as it is.
pub(super) fn at_home(
    words: &[String],
    maze_names: &[&Path],
) -> std::io::Result<(PathBuf, Vec<String>)> {
    let current = env::current_dir()?.canonicalize()?;
    let file = |(nth, word): (usize, &String)| {
        let is_path = nth > 0 || Path::new(word).components().count() > 1;
        let path = Path::new(word);
        let folder = crate::files::folder_of(path).canonicalize().ok()?;
        (is_path && path.is_file() && !maze_names.contains(&path))
            .then_some(folder.join(path.file_name()?))
    };
    let files: Vec<Option<PathBuf>> = words.iter().enumerate().map(file).collect();
    // An interpreter is used where it is installed.
    let is_installed = |file: &PathBuf| file.parent().is_some_and(|it| it.ends_with("bin"));
    let own = files.iter().flatten().find(|file| !is_installed(file));
    let folder = match own.and_then(|file| file.parent()) {
        Some(folder) if !folder.starts_with(&current) => folder.to_owned(),
        _ => current,
    };
    let moved = |(word, file): (&String, &Option<PathBuf>)| {
        let Some(file) = file else {
            return word.clone();
        };
        let inside = file
            .strip_prefix(&folder)
            .ok()
            .filter(|_| Some(file) == own);
        let path = match inside {
            Some(inside) => Path::new(".").join(inside),
            None if Path::new(word).is_relative() && file.starts_with(&folder) => word.into(),
            None => file.clone(),
        };
        path.to_string_lossy().into_owned()
    };
    let words = words.iter().zip(&files).map(moved).collect();
    Ok((folder, words))
}

/// The names in `folder` that a wildcard matches.
pub(super) fn matching(wildcard: &str, folder: &Path) -> Vec<String> {
    let escaped = glob::Pattern::escape(&folder.to_string_lossy());
    let paths = glob::glob(&format!("{escaped}/{wildcard}"))
        .into_iter()
        .flatten()
        .flatten();
    // The dot keeps a name that begins with a dash from being taken for an option.
    let name = |path: PathBuf| {
        let name = Path::new(".").join(path.strip_prefix(folder).ok()?);
        Some(name.to_string_lossy().into_owned())
    };
    paths.filter_map(name).collect()
}

/// As a shell would, it leaves a wildcard that matches nothing as it is.
pub(super) fn expanded(words: &[String], folder: &Path) -> Vec<String> {
    let expand = |word: &String| {
        let matches = if word.contains('*') {
            matching(word, folder)
        } else {
            Vec::new()
        };
        if matches.is_empty() {
            vec![word.clone()]
        } else {
            matches
        }
    };
    words.iter().flat_map(expand).collect()
}

pub(super) fn quote(word: &str) -> String {
    match word {
        "{}" => word.to_owned(),
        _ => shlex::try_quote(&printable(word))
            .unwrap_or_default()
            .into_owned(),
    }
}

pub(super) fn quoted(words: &[String]) -> String {
    words
        .iter()
        .map(|word| quote(word))
        .collect::<Vec<_>>()
        .join(" ")
}
