//! A copy of a program's folder, in which it may write what it likes.

use std::{
    collections::VecDeque,
    fs, io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::interrupt::{self, Chore};

/// A program may be run from a home folder. The files nearest the top are copied first.
const MOST_BYTES: u64 = 64 << 20;
const MOST_ENTRIES: usize = 2_000;

pub(super) struct Scratch {
    folder: TempDir,
    _removal: Chore,
}

impl Scratch {
    pub fn copy_of(source: &Path) -> io::Result<Self> {
        let shield = interrupt::shield();
        let folder = tempfile::Builder::new().prefix("mazescope-").tempdir()?;
        let path = folder.path().to_owned();
        let scratch = Self {
            folder,
            _removal: shield.tidy_by(move || drop(fs::remove_dir_all(path))),
        };
        scratch.fill_from(source)?;
        Ok(scratch)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn fill_from(&self, source: &Path) -> io::Result<()> {
        let mut bytes_left = MOST_BYTES;
        let mut entries_left = MOST_ENTRIES;
        let mut folders = VecDeque::from([PathBuf::new()]);
        while let Some(folder) = folders.pop_front() {
            let entries = match fs::read_dir(source.join(&folder)) {
                Ok(entries) => entries,
                Err(error) if folder.as_os_str().is_empty() => return Err(error),
                Err(_) => continue,
            };
            for entry in entries.flatten().take(entries_left) {
                entries_left -= 1;
                let name = folder.join(entry.file_name());
                let copy = self.path().join(&name);
                let is_skipped = [".", "mazescope-"]
                    .iter()
                    .any(|prefix| entry.file_name().to_string_lossy().starts_with(prefix));
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) && !is_skipped {
                    fs::create_dir(copy)?;
                    folders.push_back(name);
                } else if let Ok(file) = fs::metadata(entry.path())
                    && file.is_file()
                    && file.len() <= bytes_left
                    // A link is copied as the file that it leads to, so nothing writes through it.
                    && fs::copy(entry.path(), copy).is_ok()
                {
                    bytes_left -= file.len();
                }
            }
        }
        Ok(())
    }
}
