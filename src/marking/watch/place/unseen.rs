//! A blank grid for a search whose maze was not seen.

use std::sync::Arc;

use super::{Axes, Placement, lattice::corners};
use crate::{
    marking::{trace::Task, watch::infer::Candidate},
    maze::{Maze, Size},
};

/// A search that has gone further than this from the top left has no row and column in its entries.
const LONGEST_SIDE: i32 = 2000;

/// The smallest grid that holds what the search reached. It has no walls and no goal.
pub(super) fn placement(search: &Candidate, is_swapped: bool) -> Option<Placement> {
    let mut axes = Axes {
        is_swapped,
        ..Axes::default()
    };
    let reached = search.played.entries.iter().filter(|it| it.is_reached);
    let (first, last) = corners(reached.map(|it| axes.position(it.cell)))?;
    if search.is_relative {
        axes.origin = first;
    }
    let rows = last.row - axes.origin.row + 1;
    let cols = last.col - axes.origin.col + 1;
    if rows.max(cols) > LONGEST_SIDE {
        return None;
    }
    let size = Size::new(rows.try_into().ok()?, cols.try_into().ok()?).ok()?;
    let mut maze = Maze::open(size);
    let start = axes.position(search.played.start()).open_id_in(&maze)?;
    maze.place_ends(start, Vec::new());
    Some(Placement {
        maze: Arc::new(maze),
        axes,
        task: Task::Explore,
        is_clean: false,
        begins_at_start: false,
    })
}
