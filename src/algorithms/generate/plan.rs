//! What a generator is asked.

use std::sync::Arc;

use super::Ends;
use crate::maze::{
    Marks, Size,
    grid::{Grid, Lattice},
};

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
    /// How to ask for this maze again, which it will remember.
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
