//! The modes, and the little that the rest of the game must know of each.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    Generate,
    Solve,
    Race,
    Edit,
    Play,
    Check,
}

impl Mode {
    pub const ALL: [Self; 6] = [
        Self::Generate,
        Self::Solve,
        Self::Race,
        Self::Edit,
        Self::Play,
        Self::Check,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Generate => "Generate",
            Self::Solve => "Solve",
            Self::Race => "Race",
            Self::Edit => "Edit",
            Self::Play => "Play",
            Self::Check => "Check",
        }
    }

    /// Whether its runs can be played and stepped. If not, they are shown at their ends.
    pub fn has_timeline(self) -> bool {
        !matches!(self, Self::Edit | Self::Play)
    }

    /// Whether it follows one run closely, with its container and its code.
    pub fn has_inspector(self) -> bool {
        matches!(self, Self::Generate | Self::Solve)
    }

    /// Whether it is a game, and so may take W, A, S and D for arrows.
    pub fn is_played(self) -> bool {
        self == Self::Play
    }

    /// Whether the arrows move a player.
    pub fn is_on_foot(self) -> bool {
        self == Self::Play
    }

    /// Whether it works on any generated maze, so that the recipe is worth showing.
    pub fn offers_recipe(self) -> bool {
        self != Self::Check
    }
}
