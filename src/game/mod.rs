//! The game, in layers that import only from those above them in this table.
//!
//! | Layer | It may touch |
//! |---|---|
//! | [`model`] | What is asked for, what is on show, and the actions that change them |
//! | [`platform`] | Threads, clocks, files, the clipboard and the window |
//! | [`board`] | The maze's entities. It reads the model and changes none of it |
//! | [`modes`] | Each mode's own state and rules, and what it says of them in the model |
//! | [`ui`] | egui and the keyboard. It reads, and emits actions |
//! | [`record`] | Frames on their way to a file |

mod board;
mod model;
mod modes;
mod platform;
mod record;
#[cfg(test)]
mod tests;
mod ui;

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

pub(crate) use {
    platform::{Closing, OpenedFile},
    record::{Audience, Film, Length, Summary, Timing},
};

use crate::{
    Recipe, Settings, Size, Solver,
    generate::Blueprint,
    level::{Listing, Pack},
    script::Script,
};
use model::{Actions, Pace, Setup, Solvers};
use modes::levels::Levels;

/// What the game opens with.
pub(crate) struct Launch {
    pub blueprint: Blueprint,
    /// Shown in place of the blueprint's maze.
    pub file: Option<OpenedFile>,
    /// Played one after another. With none, the maze is carved.
    pub solvers: Vec<Solver>,
    pub settings: Settings,
    /// What a program printed for this maze, to be checked at once.
    pub answer: Option<Answer>,
    /// Played in place of all that.
    pub script: Option<Script>,
    /// A file's levels, for the map.
    pub own_levels: Option<Arc<Pack>>,
    pub level: Option<Listing>,
    /// No maze was asked for, so the user may be new, and runs begin slowly.
    pub is_lesson: bool,
}

pub(crate) struct Answer {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Plays until the window is closed. The error says why none could open.
pub(crate) fn play(launch: Launch) -> Result<Closing, String> {
    platform::run_window(|app| {
        let review = launch.file.as_ref().and_then(OpenedFile::review);
        let document = launch.file.map(|file| file.into_document(app.world_mut()));
        let setup = Setup::new(launch.blueprint, document, launch.solvers, launch.settings);
        add_game(app, setup, Pace::Live);
        add_drawing(app);
        app.world_mut().resource_mut::<Solvers>().eases_in = launch.is_lesson;
        let mut actions = app.world_mut().resource_mut::<Actions>();
        actions.extend(launch.own_levels.map(|pack| Levels::Adopt(pack).into()));
        if let Some(listing) = launch.level {
            actions.push(Levels::Open(listing));
        } else if let Some(script) = launch.script {
            actions.push(modes::screening::BeginScreening(script.into()));
        } else if let Some(Answer { name, bytes }) = launch.answer {
            actions.push(modes::check::Submission {
                name,
                bytes: bytes.into(),
                expect: None,
            });
        } else if let Some(review) = review {
            actions.push(review);
        }
    })
}

/// Records with no window.
pub(crate) fn record_film(
    film: &Film,
    output: &Path,
    audience: &mut dyn Audience,
) -> anyhow::Result<Summary> {
    film.record(add_offscreen_game, output, audience)
}

pub(crate) fn time_frames(
    sizes: &[Size],
    frames: u32,
    pixels: UVec2,
) -> anyhow::Result<Vec<Timing>> {
    record::time_frames(add_offscreen_game, sizes, frames, pixels)
}

fn add_offscreen_game(app: &mut App) {
    add_game(
        app,
        Setup::carving(Recipe::new(Size::DEFAULT, 1)),
        Pace::Patient,
    );
    add_drawing(app);
}

/// Adds everything that needs neither a window nor a GPU.
fn add_game(app: &mut App, setup: Setup, pace: Pace) {
    app.insert_resource(pace)
        .insert_resource(setup)
        .add_plugins((
            model::plugin,
            platform::plugin,
            board::plugin,
            modes::plugin,
            ui::plugin,
            record::plugin,
        ));
}

fn add_drawing(app: &mut App) {
    let spawn_camera = |mut commands: Commands| {
        commands.spawn((board::camera(), bevy_egui::PrimaryEguiContext));
    };
    app.add_plugins(ui::egui_plugin)
        .add_systems(Startup, spawn_camera);
}
