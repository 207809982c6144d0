//! What a solver promises and what it accepts. Each solver declares this in its own file.

use super::{Mark, Terrain};
use crate::algorithms::run::GiveUpReason;

pub(super) struct Abilities {
    pub promise: Promise,
    pub can_move_diagonally: bool,
    /// Whether it visits every cell of its path, so that a player can follow or race it.
    pub visits_whole_path: bool,
    /// When it marks a cell by default, or `None` if [`Mark`] does not apply to it.
    pub default_mark: Option<Mark>,
    /// Tells why it cannot search a maze, or `None` if it can.
    pub refusal: fn(Terrain) -> Option<GiveUpReason>,
}

impl Abilities {
    /// The abilities of a solver that accepts every maze and every setting.
    pub const fn promising(promise: Promise) -> Self {
        Self {
            promise,
            can_move_diagonally: true,
            visits_whole_path: true,
            default_mark: None,
            refusal: |_| None,
        }
    }
}

/// What a solver guarantees of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promise {
    Cheapest,
    /// The cheapest path, but only on squares that all cost the same.
    CheapestWithoutMud,
    FewestMoves,
    AnyPath,
    MayGiveUp,
}

impl Promise {
    pub fn words(self) -> &'static str {
        match self {
            Self::Cheapest => "always the shortest path, mud included",
            Self::CheapestWithoutMud => "always the shortest path, on squares without mud",
            Self::FewestMoves => "always the shortest path in moves",
            Self::AnyPath => "not always the shortest path",
            Self::MayGiveUp => "not always the shortest path, and may give up",
        }
    }
}
