//! The files that hold unsaved edits.
//!
//! Each running game has a folder of its own, and holds a lock in it. A folder whose lock is free
//! was left by a game that has ended.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use crate::{
    Format, Maze, files,
    format::{Export, Sheet},
    output,
    picture::Style,
    words::printable,
};

/// The name follows on the next line, and then the maze in its own format.
const FIRST_LINE: &str = "mazescope-recovery 1\n";
const LOCK: &str = "lock";

/// A folder that this game has to itself. It goes once it holds no edits.
pub(super) struct Claim {
    folder: PathBuf,
    lock: Option<File>,
}

impl Claim {
    fn of(folder: PathBuf) -> io::Result<Self> {
        let lock = File::options()
            .create(true)
            .append(true)
            .open(folder.join(LOCK))?;
        lock.try_lock()?;
        Ok(Self {
            folder,
            lock: Some(lock),
        })
    }

    pub fn new_in(root: &Path) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        Self::of(
            tempfile::Builder::new()
                .prefix("game-")
                .tempdir_in(root)?
                .keep(),
        )
    }

    /// Claims the folders of all games that have ended.
    pub fn abandoned_in(root: &Path) -> Vec<Self> {
        listing(root)
            .into_iter()
            .filter_map(|folder| Self::of(folder).ok())
            .collect()
    }

    pub fn edits(&self) -> Vec<PathBuf> {
        let is_edit = |path: &PathBuf| {
            path.extension()
                .is_some_and(|extension| extension == "maze")
        };
        listing(&self.folder).into_iter().filter(is_edit).collect()
    }

    pub fn path_for(&self, number: usize) -> PathBuf {
        self.folder.join(format!("edit-{number}.maze"))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.lock = None;
        if self.edits().is_empty() {
            // If it stays, the next game tries again.
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub(super) fn write(path: &Path, name: &str, maze: &Maze) -> anyhow::Result<()> {
    output::write(path, |out| {
        writeln!(out, "{FIRST_LINE}{}", printable(name))?;
        let sheet = Sheet {
            maze,
            solutions: &[],
            title: name,
            style: Style::FOR_PAPER,
        };
        Export::Text(Format::Mazescope).write(&sheet, out).map(drop)
    })
}

pub(super) struct Stored {
    pub name: String,
    pub maze: Maze,
}

pub(super) fn read(path: &Path) -> Result<Stored, String> {
    let attempt = || {
        let bytes = fs::read(path).ok()?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let (name, maze) = text.strip_prefix(FIRST_LINE)?.split_once('\n')?;
        Some(Stored {
            name: printable(name),
            maze: maze.parse().ok()?,
        })
    };
    attempt().ok_or_else(|| {
        format!(
            "Unsaved edits in {} are damaged, or from a newer Mazescope. They are left there.",
            files::shown(path)
        )
    })
}
