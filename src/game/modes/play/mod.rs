//! Play: walking any maze by hand.

mod panel;
mod rules;

use super::{
    mode_plugin::{ModePlugin, Tab},
    walk::Walk,
};
use crate::game::{model::Mode, widgets::show};
pub(crate) use rules::{Attempt, Fog, PlayTargets};

impl Mode {
    pub const PLAY: Self = Self {
        is_on_foot: true,
        needs_room: true,
        ..Self::titled("Play")
    };
}

pub(super) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::PLAY,
    tab: Tab::with('P', "Walk the maze yourself"),
    build: rules::build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: |key| Walk::for_key(key).or(Some(Walk::TakeLink.into())),
};
