//! The names of files, and which files a command has read.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use same_file::Handle;

use super::words::printable;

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
    match path.file_name() {
        Some(name) if !is_standard_stream(path) => printable(&name.to_string_lossy()),
        _ => shown(path),
    }
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// What a command has read, so that it does not write over it.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(crate) fn note_read(path: &Path) {
    let mut inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    inputs.push(path.to_owned());
}

/// Whether `path` is a regular file that has been read, under any name.
pub(crate) fn was_read(path: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    let handle = |path: &Path| {
        if path.is_file() {
            Handle::from_path(path).ok()
        } else {
            None
        }
    };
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

/// An I/O error without its "(os error 2)". The text is cut, since an error that a library has
/// wrapped has no `raw_os_error`. This is only for display: decide by `kind`.
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    printable(text.split(" (os error").next().unwrap_or(&text))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
