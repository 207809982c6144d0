//! The game: one Bevy plugin a file.
//!
//! Keys, panels and demo scripts all emit [`action::Action`]s. A frame applies them, steps the
//! solvers, lays out the window and paints the board; the panels then draw what they read.

mod action;
mod board;
mod camera;
mod editor;
mod heat;
mod interface;
mod job;
mod keys;
mod layout;
mod notices;
mod offscreen;
mod opening;
mod panels;
mod playback;
mod player;
mod preferences;
mod quiz;
mod record;
mod scene;
mod setup;
mod shelf;
#[cfg(test)]
mod tests;
mod timing;
mod waker;
mod watch;
mod window;

use bevy::prelude::*;

pub(crate) use {
    record::{Film, Length},
    shelf::Document,
    timing::time_frames,
    window::play,
};

use crate::{Recipe, Settings, Solver};

/// What the game opens with.
pub(crate) struct Launch {
    pub recipe: Recipe,
    pub document: Option<Document>,
    /// Played one after another. With none, the maze is carved.
    pub solvers: Vec<Solver>,
    pub settings: Settings,
}

impl Launch {
    fn carving(recipe: Recipe) -> Self {
        Self {
            recipe,
            document: None,
            solvers: Vec::new(),
            settings: Settings::default(),
        }
    }
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Input,
    Apply,
    Step,
    Layout,
    Paint,
}

/// Whether slow work may be spread over several frames.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    /// The window must stay responsive.
    Live,
    /// Every frame must be exact, however long it takes.
    Patient,
}

/// Adds everything that needs neither a window nor a GPU.
fn add_game(app: &mut App, launch: Launch, pace: Pace) {
    app.insert_resource(pace)
        .insert_resource(shelf::Shelf::holding(launch.document.clone()))
        .insert_resource(setup::Setup::from(launch))
        .configure_sets(
            Update,
            (
                Phase::Input,
                Phase::Apply,
                Phase::Step,
                Phase::Layout,
                Phase::Paint,
            )
                .chain(),
        )
        .add_plugins((
            action::plugin,
            keys::plugin,
            interface::plugin,
            notices::plugin,
            waker::plugin,
            preferences::plugin,
        ))
        .add_plugins((
            scene::plugin,
            playback::plugin,
            opening::plugin,
            watch::plugin,
            heat::plugin,
        ))
        .add_plugins((editor::plugin, player::plugin, quiz::plugin, record::plugin))
        .add_plugins((layout::plugin, camera::plugin, board::plugin));
}
