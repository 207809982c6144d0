//! Opening dead ends, which gives a maze more than one route.

use std::sync::Arc;

use super::{rng::SeededRng, tools::CarvingTools};
use crate::{
    algorithms::run::Report,
    maze::{CellId, Directions, Maze},
};

#[derive(Clone)]
pub(super) struct Loops {
    /// The dead ends in random order. Checkpoints share them.
    dead_ends: Arc<Vec<CellId>>,
    next: usize,
    to_open: usize,
}

/// The thin walls through which a dead end could be opened. Other cells have none.
fn ways_out(maze: &Maze, cell: CellId) -> Directions {
    if !maze.is_dead_end(cell) {
        return Directions::default();
    }
    let can_open = |side| maze.has_wall(cell, side) && !maze.has_tunnel_under(cell, side);
    maze.sides(cell).only(can_open)
}

impl Loops {
    pub fn new(maze: &Maze, rng: &mut SeededRng, percent: u8) -> Self {
        let mut dead_ends = Vec::new();
        if percent > 0 {
            let is_dead_end = |&cell: &CellId| !ways_out(maze, cell).is_empty();
            dead_ends.extend(maze.size().ids().filter(is_dead_end));
            rng.shuffle(&mut dead_ends);
        }
        let to_open = (dead_ends.len() as u64 * u64::from(percent.min(100))).div_ceil(100) as usize;
        Self {
            dead_ends: Arc::new(dead_ends),
            next: 0,
            to_open,
        }
    }

    pub fn is_done(&self) -> bool {
        self.to_open == 0 || self.next == self.dead_ends.len()
    }

    pub fn open_one(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        while let Some(&cell) = self.dead_ends.get(self.next) {
            self.next += 1;
            if let Some(side) = tools.rng.pick(ways_out(tools.maze, cell)) {
                // One wall can end two dead ends.
                let behind_too = !ways_out(tools.maze, tools.maze.toward(cell, side)).is_empty();
                self.to_open = self.to_open.saturating_sub(1 + usize::from(behind_too));
                tools.carve(cell, side);
                tools.report.at(cell);
                return;
            }
        }
    }
}
