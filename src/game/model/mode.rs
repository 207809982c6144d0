//! The modes, and the little that the rest of the game must know of each.

use bevy::prelude::*;

use crate::level::LevelKind;

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    Generate,
    Solve,
    Race,
    Edit,
    Play,
    Check,
    Level(LevelKind),
}

impl Mode {
    /// Those that work on any maze, and have a button each.
    pub const TABS: [Self; 6] = [
        Self::Generate,
        Self::Solve,
        Self::Race,
        Self::Edit,
        Self::Play,
        Self::Check,
    ];
    pub const ESCAPE: Self = Self::Level(LevelKind::Escape);
    pub const CONTAINER: Self = Self::Level(LevelKind::Container);
    pub const TRICKSTER: Self = Self::Level(LevelKind::Trickster);
    pub const DETECTIVE: Self = Self::Level(LevelKind::Detective);

    pub fn title(self) -> &'static str {
        match self {
            Self::Generate => "Generate",
            Self::Solve => "Solve",
            Self::Race => "Race",
            Self::Edit => "Edit",
            Self::Play => "Play",
            Self::Check => "Check",
            Self::Level(kind) => kind.title(),
        }
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::Level(_))
    }

    /// Whether the user plays and steps its runs. If not, the mode moves them, or leaves them at
    /// their ends.
    pub fn has_timeline(self) -> bool {
        matches!(
            self,
            Self::Generate | Self::Solve | Self::Race | Self::Check | Self::DETECTIVE
        )
    }

    /// Whether it follows one run closely, with its container and its code.
    pub fn has_inspector(self) -> bool {
        matches!(self, Self::Generate | Self::Solve | Self::CONTAINER)
    }

    /// Whether it is a game, and so may take W, A, S and D for arrows.
    pub fn is_played(self) -> bool {
        self == Self::Play || self.is_level()
    }

    /// Whether the arrows move a player.
    pub fn is_on_foot(self) -> bool {
        matches!(self, Self::Play | Self::ESCAPE)
    }

    /// Whether it works on any generated maze, so that the recipe is worth showing.
    pub fn offers_recipe(self) -> bool {
        self != Self::Check
    }
}
