//! What a generator works with during a step.

use super::rng::SeededRng;
use crate::{
    algorithms::run::Report,
    maze::{Arrival, CellId, Direction, Directions, Maze},
};

pub(super) struct CarvingTools<'a, R> {
    pub maze: &'a mut Maze,
    pub rng: &'a mut SeededRng,
    pub report: &'a mut R,
    /// The floor that is being carved. A generator sees only that one.
    pub floor: u32,
}

impl<R: Report> CarvingTools<'_, R> {
    /// Removes the wall on one side of `cell`, and returns the cell behind it.
    #[inline(always)]
    pub fn carve(&mut self, cell: CellId, side: Direction) -> Arrival {
        let behind = self.maze.carve(cell, side);
        self.report.worked_on_wall(cell, behind.cell());
        behind
    }

    /// Tells the screen of the neighbours that are being considered.
    #[inline]
    pub fn report_neighbours(&mut self, cell: CellId, sides: Directions) {
        if R::WANTS_LOOKED_AT {
            for side in sides {
                self.report.looked_at(self.maze.toward(cell, side));
            }
        }
    }

    /// Makes a cell part of the maze, and the current one.
    #[inline]
    pub fn visit(&mut self, arrival: Arrival) {
        self.report.visited(arrival);
        self.report.at(arrival.cell());
    }

    /// Every address of the floor, with any that a mask leaves out.
    pub fn addresses(&self) -> impl ExactSizeIterator<Item = CellId> + use<R> {
        self.maze.lattice().ids_of_floor(self.floor)
    }

    pub fn cell_count(&self) -> usize {
        self.maze.cell_count() / self.maze.lattice().floors.count() as usize
    }

    /// The start, or on a higher floor the cell above it.
    pub fn first_cell(&self) -> CellId {
        self.on_floor(self.maze.start_id().0)
    }

    fn on_floor(&self, nth: u32) -> CellId {
        CellId(self.floor * self.addresses().len() as u32 + nth)
    }

    pub fn random_cell(&mut self) -> CellId {
        let addresses = self.addresses().len() as u32;
        loop {
            let nth = self.rng.below(addresses);
            let cell = self.on_floor(nth);
            if !self.maze.is_missing(cell) {
                return cell;
            }
        }
    }
}
