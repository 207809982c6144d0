//! What a generator is given, and which shapes it accepts.

use std::sync::Arc;

use super::Ends;
use crate::maze::{
    Marks, Size,
    grid::{Grid, Lattice},
};

/// The shapes of maze that a generator can make.
#[derive(PartialEq, Eq)]
pub(super) enum Shapes {
    Any,
    /// Whole rows and columns of squares: no other grid, and no mask.
    RowsOfSquares,
}

#[derive(Clone)]
pub(super) struct GeneratorInput {
    pub size: Size,
    pub grid: Grid,
    /// The cells that a mask takes away. Those that are left are one region.
    pub missing: Arc<Marks>,
    pub seed: u64,
    /// The percentage of the dead ends to open.
    pub loops: u8,
    /// The percentage of the cells to cover.
    pub mud: u8,
    pub ends: Ends,
    /// The command-line options that make this maze again. The maze keeps them as its origin.
    pub options: String,
}

impl GeneratorInput {
    pub fn lattice(&self) -> Lattice {
        Lattice {
            grid: self.grid,
            size: self.size,
        }
    }

    /// Whether it is for a whole rectangle of squares.
    pub fn is_plain(&self) -> bool {
        self.grid == Grid::Square && self.missing.count() == 0
    }
}
