//! The keys of a player on foot.

use bevy_egui::egui::Ui;

use super::{Arrow, Walk};
use crate::{
    game::{
        model::{Action, Input, WalkingKeys},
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

/// What to tell a player who stands on stairs, a portal or a pipe.
pub(in crate::game::modes) fn link_hint(input: Input) -> &'static str {
    input.choose(
        "Press Enter, or click the figure, to go where this sign leads.",
        "Tap the figure to go where this sign leads.",
    )
}

/// The key that asks for a hint. It cannot be A where A walks.
pub(in crate::game::modes) fn hint_key(ui: &Ui, keys: WalkingKeys) -> &'static str {
    match keys {
        WalkingKeys::Arrows => key_for(ui, &Walk::Hint.into()),
        WalkingKeys::Wasd => "I",
    }
}
