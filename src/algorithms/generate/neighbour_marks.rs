//! Marks from which a cell's unmarked neighbours can be read in one byte.

use crate::maze::{CellId, Direction, Directions, Marks, Maze, Size};

/// Marks that can tell which neighbours are still without one.
pub(super) trait UnmarkedSides: Clone + Send + Sync + 'static {
    /// Marks a cell. Returns whether it was unmarked before, and its sides with an unmarked neighbour.
    fn mark_and_look_around(&mut self, cell: CellId, maze: &Maze) -> (bool, Directions);
    fn bytes(&self) -> usize;
}

/// On any grid, by asking each neighbour.
impl UnmarkedSides for Marks {
    fn mark_and_look_around(&mut self, cell: CellId, maze: &Maze) -> (bool, Directions) {
        let sides = maze.unmarked_sides(cell, self);
        (self.mark(cell), sides)
    }

    fn bytes(&self) -> usize {
        Marks::bytes(self)
    }
}

const UNMARKED: u8 = 0x10;
const SIDES: u8 = 0x0f;

/// For a whole rectangle of squares.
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
}

impl UnmarkedSides for NeighbourMarks {
    #[inline(always)]
    fn mark_and_look_around(&mut self, cell: CellId, _maze: &Maze) -> (bool, Directions) {
        let cols = self.cols;
        let cells = self.cells.as_mut_slice();
        let here = cell.index() + cols;
        let byte = cells[here];
        let is_new = byte & UNMARKED != 0;
        if is_new {
            cells[here] = byte & !UNMARKED;
            cells[here - cols] &= !Direction::South.bit();
            cells[here + cols] &= !Direction::North.bit();
            cells[here - 1] &= !Direction::East.bit();
            cells[here + 1] &= !Direction::West.bit();
        }
        (is_new, Directions(byte & SIDES))
    }

    fn bytes(&self) -> usize {
        self.cells.len()
    }
}
