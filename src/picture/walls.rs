//! Where walls stand.

use crate::maze::{Cell, CellId, Maze, grid::Edge};

/// In the order in which they cover each other at a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WallState {
    Absent,
    /// In ground that a generator has not reached, so that the carved part stands out.
    Faint,
    Standing,
}

/// Whether a wall is drawn between two neighbours. A solid cell needs none round it.
#[inline]
pub(super) fn stands_between(maze: &Maze, one: CellId, other: CellId) -> bool {
    maze.has_wall_between(one, other)
}

/// The edges of a cell that no earlier cell has. Those beside a missing cell are border too.
pub(super) fn new_edges(maze: &Maze, cell: Cell) -> impl Iterator<Item = Edge> {
    let within_mask = |edge: Edge| Edge {
        beyond: edge.beyond.filter(|&next| maze.find(next).is_some()),
        ..edge
    };
    let edges = maze.lattice().edges(cell).map(within_mask);
    edges.filter(move |edge| edge.beyond.is_none_or(|next| next > cell))
}

/// The edges of the border that a printed maze leaves open: beside the start, and beside the goal
/// if there is only one. It is entered from the left and left on the right, where it can be.
pub(super) fn doors(maze: &Maze) -> Vec<Edge> {
    let outer_edges = |cell: Cell| new_edges(maze, cell).filter(|edge| edge.beyond.is_none());
    let left_to_right = |one: &Edge, other: &Edge| {
        let [one, other] = [one.middle(), other.middle()];
        one.x.total_cmp(&other.x).then(one.y.total_cmp(&other.y))
    };
    let entrance = outer_edges(maze.start()).min_by(left_to_right);
    let lone_goal = maze
        .goals()
        .find(|&goal| maze.goals().len() == 1 && goal != maze.start());
    let exit = lone_goal.and_then(|goal| outer_edges(goal).max_by(left_to_right));
    entrance.into_iter().chain(exit).collect()
}
