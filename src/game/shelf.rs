//! The mazes that are not made from the recipe: files, samples and edits. Edits stay until saved.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use bevy::prelude::*;

use crate::{
    Maze, files,
    format::{ReadOptions, Reading},
    words::printable,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DocumentId(u64);

/// A file, and how to read it again.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Source {
    pub path: PathBuf,
    pub options: ReadOptions,
    pub read_as: Option<Fingerprint>,
}

/// Enough of a file to tell that it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint {
    modified: std::time::SystemTime,
    length: u64,
}

impl Fingerprint {
    pub fn of(path: &Path) -> Option<Self> {
        let facts = path.metadata().ok()?;
        Some(Self {
            modified: facts.modified().ok()?,
            length: facts.len(),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Document {
    pub(super) id: DocumentId,
    pub(super) name: String,
    pub(super) maze: Arc<Maze>,
    pub(super) source: Option<Source>,
    /// It was made in the editor, so editing goes on in place instead of on a copy.
    pub(super) is_edit: bool,
    pub(super) is_unsaved: bool,
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name()
        .filter(|_| !files::is_standard_stream(path))
        .map_or_else(
            || files::shown(path),
            |name| printable(&name.to_string_lossy()),
        )
}

impl Document {
    pub(super) fn new(name: impl Into<String>, maze: impl Into<Arc<Maze>>) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = DocumentId(NEXT.fetch_add(1, Ordering::Relaxed));
        Self {
            id,
            name: name.into(),
            maze: maze.into(),
            source: None,
            is_edit: false,
            is_unsaved: false,
        }
    }

    fn path(&self) -> Option<&Path> {
        self.source.as_ref().map(|source| source.path.as_path())
    }

    pub fn from_file(path: &Path, reading: Reading, options: ReadOptions) -> Self {
        let source = path.is_file().then(|| Source {
            path: path.to_owned(),
            options,
            read_as: Fingerprint::of(path),
        });
        Self {
            source,
            ..Self::new(name_of(path), reading.maze)
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Shelf {
    /// The newest first.
    documents: Vec<Document>,
}

impl Shelf {
    const MOST_SAVED: usize = 5;

    pub fn holding(document: Option<Document>) -> Self {
        Self {
            documents: Vec::from_iter(document),
        }
    }

    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    pub fn keep(&mut self, document: &Document) {
        let is_twin = |kept: &Document| {
            !kept.is_edit
                && !document.is_edit
                && kept.name == document.name
                && kept.path() == document.path()
        };
        self.documents
            .retain(|kept| kept.id != document.id && !is_twin(kept));
        self.documents.insert(0, document.clone());
        let mut saved = 0;
        self.documents.retain(|kept| {
            saved += usize::from(!kept.is_unsaved);
            kept.is_unsaved || saved <= Self::MOST_SAVED
        });
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().filter(|document| document.is_unsaved)
    }

    pub fn is_unsaved(&self, id: DocumentId) -> bool {
        self.unsaved().any(|document| document.id == id)
    }

    /// `base`, numbered if that name is taken.
    pub fn fresh_name(&self, base: &str) -> String {
        let mut names = (1..).map(|nth| {
            if nth == 1 {
                base.to_owned()
            } else {
                format!("{base} {nth}")
            }
        });
        names
            .find(|name| self.documents.iter().all(|kept| kept.name != *name))
            .unwrap_or_default()
    }
}
