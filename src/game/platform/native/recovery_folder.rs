//! The folders that hold unsaved edits.
//!
//! Each running game has a folder of its own, and holds a lock in it. A folder whose lock is free
//! was left by a game that has ended.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::storage;
use crate::support::output;

const LOCK: &str = "lock";

/// A folder that this game has to itself. Dropping it removes the folder, unless that holds edits.
pub(crate) struct RecoveryFolder {
    folder: PathBuf,
    lock: Option<File>,
}

impl RecoveryFolder {
    fn claim(folder: PathBuf) -> io::Result<Self> {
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

    pub fn new_in(root: &Path) -> anyhow::Result<Self> {
        let attempt = || {
            fs::create_dir_all(root)?;
            let folder = tempfile::Builder::new().prefix("game-").tempdir_in(root)?;
            Self::claim(folder.keep())
        };
        attempt().map_err(|error| output::cannot_write(root, &error))
    }

    /// Claims the folders of all games that have ended.
    pub fn abandoned_in(root: &Path) -> Vec<Self> {
        listing(root)
            .into_iter()
            .filter_map(|folder| Self::claim(folder).ok())
            .collect()
    }

    pub fn edits(&self) -> Vec<PathBuf> {
        let is_edit = |path: &PathBuf| path.extension() == Some("maze".as_ref());
        listing(&self.folder).into_iter().filter(is_edit).collect()
    }

    pub fn path_for(&self, number: usize) -> PathBuf {
        self.folder.join(format!("edit-{number}.maze"))
    }

    pub async fn write(path: &Path, text: &str) -> anyhow::Result<()> {
        storage::write(path, text)
    }

    pub fn read(path: &Path) -> Option<Vec<u8>> {
        storage::read(path).ok()
    }
}

impl Drop for RecoveryFolder {
    fn drop(&mut self) {
        self.lock = None;
        if self.edits().is_empty() {
            // If it stays, the next game tries again.
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// The paths in a folder, sorted. A folder that cannot be read counts as empty.
fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
