//! The text files that a program writes beside itself, which may hold its answer.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{disk, run_output::OUTPUT_CAP};

/// A folder with more entries than this is not looked through after every run.
const MOST_ENTRIES: usize = 200;

/// A file's length, and when it was last written.
type Stamp = (u64, Option<SystemTime>);

/// The files at the top of a folder, as they were before a run.
pub(crate) struct WrittenFiles {
    folder: PathBuf,
    before: Option<BTreeMap<PathBuf, Stamp>>,
}

impl WrittenFiles {
    pub fn before_run(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            before: stamps_in(folder),
        }
    }

    /// The text of each file that the run made or changed. One that it made is then removed.
    pub fn take(self) -> Vec<u8> {
        let mut text = Vec::new();
        let Some((before, after)) = self.before.zip(stamps_in(&self.folder)) else {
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

fn stamps_in(folder: &Path) -> Option<BTreeMap<PathBuf, Stamp>> {
    let mut stamps = BTreeMap::new();
    for (count, entry) in fs::read_dir(folder).ok()?.flatten().enumerate() {
        if count == MOST_ENTRIES {
            return None;
        }
        if let Ok(facts) = entry.metadata()
            && facts.is_file()
        {
            stamps.insert(entry.path(), (facts.len(), facts.modified().ok()));
        }
    }
    Some(stamps)
}
