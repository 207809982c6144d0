//! The files that a student's program is made of, and whether they have changed.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use super::sources::Fingerprint;
use crate::{
    marking::{
        sources::Sources,
        watch::{WatchRequest, is_source},
    },
    support::files::folder_of,
};

/// A source may lie in a crowded folder, of which only this many files are looked at.
const MOST_NEIGHBOURS: usize = 2000;

/// What a run of a program depends on: its sources, those beside them, and any maze.
#[derive(Default, PartialEq)]
pub(super) struct ProgramFiles {
    code: BTreeMap<PathBuf, Fingerprint>,
    mazes: BTreeMap<PathBuf, Fingerprint>,
}

impl ProgramFiles {
    pub fn of(request: &WatchRequest) -> Self {
        let mut files = Self::default();
        for path in request.sources.iter().flat_map(|source| files_with(source)) {
            if is_source(&path) {
                note(&mut files.code, &path);
            } else if request.maze.is_none() && may_be_maze(&path) {
                note(&mut files.mazes, &path);
            }
        }
        if let Some(maze) = &request.maze {
            note(&mut files.mazes, maze);
        }
        files
    }

    pub fn has_same_code(&self, other: &Self) -> bool {
        self.code == other.code
    }

    /// Takes the mazes as they are now. A program may write one, which must not run it again.
    pub fn accept_mazes(&mut self, request: &WatchRequest) {
        self.mazes = Self::of(request).mazes;
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        let files = self.code.keys().chain(self.mazes.keys());
        let folders: BTreeSet<&Path> = files.map(|file| folder_of(file)).collect();
        folders.into_iter().map(Path::to_owned).collect()
    }
}

fn note(files: &mut BTreeMap<PathBuf, Fingerprint>, path: &Path) {
    // An editor saves the file that a link leads to, so it is that one's folder that changes.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    files.extend(Fingerprint::of(&path).map(|fingerprint| (path, fingerprint)));
}

/// The files in a folder and below it, or a file and those beside it.
fn files_with(source: &Path) -> Vec<PathBuf> {
    if source.is_dir() {
        let inside = Sources::in_folder(source);
        return inside.all().map(|file| source.join(file)).collect();
    }
    let entries = fs::read_dir(folder_of(source)).into_iter().flatten();
    let neighbours = entries.flatten().take(MOST_NEIGHBOURS);
    let paths = neighbours.map(|entry| entry.path());
    // Editors keep hidden copies of a file that is not saved yet.
    let is_hidden = |path: &Path| {
        path.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let files = paths.filter(|path| path.is_file() && !is_hidden(path));
    files.chain([source.to_owned()]).collect()
}

fn may_be_maze(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["txt", "maze", "csv", "dat", "in"]
        .iter()
        .any(|maze| ending.eq_ignore_ascii_case(maze))
}
