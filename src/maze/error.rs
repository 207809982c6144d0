//! What can be wrong with a maze or a request about it.

use super::{Cell, Size};

/// A maze, or a change to one, that cannot be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// A size with no rows or no columns.
    #[error("a maze needs at least one row and one column")]
    Empty,
    /// A size past [`Size::MAX_CELLS`].
    #[error("{rows}x{cols} is past the limit of 16384x16384 (268,435,456 cells)")]
    TooLarge {
        /// The rows asked for.
        rows: u64,
        /// The columns asked for.
        cols: u64,
    },
    /// A cell that is not on the grid.
    #[error("{cell} is outside the {size} maze")]
    Outside {
        /// The cell asked for.
        cell: Cell,
        /// The size of the maze.
        size: Size,
    },
    /// A start or a goal on a solid cell.
    #[error("{0} is a wall")]
    OnWall(Cell),
    /// Text that is not a cell, a size, an order or a name.
    #[error("expected {expected}")]
    Syntax {
        /// What the text should have been.
        expected: &'static str,
    },
    /// Diagonal moves for a solver that has none.
    #[error("{0} follows passages and cannot move diagonally")]
    NoDiagonals(&'static str),
    /// An address within the rows and columns, where a mask or a circle leaves no cell.
    #[error("the maze has no cell at {0}")]
    NoCell(Cell),
    /// A setting that means nothing on this maze's grid.
    #[error("{0} is for square cells only")]
    SquareOnly(&'static str),
}
