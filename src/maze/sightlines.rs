//! How far a straight scan gets from any square, laid out so that it is read by words.
//!
//! A scan stops at a wall, and at a *corner*: a cell where a side opens that could not have been
//! reached as cheaply from the cell before. All this depends on the walls alone, so a maze works it
//! out once for all its searches.

use std::{fmt, sync::OnceLock};

use super::{
    Cell, CellId,
    Direction::{self, East, South, West},
    Directions, Marks, Size,
};

pub(crate) struct Sightlines {
    pub(super) size: Size,
    /// For each cell, its diagonal moves, and the straight ways in which it has a corner in sight.
    pub(super) outlooks: Vec<Directions>,
    /// For each straight direction, the cells that stop a scan, in the order in which it meets them.
    pub(super) stops: [Marks; 4],
}

impl Sightlines {
    /// A cell's place in the order in which scans that go this way meet the cells.
    #[inline(always)]
    pub(super) fn place(&self, cell: Cell, way: Direction) -> CellId {
        let forwards = match way {
            East | West => cell.row * self.size.cols() + cell.col,
            _ => cell.col * self.size.rows() + cell.row,
        };
        match way {
            East | South => CellId(forwards),
            _ => CellId(self.size.last().0 - forwards),
        }
    }

    #[inline(always)]
    pub fn diagonals(&self, cell: CellId) -> Directions {
        self.outlooks[cell.index()].without(Directions::STRAIGHT)
    }

    /// Whether a straight scan from `cell` stops at a corner, and not at a wall.
    #[inline(always)]
    pub fn sees_corner(&self, cell: CellId, way: Direction) -> bool {
        self.outlooks[cell.index()].has(way)
    }

    /// The moves that a straight scan makes from a cell that is open that way.
    #[inline(always)]
    pub fn reach(&self, cell: Cell, way: Direction) -> u32 {
        self.stops[way as usize % 4].distance_to_next(self.place(cell, way))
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
