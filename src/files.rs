//! Reading users' files.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use same_file::Handle;

use crate::{
    format::{self, ReadError, ReadOptions, Reading},
    words::printable,
    work,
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

/// A file's own name, as it may be shown.
pub(crate) fn name_of(path: &Path) -> String {
    match path.file_name().filter(|_| !is_standard_stream(path)) {
        Some(name) => printable(&name.to_string_lossy()),
        None => shown(path),
    }
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// What a command has read, so that it does not write over it.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Whether `path` is a regular file that has been read, under any name.
pub(crate) fn was_read(path: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let Some(file) = handle(path) else {
        return false;
    };
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    let mut handles = inputs.iter().filter_map(|input| {
        if is_standard_stream(input) {
            Handle::stdin().ok()
        } else {
            handle(input)
        }
    });
    handles.any(|input| input == file)
}

/// The bytes of a file, or of standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, OpenError> {
    INPUTS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push(path.to_owned());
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
        .map_err(|error| OpenError::new(path, Obstacle::Unreadable(reason(&error))))
}

/// Why a file could not be opened.
#[derive(Debug, thiserror::Error)]
#[error("Could not open file {name}: {}", self.obstacle.report(name))]
pub(crate) struct OpenError {
    name: String,
    obstacle: Obstacle,
}

#[derive(Debug)]
pub(crate) enum Obstacle {
    /// Its bytes cannot be had, for this reason.
    Unreadable(String),
    /// Its bytes are not what was wanted.
    Malformed(ReadError),
}

impl Obstacle {
    fn report(&self, name: &str) -> String {
        match self {
            Self::Unreadable(reason) => reason.clone(),
            Self::Malformed(error) => error.report(name),
        }
    }
}

impl OpenError {
    pub fn new(path: &Path, obstacle: Obstacle) -> Self {
        Self {
            name: shown(path),
            obstacle,
        }
    }

    /// The error on one line, without an excerpt of the file.
    pub fn headline(&self) -> String {
        match &self.obstacle {
            Obstacle::Unreadable(_) => self.to_string(),
            Obstacle::Malformed(error) => format!("Could not open file {}: {error}", self.name),
        }
    }
}

async fn read_all(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    const HEAD: u64 = 1 << 16;
    let too_long = || io::Error::other("it is past the limit of 8 GiB");
    if length > MAX_BYTES {
        return Err(too_long());
    }
    let mut bytes = Vec::new();
    let mut source = source.take(HEAD);
    source.read_to_end(&mut bytes)?;
    // An endless device is refused by its first bytes, which are no text and no image.
    if format::is_binary(&bytes) {
        return Ok(bytes);
    }
    bytes.try_reserve_exact(length.saturating_sub(HEAD) as usize + 1)?;
    loop {
        source.set_limit(64 * HEAD);
        if source.read_to_end(&mut bytes)? == 0 {
            return Ok(bytes);
        }
        if bytes.len() as u64 > MAX_BYTES {
            return Err(too_long());
        }
        work::pause().await;
    }
}

/// An I/O error without its "(os error 2)".
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    printable(text.split(" (os error").next().unwrap_or(&text))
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
    format::read(bytes, options).map_err(|error| OpenError::new(path, Obstacle::Malformed(error)))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
