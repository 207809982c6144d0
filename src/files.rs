//! Reading users' files, and writing so that a failure never damages an existing one.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::Path,
};

use anyhow::{Context, anyhow};
use tempfile::NamedTempFile;

use crate::{
    format::{self, ReadOptions, Reading},
    words::printable,
};

/// Enough for the largest maze in its wordiest format.
const MAX_BYTES: u64 = 8 << 30;

/// A path as it may be printed.
pub(crate) fn shown(path: &Path) -> String {
    if is_standard_stream(path) {
        "standard input".to_owned()
    } else {
        printable(&path.to_string_lossy())
    }
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The bytes of a file, or of standard input for `-`.
pub(crate) fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let attempt = || -> io::Result<Vec<u8>> {
        if is_standard_stream(path) {
            return read_all(io::stdin().lock(), 0);
        }
        let facts = fs::metadata(path)?;
        if facts.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        read_all(File::open(path)?, facts.len())
    };
    attempt().map_err(|error| anyhow!("Could not open file {}: {}", shown(path), reason(&error)))
}

fn read_all(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    const HEAD: u64 = 1 << 16;
    let too_long = || io::Error::other("it is past the limit of 8 GiB");
    if length > MAX_BYTES {
        return Err(too_long());
    }
    let mut bytes = Vec::new();
    let mut source = source.take(HEAD);
    source.read_to_end(&mut bytes)?;
    // An endless device is refused by its first bytes, which are no text and no image.
    if format::is_junk(&bytes) {
        return Ok(bytes);
    }
    bytes.try_reserve_exact(length.saturating_sub(HEAD) as usize + 1)?;
    source.set_limit(MAX_BYTES - HEAD + 1);
    source.read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        Err(too_long())
    } else {
        Ok(bytes)
    }
}

/// An I/O error without its "(os error 2)".
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    printable(text.split(" (os error").next().unwrap_or(&text))
}

pub(crate) fn read_maze(path: &Path, options: &ReadOptions) -> anyhow::Result<Reading> {
    format::read(&read(path)?, options).map_err(|error| {
        anyhow!(
            "Could not open file {}: {}",
            shown(path),
            error.report(&shown(path))
        )
    })
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// An empty file beside `path`, to be renamed over it once it is whole.
pub(crate) fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    let draft = tempfile::Builder::new()
        .prefix(".mazescope-")
        .make_in(folder_of(path), |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(path) {
        if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("Could not write {}: {}", shown(path), reason(error))
}

/// Writes `path` whole or not at all. `-` is standard output.
pub(crate) fn write<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> anyhow::Result<T> {
    fn buffered<T>(
        sink: impl Write,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut sink = BufWriter::with_capacity(1 << 16, sink);
        let filled = fill(&mut sink)?;
        sink.flush().map(|()| filled)
    }
    if is_standard_stream(path) {
        return buffered(io::stdout().lock(), fill).context("Could not write to standard output");
    }
    let attempt = || -> io::Result<T> {
        // Renaming would replace a link, a pipe or a device instead of writing to it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(path).is_ok_and(|facts| !facts.is_file() && !facts.is_dir()) {
            return buffered(File::options().write(true).open(path)?, fill);
        }
        let draft = draft_for(&target)?;
        let filled = buffered(draft.as_file(), fill)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(filled)
    };
    attempt().map_err(|error| cannot_write(path, &error))
}
