//! What a mode hands to the game.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::cursor::ModeKey;
use crate::game::model::{Action, Mode};

/// Everything of a mode's own. The top bar, the keys and the left panel are made from these.
pub(crate) struct ModePlugin {
    pub mode: Mode,
    /// A level has no tab, because it is entered from the map.
    pub tab: Option<Tab>,
    /// Adds the mode's resources, systems and the observers of its actions.
    pub build: fn(&mut App),
    /// Draws the mode's controls in the left panel.
    pub panel: fn(&mut Ui, &mut World),
    /// What a key does in this mode, if that differs from its usual meaning.
    pub action_for: fn(ModeKey) -> Option<Action>,
}

/// A mode's button in the top bar.
#[derive(Clone, Copy)]
pub(crate) struct Tab {
    pub key: char,
    /// What the list of keys says of it.
    pub meaning: &'static str,
}

impl Tab {
    pub const fn with(key: char, meaning: &'static str) -> Option<Self> {
        Some(Self { key, meaning })
    }
}
