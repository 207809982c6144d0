//! Writing a wall list, which is entered on the left and left on the right.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use crate::{
    maze::{Cell, Maze},
    picture::Blocks,
};

/// A comment with these words settles a file that could also be a grid two digits wide.
pub(super) const LABEL: &str = "wall list";

pub(super) fn open_in_column(maze: &Maze, col: u32) -> impl Iterator<Item = Cell> + '_ {
    (0..maze.size().rows())
        .map(move |row| Cell::new(row, col))
        .filter(|&cell| !maze.is_solid(maze.size().id(cell)))
}

/// The blocks to leave out of a closed border, since a wall list is entered and left at its sides.
pub(super) fn doors(blocks: &Blocks<'_>) -> HashSet<Cell> {
    let maze = blocks.maze;
    let right = blocks.cols() - 1;
    let door = |end: Cell, col: u32| {
        let block = blocks.place(end);
        (blocks.is_doubled() || block.col.abs_diff(col) == 1).then_some(Cell::new(block.row, col))
    };
    let is_closed = |col| blocks.is_doubled() || open_in_column(maze, col).next().is_none();
    let entrance = door(maze.start(), 0).filter(|_| is_closed(0));
    let exits = is_closed(right).then(|| maze.goals().filter_map(|goal| door(goal, right)));
    entrance
        .into_iter()
        .chain(exits.into_iter().flatten())
        .collect()
}

/// Whether a wall list of `maze` has the same start and goals.
pub(super) fn keeps_ends(blocks: &Blocks<'_>) -> bool {
    let maze = blocks.maze;
    let right = blocks.maze.size().cols() - 1;
    if blocks.is_doubled() {
        return maze.start().col == 0 && maze.goals().all(|goal| goal.col == right);
    }
    open_in_column(maze, 0).next() == Some(maze.start())
        && open_in_column(maze, right).eq(maze.goals())
}

pub(super) fn write(blocks: &Blocks<'_>, out: &mut dyn Write) -> io::Result<()> {
    let maze = blocks.maze;
    let rows = blocks.rows();
    let cols = blocks.cols();
    let doors = doors(blocks);
    writeln!(out, "{rows} {cols}")?;
    for block in (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col))) {
        let is_door = (block.col == 0 || block.col + 1 == cols) && doors.contains(&block);
        if blocks.is_wall(block) && !is_door {
            writeln!(out, "{} {}", block.row, block.col)?;
        }
    }
    if rows.min(cols) <= 2
        || (rows, cols) == (9, 9) && !maze.wall_kinds().solid && !blocks.is_doubled()
    {
        writeln!(out, "# {LABEL}")?;
    }
    Ok(())
}
