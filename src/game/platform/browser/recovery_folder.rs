//! The keys that hold unsaved edits.
//!
//! Each tab has a folder of its own, and the page holds a lock on it. A folder whose lock was free
//! when the page began was left by a tab that has gone.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{page, storage};
use crate::content::link::{pack, unpack};

/// Browsers give a site about five million characters.
const MOST_CHARACTERS: usize = 4_000_000;

/// A folder that this tab has to itself.
pub(crate) struct RecoveryFolder(PathBuf);

impl RecoveryFolder {
    pub fn new_in(root: &Path) -> anyhow::Result<Self> {
        Ok(Self(root.join(page::own_folder())))
    }

    pub fn abandoned_in(root: &Path) -> Vec<Self> {
        let names = page::abandoned_folders().into_iter();
        names.map(|name| Self(root.join(name))).collect()
    }

    pub fn edits(&self) -> Vec<PathBuf> {
        let keys = page::keys_in(&self.0.to_string_lossy());
        keys.into_iter().map(PathBuf::from).collect()
    }

    pub fn path_for(&self, number: usize) -> PathBuf {
        self.0.join(format!("edit-{number}"))
    }

    /// Compresses the text as for a link, because local storage is small.
    pub async fn write(path: &Path, text: &str) -> anyhow::Result<()> {
        let packed = pack(text.as_bytes(), MOST_CHARACTERS).await;
        let kept = packed.context("The maze is too large to be kept.");
        let kept = kept.and_then(|packed| storage::write(path, &packed));
        page::note_kept(kept.is_ok());
        kept?;
        anyhow::ensure!(
            !page::is_storage_borrowed(),
            "A browser may clear what a frame on another site has stored, so save or share them."
        );
        Ok(())
    }

    pub fn read(path: &Path) -> Option<Vec<u8>> {
        unpack(&page::stored(&path.to_string_lossy())?).ok()
    }
}
