//! A copy of a program's folder, in which it may write what it likes.

use std::{
    collections::VecDeque,
    fs, io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::Program;
use crate::support::interrupt::{self, Cleanup};

/// A program may be run from a home folder. The files nearest the top are copied first.
const MOST_BYTES: u64 = 64 << 20;
const MOST_ENTRIES: usize = 10_000;

const PREFIX: &str = "mazescope-";

/// Whether a tool made this folder for itself: it is hidden, a virtual environment or a cache.
pub(crate) fn is_tool_folder(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || name.starts_with(PREFIX)
        || matches!(&*name, "__MACOSX" | "__pycache__")
        || folder.join("pyvenv.cfg").exists()
        || folder.join("CACHEDIR.TAG").exists()
}

pub(crate) struct ScratchCopy {
    folder: TempDir,
    /// The first file or folder that could not be copied.
    pub left_out: Option<PathBuf>,
    _removal: Cleanup,
}

impl ScratchCopy {
    pub fn empty() -> io::Result<Self> {
        let guard = interrupt::hold_signals();
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir()?;
        let path = folder.path().to_owned();
        Ok(Self {
            folder,
            left_out: None,
            _removal: guard.clean_up_by(move || drop(fs::remove_dir_all(path))),
        })
    }

    /// A copy of the program's folder, without the folders of tools.
    pub fn of(program: &Program) -> io::Result<Self> {
        let mut scratch = Self::empty()?;
        scratch.fill_from(program)?;
        for file in &program.named_files {
            let copy = scratch.path().join(&file.name);
            fs::create_dir_all(crate::support::files::folder_of(&copy))?;
            // An earlier copy may be read-only.
            let _ = fs::remove_file(&copy);
            fs::copy(&file.original, copy)?;
        }
        Ok(scratch)
    }

    /// Another copy, with all that a build has made.
    pub fn duplicate(&self) -> io::Result<Self> {
        let twin = Self::empty()?;
        for entry in WalkDir::new(self.path()).min_depth(1) {
            let entry = entry?;
            let name = entry.path().strip_prefix(self.path());
            let copy = twin.path().join(name.map_err(io::Error::other)?);
            if entry.file_type().is_dir() {
                fs::create_dir(copy)?;
            } else if entry.path().is_file() {
                fs::copy(entry.path(), copy)?;
            }
        }
        Ok(twin)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A link is copied as what it leads to, so that nothing writes through it.
    fn fill_from(&mut self, program: &Program) -> io::Result<()> {
        let source = &program.folder;
        let holds_named_file = |folder: &Path| {
            let mut files = program.named_files.iter();
            files.any(|file| file.name.starts_with(folder))
        };
        let mut bytes_left = MOST_BYTES;
        let mut entries = 0;
        let mut folders = VecDeque::from([PathBuf::new()]);
        while let Some(folder) = folders.pop_front() {
            let listing = match fs::read_dir(source.join(&folder)) {
                Ok(listing) => listing,
                Err(error) if folder.as_os_str().is_empty() => return Err(error),
                Err(_) => {
                    self.left_out.get_or_insert(folder);
                    continue;
                }
            };
            for entry in listing.flatten() {
                let name = folder.join(entry.file_name());
                entries += 1;
                if entries > MOST_ENTRIES {
                    self.left_out.get_or_insert(name);
                    return Ok(());
                }
                let copy = self.path().join(&name);
                let Ok(facts) = fs::metadata(entry.path()) else {
                    continue;
                };
                if facts.is_dir() && (!is_tool_folder(&entry.path()) || holds_named_file(&name)) {
                    fs::create_dir(copy)?;
                    folders.push_back(name);
                } else if facts.is_file() {
                    if facts.len() <= bytes_left && fs::copy(entry.path(), copy).is_ok() {
                        bytes_left -= facts.len();
                    } else {
                        self.left_out.get_or_insert(name);
                    }
                }
            }
        }
        Ok(())
    }
}
