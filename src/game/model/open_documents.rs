//! The documents that have been opened since the launch. Edits stay until they are saved.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Choice, Document, DocumentKind, Intent, Needs, Setup};
use crate::Maze;

pub(super) fn plugin(app: &mut App) {
    let documents = Vec::from_iter(app.world().resource::<Setup>().document.clone());
    let discard = |_: On<DiscardUnsaved>, mut open: ResMut<OpenDocuments>| open.discard_unsaved();
    app.insert_resource(OpenDocuments { documents })
        .add_observer(keep_chosen)
        .add_observer(note_saved)
        .add_observer(discard);
}

#[derive(Resource)]
pub(crate) struct OpenDocuments {
    /// The newest first.
    documents: Vec<Document>,
}

/// A maze has been written whole, under a name.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct Saved {
    pub maze: Arc<Maze>,
    pub name: String,
}

impl Intent for Saved {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DiscardUnsaved;

impl Intent for DiscardUnsaved {}

impl OpenDocuments {
    const MOST_SAVED: usize = 5;

    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    pub fn keep(&mut self, document: &Document) {
        let is_same_file = |kept: &Document| {
            !kept.is_edit()
                && !document.is_edit()
                && kept.name == document.name
                && kept.source() == document.source()
        };
        self.documents
            .retain(|kept| kept.id != document.id && !is_same_file(kept));
        self.documents.insert(0, document.clone());
        let mut saved = 0;
        self.documents.retain(|kept| {
            saved += usize::from(!kept.is_unsaved());
            kept.is_unsaved() || saved <= Self::MOST_SAVED
        });
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().filter(|kept| kept.is_unsaved())
    }

    pub(super) fn discard_unsaved(&mut self) {
        self.documents.retain(|document| !document.is_unsaved());
    }

    /// `base`, numbered if that name is taken.
    pub fn fresh_name(&self, base: &str) -> String {
        let numbered = (2..).map(|nth| format!("{base} {nth}"));
        let mut names = std::iter::once(base.to_owned()).chain(numbered);
        let is_free = |name: &String| self.documents.iter().all(|kept| kept.name != *name);
        names.find(is_free).unwrap_or_default()
    }
}

fn keep_chosen(choice: On<Choice>, mut open_documents: ResMut<OpenDocuments>) {
    if let Choice::Document(document) = &*choice {
        open_documents.keep(document);
    }
}

/// An edit that has changed again since its save began is still unsaved.
fn note_saved(saved: On<Saved>, mut open: ResMut<OpenDocuments>, mut setup: ResMut<Setup>) {
    for document in open.documents.iter_mut().chain(&mut setup.document) {
        if document.is_edit() && Arc::ptr_eq(&document.maze, &saved.maze) {
            document.kind = DocumentKind::Edit { is_saved: true };
            document.name.clone_from(&saved.name);
        }
    }
}
