//! The files that documents came from.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use bevy::prelude::*;

use crate::{
    format::{ReadOptions, Reading},
    game::model::{Document, DocumentKind, SourceId},
    support::files,
};

/// Enough of a file to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint {
    modified: SystemTime,
    length: u64,
}

impl Fingerprint {
    /// Returns `None` for anything but a regular file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(Self {
            modified: metadata.modified().ok()?,
            length: metadata.len(),
        })
    }
}

pub(super) struct Source {
    pub path: PathBuf,
    /// The file as it was when it was last read.
    pub read_as: Fingerprint,
}

#[derive(Resource, Default)]
pub(super) struct Sources(Vec<Source>);

impl Sources {
    /// Notes that a file has been read. One path keeps one id.
    pub fn note(&mut self, path: &Path, read_as: Fingerprint) -> SourceId {
        if let Some(index) = self.0.iter().position(|known| known.path == path) {
            self.0[index].read_as = read_as;
            return SourceId(index);
        }
        let path = path.to_owned();
        self.0.push(Source { path, read_as });
        SourceId(self.0.len() - 1)
    }

    pub fn get(&self, SourceId(index): SourceId) -> Option<&Source> {
        self.0.get(index)
    }
}

/// A maze that was read before the game began.
pub(crate) struct OpenedFile {
    pub path: PathBuf,
    pub reading: Reading,
    pub options: ReadOptions,
}

impl OpenedFile {
    pub(in crate::game) fn into_document(self, world: &mut World) -> Document {
        let kind = match Fingerprint::of(&self.path) {
            None => DocumentKind::Given,
            Some(read_as) => DocumentKind::File {
                source: world
                    .get_resource_or_init::<Sources>()
                    .note(&self.path, read_as),
                options: self.options,
            },
        };
        Document::of_reading(files::name_of(&self.path), self.reading, kind)
    }
}
