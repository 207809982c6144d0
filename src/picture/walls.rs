//! Where walls stand.

use crate::maze::{Cell, Maze, grid::Edge};

/// What stands on an edge. At a corner, a later state covers an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WallState {
    Absent,
    /// In ground that a generator has not reached, so that the carved part stands out.
    Faint,
    Standing,
}

/// The edges of a cell that no earlier cell has. An edge beside a missing cell counts as border.
pub(crate) fn new_edges(maze: &Maze, cell: Cell) -> impl Iterator<Item = Edge> {
    let within_mask = |edge: Edge| Edge {
        beyond: edge.beyond.filter(|&next| maze.find(next).is_some()),
        ..edge
    };
    let edges = maze.lattice().edges(cell).map(within_mask);
    edges.filter(move |edge| edge.beyond.is_none_or(|next| next > cell))
}

/// The edges of the border that a printed maze leaves open: beside the start, and beside the goal
/// if there is only one. The entrance is as far left, and the exit as far right, as can be.
pub(super) fn doors(maze: &Maze) -> Vec<Edge> {
    let outer_edges = |cell: Cell| new_edges(maze, cell).filter(|edge| edge.beyond.is_none());
    let left_to_right = |one: &Edge, other: &Edge| {
        let (one, other) = (one.middle(), other.middle());
        one.x.total_cmp(&other.x).then(one.y.total_cmp(&other.y))
    };
    let mut doors = Vec::from_iter(outer_edges(maze.start()).min_by(left_to_right));
    if maze.goals().len() == 1
        && let Some(goal) = maze.goals().find(|&goal| goal != maze.start())
    {
        doors.extend(outer_edges(goal).max_by(left_to_right));
    }
    doors
}
