//! How many moves each cell is from the start.

use std::collections::VecDeque;

use super::{CellId, Compass, Maze};

const UNREACHED: u32 = u32::MAX;

pub(crate) struct Distances {
    moves: Vec<u32>,
    pub farthest: u32,
}

impl Distances {
    pub fn from_start(maze: &Maze) -> Self {
        let mut moves = vec![UNREACHED; maze.size().area()];
        let mut farthest = 0;
        let mut waiting = VecDeque::from([maze.start_id()]);
        let compass = Compass::default();
        moves[maze.start_id().index()] = 0;
        while let Some(cell) = waiting.pop_front() {
            farthest = moves[cell.index()];
            for next in maze.neighbours(cell, compass).map(|next| next.cell()) {
                if moves[next.index()] == UNREACHED {
                    moves[next.index()] = farthest + 1;
                    waiting.push_back(next);
                }
            }
        }
        Self { moves, farthest }
    }

    #[inline]
    pub fn to(&self, cell: CellId) -> Option<u32> {
        self.moves
            .get(cell.index())
            .copied()
            .filter(|&moves| moves != UNREACHED)
    }

    /// From 0 at the start to 1 at the farthest cell.
    #[inline]
    pub fn share(&self, cell: CellId) -> Option<f32> {
        self.to(cell)
            .map(|moves| moves as f32 / self.farthest.max(1) as f32)
    }
}
