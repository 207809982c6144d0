//! Whether two readings gave the same maze.

use std::collections::BTreeSet;

use crate::maze::{Link, LinkKind, Maze};

pub(crate) fn has_same_ends(one: &Maze, other: &Maze) -> bool {
    one.start() == other.start() && one.goal_ids() == other.goal_ids()
}

/// Whether the same moves are open in both, through sides and along links.
pub(crate) fn has_same_passages(one: &Maze, other: &Maze) -> bool {
    has_same_walls(one, other) && has_same_links(one, other)
}

pub(super) fn has_same_walls(one: &Maze, other: &Maze) -> bool {
    let mut cells = one.size().ids();
    one.lattice() == other.lattice() && cells.all(|cell| one.exits(cell) == other.exits(cell))
}

/// Whether their links join the same cells in the same directions, whatever they look like.
pub(super) fn has_same_links(one: &Maze, other: &Maze) -> bool {
    let moves = |maze: &Maze| {
        let move_of = |link: Link| (link.from, link.to, link.kind == LinkKind::Pipe);
        BTreeSet::from_iter(maze.links().map(move_of))
    };
    moves(one) == moves(other)
}
