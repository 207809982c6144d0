//! The shapes that cells come in.

use crate::maze::{Size, by_name};

/// The shape of a maze's cells. On each, a cell's address is a row and a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// Four neighbours a cell.
    #[default]
    Square,
    /// Hexagons, with each odd row half a cell to the right.
    Hex,
    /// A triangle points up if its row and column add up to an even number.
    Triangle,
    /// Rings round one cell. A row is a ring, and its columns count clockwise from the top.
    Circle,
}

impl Grid {
    /// Every one, the square first.
    pub const ALL: &[Self] = &[Self::Square, Self::Hex, Self::Triangle, Self::Circle];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
            Self::Circle => "circle",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Square => "Squares",
            Self::Hex => "Hexagons",
            Self::Triangle => "Triangles",
            Self::Circle => "Circle",
        }
    }

    /// The order in which a solver tries a cell's neighbours, unless `--order` says otherwise.
    pub(crate) fn order_in_words(self) -> &'static str {
        match self {
            Self::Square => "north, south, east, west",
            Self::Hex => "east, west, north-east, north-west, south-east, south-west",
            Self::Triangle => "north or south, east, west",
            Self::Circle => "inward, clockwise, anticlockwise, outward (the lower column first)",
        }
    }

    /// A size as `--size` takes it.
    pub(crate) fn size_in_words(self, size: Size) -> String {
        match self {
            Self::Circle => size.rows().to_string(),
            _ => size.to_string(),
        }
    }
}

by_name!(Grid, "square, hex, triangle or circle");
