//! Writing the text formats, and saying what each one loses.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use super::{Format, ends::has_default_ends, movingai, native, write_lines, write_walls};
use crate::{
    maze::{Cell, CellId, Maze},
    picture::{Blocks, Symbols},
};

/// Writes `maze`, and returns a sentence for each thing that `format` cannot hold.
pub(crate) fn write_text(
    maze: &Maze,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<Vec<String>> {
    let blocks = Blocks::of(maze);
    let can_mark_ends = !maze.is_goal(maze.start_id()) && maze.goals().len() > 0;
    let keeps_ends = match format {
        Format::Mazescope => return native::write(maze, out).map(|()| Vec::new()),
        Format::Walls => {
            write_walls::write(&blocks, out).map(|()| write_walls::keeps_ends(&blocks))?
        }
        Format::Digits => write_digits(&blocks, out).map(|()| can_mark_ends)?,
        Format::Stars => {
            write_stars(&blocks, out).map(|()| can_mark_ends || ends_go_unsaid(&blocks))?
        }
        Format::Lines => write_lines::write(maze, out).map(|()| maze.goals().len() > 0)?,
        Format::MovingAi => movingai::write(&blocks, out).map(|()| ends_go_unsaid(&blocks))?,
    };
    let name = format.name();
    let losses = [
        (blocks.is_doubled() && format != Format::Lines)
            .then(|| format!("{name} has no thin walls, so walls become cells: coordinates and moves double")),
        (format == Format::Walls && !blocks.is_doubled() && !write_walls::doors(&blocks).is_empty())
            .then(|| format!("{name} is entered on the left and left on the right, so the border is opened there")),
        (!keeps_ends)
            .then(|| format!("{name} cannot mark this start and these goals; others will be assumed when it is read")),
        (!maze.is_plain()).then(|| format!("{name} has no mask, so the cells outside it become walls")),
        maze.has_costs().then(|| format!("{name} has no costs, so the mud is lost")),
        maze.origin().options().map(|origin| format!("{name} does not record how the maze was made: {origin}")),
    ];
    Ok(losses.into_iter().flatten().collect())
}

/// Whether the blocks are read with the right ends even without marks.
fn ends_go_unsaid(blocks: &Blocks<'_>) -> bool {
    let maze = blocks.maze;
    if !blocks.is_doubled() {
        return has_default_ends(maze);
    }
    let mut open = maze.size().ids().filter(|&cell| !maze.is_solid(cell));
    open.clone().next() == Some(maze.start_id()) && maze.goal_ids() == open.next_back().as_slice()
}

/// The cell that a block is, unless it lies between cells.
fn cell_at(blocks: &Blocks<'_>, block: Cell) -> Option<CellId> {
    blocks
        .cells(block)
        .filter(|[before, after]| before == after)
        .map(|[cell, _]| cell)
}

/// A block's digit: 9 for a goal when the start needs no mark, else 2 and 3.
pub(crate) fn digit_for(blocks: &Blocks<'_>, block: Cell) -> u8 {
    let start = blocks.place(blocks.maze.start());
    let starts_in_corner = start == Cell::default();
    match cell_at(blocks, block) {
        _ if blocks.is_wall(block) => b'1',
        Some(cell) if blocks.maze.is_goal(cell) && starts_in_corner => b'9',
        Some(cell) if blocks.maze.is_goal(cell) => b'3',
        _ if block == start && !starts_in_corner => b'2',
        _ => b'0',
    }
}

fn write_digits(blocks: &Blocks<'_>, out: &mut dyn Write) -> io::Result<()> {
    // Two spaced digits a line would look like a wall list.
    blocks.write(if blocks.cols() == 2 { "" } else { " " }, out, |block| {
        digit_for(blocks, block)
    })
}

fn write_stars(blocks: &Blocks<'_>, out: &mut dyn Write) -> io::Result<()> {
    let rows = 0..blocks.rows();
    let cols = 0..blocks.cols();
    let column_has_wall = |col| rows.clone().any(|row| blocks.is_wall(Cell::new(row, col)));
    // Spaces would be taken for blank lines, stripped blanks or spacing unless walls frame them.
    let spaces_are_safe = column_has_wall(cols.end - 1)
        && cols.clone().skip(1).step_by(2).any(column_has_wall)
        && cols.clone().step_by(2).any(column_has_wall)
        && rows
            .clone()
            .all(|row| cols.clone().any(|col| blocks.is_wall(Cell::new(row, col))));
    let maze = blocks.maze;
    let mut marks = BTreeMap::new();
    if !ends_go_unsaid(blocks) {
        marks.insert(maze.start(), b'S');
        marks.extend(maze.goals().map(|goal| (goal, b'E')));
    }
    let symbols = Symbols {
        wall: b'*',
        open: if spaces_are_safe { b' ' } else { b'.' },
    };
    blocks.write_walls(symbols, marks.into_iter(), out)
}
