//! The keys of a player on foot.

use bevy_egui::egui::Ui;

use super::{Arrow, Walk};
use crate::{
    game::{
        model::{Action, WalkingKeys},
        modes::cursor::ModeKey,
        widgets::key_for,
    },
    maze::grid::SidePreference,
};

impl Walk {
    pub(in crate::game::modes) fn for_key(key: ModeKey) -> Option<Action> {
        let (direction, preference) = match key {
            ModeKey::Arrow(direction) => (direction, SidePreference::Nearest),
            ModeKey::ShiftArrow(direction) => (direction, SidePreference::SecondNearest),
            ModeKey::Enter => return None,
        };
        let arrow = Arrow {
            direction,
            preference,
        };
        Some(Self::Press(arrow).into())
    }
}

/// The key that asks for a hint. It cannot be A where A walks.
pub(in crate::game::modes) fn hint_key(ui: &Ui, keys: WalkingKeys) -> &'static str {
    match keys {
        WalkingKeys::Arrows => key_for(ui, &Walk::Hint.into()),
        WalkingKeys::Wasd => "I",
    }
}
