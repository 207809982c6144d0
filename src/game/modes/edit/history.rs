//! Undo and redo, for the document that was edited last.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    Maze,
    game::model::{DocumentId, Setup},
};

const MOST_BYTES: usize = 192 << 20;

#[derive(Resource, Default)]
pub(crate) struct History {
    pub(super) document: Option<DocumentId>,
    undo: Vec<Arc<Maze>>,
    redo: Vec<Arc<Maze>>,
}

impl History {
    fn is_about(&self, setup: &Setup) -> bool {
        self.document.is_some()
            && self.document == setup.document.as_ref().map(|document| document.id)
    }

    pub fn can_undo(&self, setup: &Setup) -> bool {
        self.is_about(setup) && !self.undo.is_empty()
    }

    pub fn can_redo(&self, setup: &Setup) -> bool {
        self.is_about(setup) && !self.redo.is_empty()
    }

    /// Keeps the maze as it is before a change.
    pub(super) fn remember(&mut self, before: Arc<Maze>, setup: &Setup) {
        if !self.is_about(setup) {
            self.undo.clear();
        }
        self.redo.clear();
        let most = (MOST_BYTES / before.bytes()).max(2);
        self.undo.push(before);
        self.undo.drain(..self.undo.len().saturating_sub(most));
    }

    /// Trades `present` for the maze before it.
    pub(super) fn undo(&mut self, present: Arc<Maze>) -> Option<Arc<Maze>> {
        self.redo.push(present);
        self.undo.pop()
    }

    pub(super) fn redo(&mut self, present: Arc<Maze>) -> Option<Arc<Maze>> {
        self.undo.push(present);
        self.redo.pop()
    }
}
