//! Changing the maze on show, and making a document of the result.
//!
//! A stroke changes the scene's maze in place, so that it is copied once and not for each drag.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{change::Change, history::History};
use crate::{
    Maze,
    game::model::{Document, DocumentKind, OpenDocuments, Scene, Setup, Solvers},
    maze::Origin,
};

#[derive(Resource, Default)]
pub(super) struct PendingChanges {
    /// The history has the maze as it was before these changes.
    is_remembered: bool,
    /// The setup does not have them yet.
    is_unpublished: bool,
}

#[derive(SystemParam)]
pub(super) struct Drawing<'w> {
    pub setup: ResMut<'w, Setup>,
    pub scene: ResMut<'w, Scene>,
    history: ResMut<'w, History>,
    pending: ResMut<'w, PendingChanges>,
    open_documents: ResMut<'w, OpenDocuments>,
    solvers: ResMut<'w, Solvers>,
}

impl Drawing<'_> {
    /// The maze to draw on, or `None` while it is still being made.
    pub fn maze(&self) -> Option<&Arc<Maze>> {
        self.scene.maze_for(&self.setup)
    }

    /// Makes changes, which are undone together with all others until [`Self::finish`].
    pub fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            if !self.maze().is_some_and(|maze| change.alters(maze)) {
                continue;
            }
            self.remember();
            if let Some(maze) = self.scene.draw(&mut self.solvers) {
                change.apply(maze);
            }
            self.pending.is_unpublished = true;
        }
    }

    /// Puts another maze in this one's place, as one change.
    pub fn replace(&mut self, maze: Maze) {
        if self.maze().is_some_and(|shown| **shown != maze) {
            self.remember();
            self.publish(Arc::new(maze));
        }
    }

    pub fn undo(&mut self) {
        if self.history.can_undo(&self.setup)
            && let Some(present) = self.maze().cloned()
            && let Some(earlier) = self.history.undo(present)
        {
            self.publish(earlier);
        }
    }

    pub fn redo(&mut self) {
        if self.history.can_redo(&self.setup)
            && let Some(present) = self.maze().cloned()
            && let Some(later) = self.history.redo(present)
        {
            self.publish(later);
        }
    }

    /// Writes the changes so far to the setup, so that the solver runs again.
    pub fn settle(&mut self) {
        if !std::mem::take(&mut self.pending.is_unpublished) {
            return;
        }
        if let Some(maze) = self.scene.draw(&mut self.solvers) {
            maze.drop_unit_costs();
            maze.set_origin(Origin::Drawn);
        }
        if let Some(maze) = self.maze().cloned() {
            self.publish(maze);
        }
    }

    pub fn finish(&mut self) {
        self.settle();
        self.pending.is_remembered = false;
    }

    fn remember(&mut self) {
        if !self.pending.is_remembered
            && let Some(before) = self.maze().cloned()
        {
            self.history.remember(before, &self.setup);
            self.pending.is_remembered = true;
        }
    }

    fn publish(&mut self, maze: Arc<Maze>) {
        let kind = DocumentKind::Edit { is_saved: false };
        let document = match self.setup.document.take() {
            Some(own) if own.is_edit() => Document { maze, kind, ..own },
            original => {
                let name = original.map_or("Edited maze".to_owned(), |it| it.name + ", edited");
                Document::new(self.open_documents.fresh_name(&name), maze, kind)
            }
        };
        self.open_documents.keep(&document);
        self.history.document = Some(document.id);
        self.setup.document = Some(document);
        self.setup.revision += 1;
    }
}
