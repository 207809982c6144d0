//! The text files that a program writes beside itself. With no dates, their bytes are compared.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use super::{disk, host};
use crate::marking::running::run_output::OUTPUT_CAP;

pub(crate) struct WrittenFiles {
    folder: PathBuf,
    before: BTreeMap<PathBuf, Vec<u8>>,
}

impl WrittenFiles {
    pub fn before_run(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            before: files_at_top(folder),
        }
    }

    /// The text of each file that the run made or changed. One that it made is then removed.
    pub fn take(self) -> Vec<u8> {
        let mut text = Vec::new();
        for (path, bytes) in files_at_top(&self.folder) {
            let old = self.before.get(&path);
            if old != Some(&bytes) && !bytes.contains(&0) && !bytes.is_empty() {
                text.push(b'\n');
                text.extend(bytes);
            }
            if old.is_none() {
                host::remove(&path.to_string_lossy());
            }
        }
        text
    }
}

fn files_at_top(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for name in disk::visible_files(folder) {
        let path = folder.join(&name);
        if name.components().count() == 1
            && let Ok(bytes) = disk::read(&path, OUTPUT_CAP)
        {
            files.insert(path, bytes);
        }
    }
    files
}
