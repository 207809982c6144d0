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

    pub fn random_cell(&mut self) -> CellId {
        loop {
            let cell = CellId(self.rng.below(self.maze.size().area() as u32));
            if !self.maze.is_missing(cell) {
                return cell;
            }
        }
    }
}
