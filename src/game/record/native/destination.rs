//! Where a finished recording goes.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::support::output::{self, Draft};

#[derive(Clone)]
pub(super) enum Destination {
    Exactly(PathBuf),
    /// `mazescope-001.EXTENSION` in a folder, or the next number that is free.
    Numbered {
        folder: PathBuf,
        extension: &'static str,
    },
}

fn numbered(folder: &Path, number: u32, extension: &str) -> PathBuf {
    folder.join(format!("mazescope-{number:03}.{extension}"))
}

impl Destination {
    /// In the current folder, or else in the first of the user's own that can be written to.
    pub fn nearby(extension: &'static str) -> Self {
        let folders = [
            std::env::current_dir().ok(),
            dirs::video_dir(),
            dirs::home_dir(),
        ];
        let is_writable =
            |folder: &PathBuf| output::check_writable(&numbered(folder, 0, extension)).is_ok();
        let folder = folders.into_iter().flatten().find(is_writable);
        let folder = folder.unwrap_or_else(|| ".".into());
        Self::Numbered { folder, extension }
    }

    /// The path that an error message names.
    pub fn name(&self) -> &Path {
        match self {
            Self::Exactly(path) => path,
            Self::Numbered { folder, .. } => folder,
        }
    }

    /// A hidden file for the recording to grow in.
    pub fn draft(&self) -> io::Result<Draft> {
        match self {
            Self::Exactly(path) => Draft::for_path(path),
            Self::Numbered { folder, extension } => {
                Draft::for_path(&numbered(folder, 0, extension))
            }
        }
    }

    /// Gives a finished draft its name, and returns that.
    pub fn publish(&self, draft: Draft) -> io::Result<PathBuf> {
        match self {
            Self::Exactly(path) => draft.publish().map(|()| path.clone()),
            Self::Numbered { folder, extension } => {
                draft.publish_as_new((1..=u32::MAX).map(|nth| numbered(folder, nth, extension)))
            }
        }
    }
}
