//! Counting what a maze is made of.

use super::{Marks, Maze};

/// The counts, under the names and in the order in which `info --json` prints them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Census {
    pub open_cells: usize,
    /// Open cells with exactly one passage.
    pub dead_ends: usize,
    /// The passages that could be closed without cutting any cell off.
    pub loops: usize,
    /// Groups of open cells that no passage joins to each other.
    pub regions: usize,
    /// Stairs, tunnels, portals and pipes.
    pub links: usize,
}

impl Census {
    pub fn of(maze: &Maze) -> Self {
        let mut census = Self {
            links: maze.link_count(),
            ..Self::default()
        };
        let mut exits = 0;
        let mut seen = Marks::new(maze.size());
        let mut pending = std::collections::VecDeque::new();
        for first in maze.size().ids() {
            if maze.is_solid(first) || !seen.mark(first) {
                continue;
            }
            census.regions += 1;
            pending.push_back(first);
            while let Some(cell) = pending.pop_front() {
                let mut degree = 0;
                for next in maze.joined_cells(cell) {
                    degree += 1;
                    if seen.mark(next) {
                        pending.push_back(next);
                    }
                }
                census.open_cells += 1;
                census.dead_ends += usize::from(degree == 1);
                exits += degree;
            }
        }
        census.loops = exits / 2 + census.regions - census.open_cells;
        census
    }
}
