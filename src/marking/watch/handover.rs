//! A maze in the plain forms in which it is handed to code that Mazescope has written.

use super::WatchError;
use crate::{
    format::Format,
    maze::{CellId, Maze},
};

/// The same maze with every wall as a solid cell, which is how a program's grid holds it.
pub(super) fn as_blocks(maze: &Maze) -> Result<Maze, WatchError> {
    if !maze.is_square() || maze.has_links() || maze.lattice().has_floors() {
        return Err(WatchError::NoGrid);
    }
    if !maze.wall_kinds().thin {
        return Ok(maze.clone());
    }
    let blocks = maze.to_text(Format::Stars).parse();
    blocks.map_err(|_| WatchError::NoGrid)
}

/// The maze as a file of `#`, `.`, `S` and `E`.
pub(super) fn marked_text(maze: &Maze) -> String {
    let size = maze.size();
    let mut text = String::new();
    for id in size.ids() {
        text.push(if maze.is_solid(id) {
            '#'
        } else if id == maze.start_id() {
            'S'
        } else if maze.is_goal(id) {
            'E'
        } else {
            '.'
        });
        if size.cell(id).col + 1 == size.cols() {
            text.push('\n');
        }
    }
    text
}

/// The size, the start and the goal.
pub(super) fn head_numbers(maze: &Maze) -> [i64; 6] {
    let size = maze.size();
    let start = maze.start();
    let goal = maze.goals().next().unwrap_or(size.cell(size.last()));
    [
        size.rows(),
        size.cols(),
        start.row,
        start.col,
        goal.row,
        goal.col,
    ]
    .map(i64::from)
}

/// What the runtimes in `driver/runtime` read: the [`head_numbers`], a wall's number, and each cell's.
pub(super) fn numbers(maze: &Maze, wall: i64, number_of: impl Fn(CellId) -> i64) -> String {
    let head = head_numbers(maze).into_iter().chain([wall]);
    let all = head.chain(maze.size().ids().map(number_of));
    all.map(|it| format!("{it}\n")).collect()
}

/// As [`numbers`], with 1 for a wall and 0 for any other cell.
pub(super) fn wall_numbers(maze: &Maze) -> String {
    numbers(maze, 1, |id| i64::from(maze.is_solid(id)))
}
