//! The level that is being played, as every kind of level sees it.

use std::sync::Arc;

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use crate::{
    Cell, Maze,
    content::level::{Award, Level, LevelKind, Listing, Rank, Stars},
    game::model::{Action, Choice, Document, DocumentKind, Mode},
};

/// Tells the level's kind to put its maze on show, and first to start afresh if it is to.
#[derive(Event, Clone, Copy)]
pub(super) enum Enter {
    Afresh,
    AsItWasLeft,
}

/// The level is over.
#[derive(Event)]
pub(super) struct Conclude {
    pub award: Award,
    /// Where a win is celebrated.
    pub cell: Cell,
}

pub(crate) enum Origin {
    Listed(Listing),
    Endless {
        rank: Rank,
        /// Only a round's first result moves the rank.
        has_counted: bool,
    },
}

/// It outlasts a visit to another mode.
#[derive(Resource)]
pub(crate) struct Playing {
    pub level: Arc<Level>,
    pub origin: Origin,
    pub finish: Option<Finish>,
}

pub(crate) struct Finish {
    pub award: Award,
    /// It beats an earlier result.
    pub is_record: bool,
    /// Up to [`Self::SETTLING_SECONDS`].
    pub seconds: f32,
}

impl Finish {
    pub const SETTLING_SECONDS: f32 = 1.6;

    pub fn is_win(&self) -> bool {
        self.award.stars > Stars::NONE
    }
}

impl Playing {
    pub fn is_open(&self, listing: &Listing) -> bool {
        self.finish.is_none() && Arc::ptr_eq(&self.level, &listing.level)
    }

    pub fn is_endless_and_open(&self) -> bool {
        self.finish.is_none() && matches!(self.origin, Origin::Endless { .. })
    }

    /// The action that puts one of the level's mazes on show.
    pub(super) fn showing(&self, maze: impl Into<Arc<Maze>>) -> Action {
        let document = Document::new(&self.level.title, maze, DocumentKind::Given);
        let mode = match self.level.kind() {
            LevelKind::Escape => Mode::ESCAPE,
            LevelKind::Container => Mode::CONTAINER,
            LevelKind::Trickster => Mode::TRICKSTER,
            LevelKind::Detective => Mode::DETECTIVE,
        };
        Choice::Level(document, mode).into()
    }
}

/// How far a level of one kind has got.
pub(super) trait Progress: Resource<Mutability = Mutable> {
    const MODE: Mode;
}

/// The way to a level's progress for whatever hears keys and clicks, which come in every mode.
#[derive(SystemParam)]
pub(super) struct Live<'w, P: Progress> {
    progress: Option<ResMut<'w, P>>,
    playing: Option<Res<'w, Playing>>,
    mode: Res<'w, State<Mode>>,
}

impl<P: Progress> Live<'_, P> {
    /// There is none unless the level is on show and still to be decided.
    pub fn get(&mut self) -> Option<&mut P> {
        let is_open = self
            .playing
            .as_ref()
            .is_some_and(|playing| playing.finish.is_none());
        self.progress
            .as_deref_mut()
            .filter(|_| is_open && *self.mode == P::MODE)
    }

    pub fn showing(&self, maze: Maze) -> Option<Action> {
        Some(self.playing.as_ref()?.showing(maze))
    }
}
