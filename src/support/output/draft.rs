//! Work in progress under a hidden name. Dropped or interrupted, it leaves nothing behind.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile, TempDir};

use super::target::Target;
use crate::support::{
    files::{self, folder_of},
    interrupt::{self, Cleanup, SignalGuard},
};

const PREFIX: &str = ".mazescope-";

pub(crate) struct Draft {
    file: NamedTempFile,
    target: Target,
    _cleanup: Cleanup,
}

impl Draft {
    /// A draft of `path`, which must not be a file that this command has read.
    pub fn for_path(path: &Path) -> io::Result<Self> {
        if !files::is_standard_stream(path) && files::was_read(path) {
            let why = "it is an input, and would be lost; name another file";
            return Err(io::Error::other(why));
        }
        Self::replacing(path)
    }

    /// A draft of `path`, even if that is an input. It lies beside the file, so that renaming can
    /// put it in place.
    pub(super) fn replacing(path: &Path) -> io::Result<Self> {
        let target = Target::of(path)?;
        let (folder, old) = match &target {
            Target::File(file) => (folder_of(file).to_owned(), fs::metadata(file).ok()),
            Target::Stream(_) => (std::env::temp_dir(), None),
        };
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        let guard = interrupt::hold_signals();
        let file = Builder::new()
            .prefix(PREFIX)
            .make_in(folder, |name| File::create_new(name))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        let name = file.path().to_owned();
        let cleanup = guard.clean_up_by(|| drop(fs::remove_file(name)));
        Ok(Self {
            file,
            target,
            _cleanup: cleanup,
        })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn handle(&self) -> io::Result<File> {
        self.file.as_file().try_clone()
    }

    pub fn publish(self) -> io::Result<()> {
        self.flush()?;
        let guard = interrupt::hold_signals();
        self.rename(&guard)
    }

    /// The slow half of publishing: a stream gets its bytes, and a file's bytes reach the disk.
    pub(super) fn flush(&self) -> io::Result<()> {
        match &self.target {
            Target::Stream(stream) => {
                let mut out = stream.open()?;
                io::copy(&mut self.file.reopen()?, &mut out)?;
                out.flush()
            }
            Target::File(_) => self.file.as_file().sync_all(),
        }
    }

    /// The quick half of publishing, which a signal must wait for.
    pub(super) fn rename(&self, _: &SignalGuard) -> io::Result<()> {
        let Target::File(path) = &self.target else {
            return Ok(());
        };
        match fs::rename(self.path(), path) {
            // A file that is a mount point, as in a container, can only be filled.
            Err(error) if error.kind() == io::ErrorKind::ResourceBusy => {
                fs::copy(self.path(), path).map(drop)
            }
            renamed => renamed,
        }
    }

    /// Publishes it under the first of `names` that is free, and says which that was.
    pub fn publish_as_new(mut self, names: impl Iterator<Item = PathBuf>) -> io::Result<PathBuf> {
        self.file.as_file().sync_all()?;
        for name in names {
            match self.file.persist_noclobber(&name) {
                Ok(_) => return Ok(name),
                Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                    self.file = taken.file
                }
                Err(failure) => return Err(failure.error),
            }
        }
        Err(io::Error::other("every name is taken"))
    }
}

/// Files that are to go into a folder together.
pub(crate) struct DraftFolder {
    folder: TempDir,
    target: PathBuf,
    _cleanup: Cleanup,
}

impl DraftFolder {
    /// The draft goes inside `target` if that exists, because it may be a disk of its own.
    pub fn for_folder(target: PathBuf) -> io::Result<Self> {
        let home = if target.exists() {
            &target
        } else {
            folder_of(&target)
        };
        let guard = interrupt::hold_signals();
        let folder = Builder::new().prefix(PREFIX).tempdir_in(home)?;
        let name = folder.path().to_owned();
        let cleanup = guard.clean_up_by(|| drop(fs::remove_dir_all(name)));
        Ok(Self {
            folder,
            target,
            _cleanup: cleanup,
        })
    }

    pub fn add(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let _guard = interrupt::hold_signals();
        fs::write(self.folder.path().join(name), bytes)
    }

    /// Moves the files in, and only then removes those of `outdated` that none has replaced.
    pub fn publish(self, mut outdated: Vec<PathBuf>) -> io::Result<()> {
        let _guard = interrupt::hold_signals();
        let is_replaced = |old: &PathBuf| {
            old.file_name()
                .is_some_and(|name| self.folder.path().join(name).exists())
        };
        outdated.retain(|old| !is_replaced(old));
        fs::create_dir_all(&self.target)?;
        for entry in fs::read_dir(self.folder.path())?.collect::<io::Result<Vec<_>>>()? {
            fs::rename(entry.path(), self.target.join(entry.file_name()))?;
        }
        outdated.into_iter().try_for_each(fs::remove_file)
    }
}
