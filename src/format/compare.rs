//! Whether two readings gave the same maze.

use crate::maze::Maze;

pub(crate) fn has_same_ends(one: &Maze, other: &Maze) -> bool {
    one.start() == other.start() && one.goal_ids() == other.goal_ids()
}

pub(super) fn has_same_walls(one: &Maze, other: &Maze) -> bool {
    let size = one.size();
    size == other.size() && size.ids().all(|cell| one.exits(cell) == other.exits(cell))
}
