//! The functions of `running/disk.rs`, on the worker's files. A folder exists while it holds a file.

use std::{
    io::{self, BufRead, Cursor},
    path::{Path, PathBuf},
};

use super::host;
use crate::{
    format::input::{OpenError, OpenFault},
    support::files::reason,
};

pub(crate) fn open(path: &Path) -> io::Result<impl BufRead> {
    read(path, u64::MAX).map(Cursor::new)
}

pub(crate) fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = host::read_file(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    bytes.truncate(most.try_into().unwrap_or(usize::MAX));
    Ok(bytes)
}

pub(crate) fn read_named(path: &Path) -> Result<Vec<u8>, OpenError> {
    read(path, u64::MAX).map_err(|why| OpenError::new(path, OpenFault::Unreadable(reason(&why))))
}

pub(crate) fn length(path: &Path) -> Option<u64> {
    Some(read(path, u64::MAX).ok()?.len() as u64)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    !visible_files(path).is_empty()
}

pub(crate) fn absolute(path: &Path) -> io::Result<PathBuf> {
    Ok(Path::new("/").join(path))
}

pub(crate) fn make_room_for(path: &Path) -> io::Result<()> {
    host::remove(&path.to_string_lossy());
    Ok(())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host::write_file(&path.to_string_lossy(), bytes);
    Ok(())
}

/// These files have no dates.
pub(crate) use write as write_as_old;

pub(crate) fn visible_files(folder: &Path) -> Vec<PathBuf> {
    let names = host::files_in(&folder.to_string_lossy());
    names.into_iter().map(PathBuf::from).collect()
}

pub(crate) fn is_installed(tool: &str) -> bool {
    host::has_tool(tool)
}
