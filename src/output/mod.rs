//! The one way to write an output.
//!
//! A file is written whole or not at all, links are followed, and pipes and devices are written
//! through. A reader that closes standard output early changes nothing else.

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

use crate::files;
use target::Target;

/// `-` is standard output.
pub(crate) fn write<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> anyhow::Result<T> {
    let attempt = || match Target::of(path)? {
        Target::Stream(stream) => buffered(stream.open()?, fill),
        Target::File(_) => {
            let draft = Draft::for_path(path)?;
            let filled = buffered(draft.handle()?, fill)?;
            draft.publish()?;
            Ok(filled)
        }
    };
    attempt().map_err(|error| cannot_write(path, &error))
}

/// Fails if `path` could not be written now, so that nobody waits for work that has nowhere to go.
pub(crate) fn try_out(path: &Path) -> anyhow::Result<()> {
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
