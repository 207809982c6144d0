//! The forms that a maze comes in, and what a user may say about a file.

use crate::maze::{Cell, Size};

/// A text format for mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A size, then the row and column of each solid cell.
    Walls,
    /// A grid of 0 for open, 1 for a wall and 9 for a goal.
    Digits,
    /// A grid of characters, written with `*` for a wall.
    Stars,
    /// Thin walls drawn with `+--+` and `|`.
    Lines,
    /// The Moving AI Lab's `.map`.
    MovingAi,
    /// Mazescope's own, which loses nothing.
    Mazescope,
}

impl Format {
    /// Every text format.
    pub const ALL: &[Self] = &[
        Self::Walls,
        Self::Digits,
        Self::Stars,
        Self::Lines,
        Self::MovingAi,
        Self::Mazescope,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walls => "walls",
            Self::Digits => "digits",
            Self::Stars => "stars",
            Self::Lines => "lines",
            Self::MovingAi => "movingai",
            Self::Mazescope => "mazescope",
        }
    }
}

/// What a maze can be read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Text(Format),
    Image,
}

impl Form {
    pub fn all() -> impl Iterator<Item = Self> {
        Format::ALL
            .iter()
            .map(|&format| Self::Text(format))
            .chain([Self::Image])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name(),
            Self::Image => "image",
        }
    }
}

/// What the user says about a file, in place of what would be guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    pub from: Option<Form>,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub wall: String,
    pub open: String,
    pub limit: Limit,
}

/// How large a maze may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Limit {
    #[default]
    CommandLine,
    Game,
}

impl Limit {
    pub fn check(self, size: Size) -> Result<Size, String> {
        if self == Self::Game && size.area() > 4096 * 4096 {
            return Err(format!(
                "{size} is past the game's limit of 4096x4096 (16,777,216 cells); the command line takes 16384x16384"
            ));
        }
        Ok(size)
    }
}
