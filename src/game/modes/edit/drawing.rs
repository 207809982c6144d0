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
pub(super) struct Unfinished {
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
    unfinished: ResMut<'w, Unfinished>,
    open_documents: ResMut<'w, OpenDocuments>,
    solvers: ResMut<'w, Solvers>,
}

impl Drawing<'_> {
    /// There is none while the maze that was asked for is still being made.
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
            self.unfinished.is_unpublished = true;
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
        let present = self.maze().cloned();
        if let Some(earlier) = present.and_then(|present| self.history.undo(present, &self.setup)) {
            self.publish(earlier);
        }
    }

    pub fn redo(&mut self) {
        let present = self.maze().cloned();
        if let Some(later) = present.and_then(|present| self.history.redo(present, &self.setup)) {
            self.publish(later);
        }
    }

    /// Tells the setup of the changes so far, which has the solver run again.
    pub fn settle(&mut self) {
        if !std::mem::take(&mut self.unfinished.is_unpublished) {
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
        self.unfinished.is_remembered = false;
    }

    fn remember(&mut self) {
        if let Some(before) = self
            .maze()
            .filter(|_| !self.unfinished.is_remembered)
            .cloned()
        {
            self.history.remember(before, &self.setup);
            self.unfinished.is_remembered = true;
        }
    }

    fn publish(&mut self, maze: Arc<Maze>) {
        let kind = DocumentKind::Edit { is_saved: false };
        let document = match self.setup.document.take() {
            Some(own) if own.is_edit() => Document { maze, kind, ..own },
            Some(original) => Document::new(
                self.open_documents
                    .fresh_name(&format!("{}, edited", original.name)),
                maze,
                kind,
            ),
            None => Document::new(self.open_documents.fresh_name("Edited maze"), maze, kind),
        };
        self.open_documents.keep(&document);
        self.history.belong_to(document.id);
        self.setup.document = Some(document);
        self.setup.revision += 1;
    }
}
