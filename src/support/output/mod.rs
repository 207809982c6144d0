//! The one way to write an output.
//!
//! A file is written whole or not at all, links are followed, and pipes and devices are written
//! through. A file that the command has read is refused. A reader that closes standard output
//! early changes nothing else.

mod draft;
mod target;

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use anyhow::anyhow;
pub(crate) use {
    draft::{Draft, DraftFolder},
    target::{followed, is_same_place, standard_output},
};

use super::{files, interrupt};
use target::Target;

/// Writes a file, or standard output for `-`.
pub(crate) fn write<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> anyhow::Result<T> {
    write_through(Draft::for_path, path, fill)
}

/// Like [`write`], for the few cases in which the user means to replace a file that was read.
pub(crate) fn write_in_place<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> anyhow::Result<T> {
    write_through(Draft::replacing, path, fill)
}

fn write_through<T>(
    new_draft: fn(&Path) -> io::Result<Draft>,
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> anyhow::Result<T> {
    let attempt = || match Target::of(path)? {
        Target::Stream(stream) => buffered(stream.open()?, fill),
        Target::File(_) => {
            let draft = new_draft(path)?;
            let filled = buffered(draft.handle()?, fill)?;
            draft.publish()?;
            Ok(filled)
        }
    };
    attempt().map_err(|error| cannot_write(path, &error))
}

/// Writes files that belong together. No file changes until all of them are ready.
pub(crate) fn write_together(files: &[(&Path, &[u8])]) -> anyhow::Result<()> {
    let mut drafts = Vec::new();
    for &(path, bytes) in files {
        let attempt = || {
            let draft = Draft::for_path(path)?;
            draft.handle()?.write_all(bytes)?;
            Ok(draft)
        };
        let draft = attempt().map_err(|error| cannot_write(path, &error))?;
        drafts.push((path, draft));
    }
    for (path, draft) in &drafts {
        draft.flush().map_err(|error| cannot_write(path, &error))?;
    }
    let guard = interrupt::hold_signals();
    for (path, draft) in &drafts {
        let renamed = draft.rename(&guard);
        renamed.map_err(|error| cannot_write(path, &error))?;
    }
    Ok(())
}

/// Fails if `path` could not be written now, so that nobody waits for work that has nowhere to go.
pub(crate) fn check_writable(path: &Path) -> anyhow::Result<()> {
    let attempt = || match Target::of(path)? {
        Target::Stream(_) => Ok(()),
        Target::File(_) => Draft::for_path(path).map(drop),
    };
    attempt().map_err(|error| cannot_write(path, &error))
}

fn buffered<T>(
    sink: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    let filled = fill(&mut sink)?;
    sink.flush().map(|()| filled)
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> anyhow::Error {
    let name = if files::is_standard_stream(path) {
        "to standard output".to_owned()
    } else {
        files::shown(path)
    };
    anyhow!("Could not write {name}: {}", files::reason(error))
}
