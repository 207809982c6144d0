//! A copy of a program's folder, among the worker's files.

use std::{
    io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
};

use super::{disk, host};
use crate::marking::running::program::Program;

pub(crate) struct ScratchCopy {
    folder: PathBuf,
    /// Always `None`, since the editor holds only a few small files.
    pub left_out: Option<PathBuf>,
}

impl ScratchCopy {
    pub fn of(program: &Program) -> io::Result<Self> {
        Self::of_folder(&program.folder)
    }

    pub fn duplicate(&self) -> io::Result<Self> {
        Self::of_folder(&self.folder)
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    fn of_folder(original: &Path) -> io::Result<Self> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let folder = PathBuf::from(format!("/copy{}", MADE.fetch_add(1, Ordering::Relaxed)));
        for name in disk::visible_files(original) {
            let bytes = disk::read(&original.join(&name), u64::MAX)?;
            disk::write(&folder.join(name), &bytes)?;
        }
        Ok(Self {
            folder,
            left_out: None,
        })
    }
}

impl Drop for ScratchCopy {
    fn drop(&mut self) {
        host::remove(&self.folder.to_string_lossy());
    }
}
