//! How far a straight scan gets from any square, laid out so that it is read by words.
//!
//! A scan stops at a wall, and at a *corner*: a cell where a side opens that could not have been
//! reached as cheaply from the cell before. All this depends on the walls alone, so a maze works it
//! out once for all its searches.

use std::{fmt, sync::OnceLock};

use super::{Cell, CellId, Direction, Directions, Marks};

pub(crate) struct Sightlines {
    /// For each cell, its diagonal moves, and the straight ways in which it has a corner in sight.
    pub(super) outlooks: Vec<u8>,
    /// For each straight direction.
    pub(super) stops: [Stops; 4],
}

impl Sightlines {
    #[inline(always)]
    pub fn diagonals(&self, cell: CellId) -> Directions {
        Directions(self.outlooks[cell.index()]).without(Directions::STRAIGHT)
    }

    /// The ways in which a straight scan from `cell` stops at a corner, and not at a wall.
    #[inline(always)]
    pub fn corners_in_sight(&self, cell: CellId) -> Directions {
        Directions(self.outlooks[cell.index()] & Directions::STRAIGHT.0)
    }

    /// The moves from `cell` to the last cell before a corner or a wall.
    #[inline(always)]
    pub fn clear_run(&self, cell: Cell, way: Direction) -> u32 {
        let stops = &self.stops[way as usize % 4];
        stops.marks.distance_to_mark(stops.place(cell))
    }
}

/// The cells that have a corner or a wall just ahead, in the order in which scans one way meet them.
pub(super) struct Stops {
    marks: Marks,
    /// The place of the top left cell in `marks`, and what a row and a column add to it, wrapping.
    origin: u32,
    row_step: u32,
    col_step: u32,
}

impl Stops {
    pub fn new(marks: Marks, row_step: u32, col_step: u32) -> Self {
        Self {
            marks,
            origin: 0,
            row_step,
            col_step,
        }
    }

    /// The same cells, for scans to the north or the west, which meet them backwards.
    pub fn reversed(mut self) -> Self {
        self.marks.reverse();
        Self {
            origin: self.marks.room() as u32 - 1 - self.origin,
            row_step: self.row_step.wrapping_neg(),
            col_step: self.col_step.wrapping_neg(),
            marks: self.marks,
        }
    }

    #[inline(always)]
    fn place(&self, cell: Cell) -> CellId {
        let by_rows = cell.row.wrapping_mul(self.row_step);
        let by_cols = cell.col.wrapping_mul(self.col_step);
        CellId(self.origin.wrapping_add(by_rows).wrapping_add(by_cols))
    }
}

/// A maze's sightlines, once a search has asked for them. Clones and comparisons ignore them.
///
/// The box keeps the maze itself free of anything that can change behind a shared reference, which
/// would slow every solver's loop.
#[derive(Default)]
pub(super) struct CachedSightlines(pub Box<OnceLock<Sightlines>>);

impl CachedSightlines {
    #[inline]
    pub fn forget(&mut self) {
        if self.0.get_mut().is_some() {
            self.clear();
        }
    }

    /// A function of its own, so that the loops that carve and read stay small.
    #[cold]
    #[inline(never)]
    fn clear(&mut self) {
        self.0.take();
    }
}

impl Clone for CachedSightlines {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for CachedSightlines {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for CachedSightlines {}

impl fmt::Debug for CachedSightlines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
