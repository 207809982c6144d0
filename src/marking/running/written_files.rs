//! The text files that a program writes beside itself, which may hold its answer.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{disk, is_tool_folder, run_output::OUTPUT_CAP};

/// A folder with more entries than this is not looked through after every run.
const MOST_ENTRIES: usize = 200;

/// A file's length, and when it was last written.
type Stamp = (u64, Option<SystemTime>);

/// The files in a folder and in the folders just below it, as they were before a run.
pub(crate) struct WrittenFiles {
    folder: PathBuf,
    before: Option<BTreeMap<PathBuf, Stamp>>,
}

impl WrittenFiles {
    pub fn before_run(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            before: stamps_in(folder, true),
        }
    }

    /// The text of each file that the run made or changed. One that it made is then removed.
    pub fn take(self) -> Vec<u8> {
        let mut text = Vec::new();
        let Some((before, after)) = self.before.zip(stamps_in(&self.folder, true)) else {
            return text;
        };
        for (path, stamp) in after {
            if before.get(&path) == Some(&stamp) {
                continue;
            }
            let bytes = disk::read(&path, OUTPUT_CAP).unwrap_or_default();
            if !bytes.contains(&0) && !bytes.is_empty() {
                text.push(b'\n');
                text.extend(bytes);
            }
            if !before.contains_key(&path) {
                let _ = fs::remove_file(path);
            }
        }
        text
    }
}

fn stamps_in(folder: &Path, is_top: bool) -> Option<BTreeMap<PathBuf, Stamp>> {
    let mut stamps = BTreeMap::new();
    for (count, entry) in fs::read_dir(folder).ok()?.flatten().enumerate() {
        if count == MOST_ENTRIES {
            return None;
        }
        let Ok(facts) = entry.metadata() else {
            continue;
        };
        // Mazescope's own build is in a folder whose name begins with an underscore.
        let is_build = || {
            entry.file_name().to_string_lossy().starts_with('_') || is_tool_folder(&entry.path())
        };
        if facts.is_file() {
            stamps.insert(entry.path(), (facts.len(), facts.modified().ok()));
        } else if facts.is_dir() && is_top && !is_build() {
            stamps.extend(stamps_in(&entry.path(), false).unwrap_or_default());
        }
    }
    Some(stamps)
}

#[test]
fn a_file_in_a_folder_just_below_is_taken_once() {
    let top = tempfile::tempdir().unwrap();
    fs::create_dir(top.path().join("results")).unwrap();
    let written = WrittenFiles::before_run(top.path());
    fs::write(top.path().join("results/out.txt"), "path").unwrap();
    assert_eq!(written.take(), b"\npath");
    assert!(!top.path().join("results/out.txt").exists());
}
