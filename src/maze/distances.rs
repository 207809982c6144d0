//! How many moves each cell is from the nearest of some others.

use std::collections::VecDeque;

use super::{CellId, Maze};
use crate::support::work::Budget;

const UNREACHED: u32 = u32::MAX;

pub(crate) struct Distances {
    moves: Vec<u32>,
    pub farthest: u32,
    /// One of the cells at that distance.
    pub farthest_cell: CellId,
}

impl Distances {
    pub async fn measure(maze: &Maze, sources: &[CellId]) -> Self {
        let mut distances = Self {
            moves: vec![UNREACHED; maze.size().area()],
            farthest: 0,
            farthest_cell: CellId::FIRST,
        };
        let mut waiting = VecDeque::from_iter(sources.iter().copied());
        for source in sources {
            distances.moves[source.index()] = 0;
        }
        let mut budget = Budget::default();
        while let Some(cell) = waiting.pop_front() {
            distances.farthest = distances.moves[cell.index()];
            distances.farthest_cell = cell;
            for next in maze.open_neighbours(cell) {
                if distances.to(next).is_none() {
                    distances.moves[next.index()] = distances.farthest + 1;
                    waiting.push_back(next);
                }
            }
            budget.spend(1).await;
        }
        distances
    }

    #[inline]
    pub fn to(&self, cell: CellId) -> Option<u32> {
        let moves = self.moves.get(cell.index()).copied();
        moves.filter(|&moves| moves != UNREACHED)
    }

    /// From 0 at a source to 1 at the farthest cell.
    #[inline]
    pub fn share(&self, cell: CellId) -> Option<f32> {
        self.to(cell)
            .map(|moves| moves as f32 / self.farthest.max(1) as f32)
    }
}
