//! The files and tools of this machine. `browser/disk.rs` has the same functions for the site.

use std::{
    env,
    fs::{self, File},
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
    time::{Duration, UNIX_EPOCH},
};

use walkdir::WalkDir;

use super::scratch::is_tool_folder;
pub(crate) use crate::format::input::read as read_named;
use crate::support::files::folder_of;

const DEEPEST: usize = 8;
const MOST_FILES: usize = 20_000;

pub(crate) fn open(path: &Path) -> io::Result<impl BufRead> {
    Ok(BufReader::new(File::open(path)?))
}

/// The first bytes of a file, up to `most`.
pub(crate) fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The length of a file, or `None` if the path is no file.
pub(crate) fn length(path: &Path) -> Option<u64> {
    let facts = fs::metadata(path).ok()?;
    facts.is_file().then_some(facts.len())
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(crate) fn absolute(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

/// Makes the folders on the way to a file, and removes the file, which may be read-only.
pub(crate) fn make_room_for(path: &Path) -> io::Result<()> {
    let _ = fs::remove_file(path);
    fs::create_dir_all(folder_of(path))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_room_for(path)?;
    fs::write(path, bytes)
}

/// Writes a file with an old date, so that it shows if a program writes over it.
pub(crate) fn write_as_old(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_room_for(path)?;
    let mut file = File::create(path)?;
    io::Write::write_all(&mut file, bytes)?;
    file.set_modified(UNIX_EPOCH + Duration::from_secs(1 << 30))
}

/// The files in a folder and below it, by their paths from there. Those of tools are left out.
pub(crate) fn visible_files(folder: &Path) -> Vec<PathBuf> {
    let is_visible = |entry: &walkdir::DirEntry| {
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        // CMake keeps a program of its own among its files.
        let is_tools = entry.file_type().is_dir()
            && (is_tool_folder(entry.path()) || entry.file_name() == "CMakeFiles");
        entry.depth() == 0 || !(is_hidden || is_tools)
    };
    // Files come before folders, so that the limit never hides those at the top.
    let walk = WalkDir::new(folder)
        .max_depth(DEEPEST)
        .sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));
    let entries = walk.into_iter().filter_entry(is_visible).flatten();
    entries
        .filter(|entry| entry.path().is_file())
        .filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_owned()))
        .take(MOST_FILES)
        .collect()
}

pub(crate) fn is_installed(tool: &str) -> bool {
    let file = format!("{tool}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(&file).is_file())
}
