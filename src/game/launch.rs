//! The ways in from the command line.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{
    assembly::{add_drawing, add_game},
    model::{Actions, Pace, Setup, Sharing, Solvers},
    modes::{check::Submission, levels::Levels, links::ShowView, slideshow::StartSlideshow},
    platform::shell::{Closing, OpenedFile, run_window},
    record::{
        native as record,
        native::{Film, RecordingProgress, Summary, Timing},
    },
};
use crate::{
    Recipe, Settings, Size, Solver,
    algorithms::generate::Blueprint,
    content::{
        level::{Listing, Pack},
        link::{Site, View},
        script::Script,
    },
    marking::check::Rules,
};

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
    /// What a link asks for.
    pub view: Option<View>,
    /// Where shared links lead.
    pub site: Site,
    /// No maze was asked for, so the user may be new, and runs begin slowly.
    pub is_lesson: bool,
}

pub(crate) struct Answer {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Plays until the window is closed. The error says why none could open.
pub(crate) fn play(launch: Launch) -> Result<Closing, String> {
    run_window(|app| {
        let review = launch.file.as_ref().and_then(OpenedFile::review);
        let document = launch.file.map(|file| file.into_document(app.world_mut()));
        let setup = Setup::new(launch.blueprint, document, launch.solvers, launch.settings);
        add_game(app, setup, Pace::Live);
        add_drawing(app);
        app.world_mut().resource_mut::<Solvers>().eases_in = launch.is_lesson;
        app.world_mut().resource_mut::<Sharing>().site = launch.site;
        let mut actions = app.world_mut().resource_mut::<Actions>();
        actions.extend(launch.own_levels.map(|pack| Levels::Adopt(pack).into()));
        if let Some(view) = launch.view {
            actions.push(ShowView(view));
        } else if let Some(listing) = launch.level {
            actions.push(Levels::Open(listing));
        } else if let Some(script) = launch.script {
            actions.push(StartSlideshow(script.into()));
        } else if let Some(Answer { name, bytes }) = launch.answer {
            actions.push(Submission {
                name,
                bytes: bytes.into(),
                rules: Rules::default(),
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
    audience: &mut dyn RecordingProgress,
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
