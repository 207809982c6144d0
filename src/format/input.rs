//! Opening a user's file, with an error that names it.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use super::{ReadError, ReadOptions, Reading, is_binary};
use crate::support::{
    files::{is_standard_stream, note_read, reason, shown},
    work,
};

/// Enough for the largest maze in its wordiest format.
const MAX_BYTES: u64 = 8 << 30;

/// The bytes of a file, or of standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, OpenError> {
    note_read(path);
    work::finish(read_in_slices(path))
}

pub(crate) async fn read_in_slices(path: &Path) -> Result<Vec<u8>, OpenError> {
    let attempt = async {
        if is_standard_stream(path) {
            return read_all(io::stdin(), 0).await;
        }
        let facts = fs::metadata(path)?;
        if facts.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        read_all(File::open(path)?, facts.len()).await
    };
    attempt
        .await
        .map_err(|error| OpenError::new(path, OpenFault::Unreadable(reason(&error))))
}

/// Why a file could not be opened.
#[derive(Debug, thiserror::Error)]
#[error("Could not open file {name}: {}", self.obstacle.report(name))]
pub(crate) struct OpenError {
    name: String,
    obstacle: OpenFault,
}

#[derive(Debug)]
pub(crate) enum OpenFault {
    /// Its bytes cannot be had, for this reason.
    Unreadable(String),
    /// Its bytes are not what was wanted.
    Malformed(ReadError),
}

impl OpenFault {
    fn report(&self, name: &str) -> String {
        match self {
            Self::Unreadable(reason) => reason.clone(),
            Self::Malformed(error) => error.report(name),
        }
    }
}

impl OpenError {
    pub fn new(path: &Path, obstacle: OpenFault) -> Self {
        Self {
            name: shown(path),
            obstacle,
        }
    }

    /// The error on one line, without an excerpt of the file.
    pub fn headline(&self) -> String {
        match &self.obstacle {
            OpenFault::Unreadable(_) => self.to_string(),
            OpenFault::Malformed(error) => format!("Could not open file {}: {error}", self.name),
        }
    }
}

async fn read_all(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    const HEAD: u64 = 1 << 16;
    const PIECE: u64 = 64 * HEAD;
    let too_long = || io::Error::other("it is past the limit of 8 GiB");
    if length > MAX_BYTES {
        return Err(too_long());
    }
    // A small file gets all its room at once, which saves moving it as it grows.
    let mut bytes = Vec::with_capacity(length.min(PIECE) as usize + 1);
    let mut source = source.take(HEAD);
    source.read_to_end(&mut bytes)?;
    // An endless device is refused by its first bytes, which are no text and no image.
    if is_binary(&bytes) {
        return Ok(bytes);
    }
    bytes.try_reserve_exact(length.saturating_sub(HEAD) as usize + 1)?;
    loop {
        source.set_limit(PIECE);
        if source.read_to_end(&mut bytes)? == 0 {
            return Ok(bytes);
        }
        if bytes.len() as u64 > MAX_BYTES {
            return Err(too_long());
        }
        work::pause().await;
    }
}

pub(crate) fn read_maze(path: &Path, options: &ReadOptions) -> Result<Reading, OpenError> {
    maze_in(&read(path)?, path, options)
}

/// For bytes that have been read from `path` already.
pub(crate) fn maze_in(
    bytes: &[u8],
    path: &Path,
    options: &ReadOptions,
) -> Result<Reading, OpenError> {
    super::read(bytes, options).map_err(|error| OpenError::new(path, OpenFault::Malformed(error)))
}
