//! Playing the levels. Their rules are in `level`; here is a file for how each kind is played.

mod briefing;
pub(super) mod container;
pub(super) mod detective;
pub(super) mod escape;
mod level_clock;
mod library;
mod panel;
mod playing;
mod session;
pub(super) mod trickster;

use bevy::prelude::*;

pub(crate) use {
    briefing::LevelBrief,
    detective::{Accuse, DetectiveState},
    library::Library,
    playing::{Finish, Origin, Playing},
    session::Levels,
};
#[cfg(test)]
pub(crate) use {container::Picking, escape::EscapeRun, trickster::Placing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, briefing::plugin));
}
