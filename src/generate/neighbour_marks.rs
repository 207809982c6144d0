//! Marks that each cell's neighbours know about, so that finding the unmarked ones is one look.

use crate::maze::{CellId, Direction, Directions, Size};

const UNMARKED: u8 = 0x10;
const SIDES: u8 = 0x0f;

#[derive(Clone)]
pub(super) struct NeighbourMarks {
    /// With a spare row above and below, so that marking never has to ask where the border is.
    cells: Vec<u8>,
    cols: usize,
}

impl NeighbourMarks {
    pub fn new(size: Size) -> Self {
        let cols = size.cols() as usize;
        let area = size.area();
        let mut cells = vec![UNMARKED | SIDES; area + 2 * cols];
        for col in 0..cols {
            cells[cols + col] &= !Direction::North.bit();
            cells[area + col] &= !Direction::South.bit();
        }
        for row in cells.chunks_mut(cols) {
            row[0] &= !Direction::West.bit();
            row[cols - 1] &= !Direction::East.bit();
        }
        Self { cells, cols }
    }

    /// Marks a cell, and tells whether it was unmarked before.
    #[inline(always)]
    pub fn mark(&mut self, cell: CellId) -> bool {
        let cols = self.cols;
        let around = &mut self.cells[cell.index()..=cell.index() + 2 * cols];
        let fresh = around[cols] & UNMARKED != 0;
        if fresh {
            around[cols] &= !UNMARKED;
            around[0] &= !Direction::South.bit();
            around[2 * cols] &= !Direction::North.bit();
            around[cols - 1] &= !Direction::East.bit();
            around[cols + 1] &= !Direction::West.bit();
        }
        fresh
    }

    #[inline(always)]
    pub fn unmarked_sides(&self, cell: CellId) -> Directions {
        Directions(self.cells[cell.index() + self.cols] & SIDES)
    }

    pub fn bytes(&self) -> usize {
        self.cells.len()
    }
}
