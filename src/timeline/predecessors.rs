//! Where a run's cells were reached from, and so the way back from the current one.

use super::Timeline;
use crate::{
    algorithms::run::{ContainerKind, Ending},
    maze::{CellId, Direction},
};

impl Timeline {
    /// The cell whose visit led to this one's.
    pub fn came_from(&self, cell: CellId) -> Option<CellId> {
        match &self.jumps {
            Some(jumps) => Some(jumps.onto(cell)?.from()),
            None => self.record.tracks.predecessor(&self.maze, cell),
        }
    }

    /// The first move back from a visited cell.
    pub fn way_back(&self, cell: CellId) -> Option<Direction> {
        let Some(jumps) = &self.jumps else {
            return self.record.tracks.way_back(cell);
        };
        let size = self.maze.size();
        let jump = jumps.onto(cell)?;
        let before = jump.cells_backwards(size).nth(1);
        (size.cell(cell)).direction_to(before.unwrap_or(size.cell(jump.from())))
    }

    /// The cells to which a cell of the way must be joined, to draw the way without following it.
    pub fn way_joins(&self, cell: CellId) -> Vec<CellId> {
        let Some(jumps) = &self.jumps else {
            return Vec::from_iter(self.came_from(cell));
        };
        // A shortest path never passes beside itself.
        let moves = self.maze.moves(cell, jumps.has_diagonals);
        let neighbours = moves.map(|side| self.maze.toward(cell, side));
        (neighbours.filter(|&next| next < cell && self.way.has(next))).collect()
    }

    pub(super) fn update_way(&mut self) {
        if let Some(jumps) = &mut self.jumps {
            let is_lost = self.live.is_over() && self.result.is_none();
            let end = if is_lost { None } else { self.log.current };
            return jumps.lead(&mut self.way, end);
        }
        let container = self.live.state().container();
        let tracks = &self.record.tracks;
        match self.live.tally().ending {
            Some(Ending::Solved { last, bridge }) => {
                self.way.follow(tracks.back_from(&self.maze, last));
                if let Some(bridge) = bridge {
                    self.way.extend(tracks.back_from(&self.maze, bridge));
                }
            }
            Some(_) => self.way.clear(),
            None if container.kind() == ContainerKind::Walk => {
                self.way.replace(container.cells(1).iter().rev().copied());
            }
            None => match self.log.current {
                Some(cell) => self.way.follow(tracks.back_from(&self.maze, cell)),
                None => self.way.clear(),
            },
        }
    }
}
