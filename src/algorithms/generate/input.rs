//! What a generator is given, and which shapes it accepts.

use std::sync::Arc;

use super::Ends;
use crate::maze::{
    Marks, Size,
    grid::{Floors, Grid, Lattice},
};

/// The shapes of maze that a generator can make.
#[derive(PartialEq, Eq)]
pub(super) enum Shapes {
    Any,
    /// Whole rows and columns of squares: no other grid, no mask and one floor.
    RowsOfSquares,
    /// The same, with solid cells for walls. No tunnel can run under those.
    SolidSquares,
}

#[derive(Clone)]
pub(super) struct GeneratorInput {
    /// Of all the floors together.
    pub size: Size,
    pub grid: Grid,
    pub floors: Floors,
    /// The cells that a mask takes away. Those that are left are one region on each floor.
    pub missing: Arc<Marks>,
    pub seed: u64,
    /// The percentage of the dead ends to open.
    pub loops: u8,
    /// The percentage of the cells to cover.
    pub mud: u8,
    /// The percentage of the possible tunnels to dig.
    pub weave: u8,
    /// The pairs of portals.
    pub portals: u8,
    pub ends: Ends,
    /// The command-line options that make this maze again. The maze keeps them as its origin.
    pub options: String,
}

impl GeneratorInput {
    pub fn lattice(&self) -> Lattice {
        Lattice {
            grid: self.grid,
            size: self.size,
            floors: self.floors,
        }
    }

    /// Whether it is for a whole rectangle of squares.
    pub fn is_rectangle(&self) -> bool {
        self.lattice().is_rectangle() && self.missing.count() == 0
    }
}
