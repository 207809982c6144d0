//! Playing the levels, with one file for each kind. Their rules are in `content::level`.

mod brief;
mod clock;
pub(super) mod container;
pub(super) mod detective;
pub(super) mod escape;
mod library;
mod panel;
mod playing;
mod session;
pub(super) mod trickster;

use bevy::prelude::*;

pub(crate) use {
    brief::LevelBrief,
    detective::{Accuse, DetectiveState},
    library::LevelLibrary,
    playing::{CurrentLevel, LevelOrigin, LevelResult},
    session::LevelAction,
};
#[cfg(test)]
pub(crate) use {container::ContainerState, escape::EscapeState, trickster::TricksterState};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, brief::plugin));
}
