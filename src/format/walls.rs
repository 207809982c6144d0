//! Wall lists: `rows cols`, then `row col` for each solid cell.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use super::{
    Context, Fault,
    ends::Unplaced,
    fields::{is_blank, words},
    pair::{Pair, pair},
};
use crate::{
    maze::{Cell, Maze},
    picture::Blocks,
};

/// A comment with these words settles a file that could also be a grid two digits wide.
const LABEL: &str = "wall list";

/// Whether a file of number pairs is a wall list. It fails if it fits a digit grid just as well.
pub(super) fn beats_two_columns<'t>(lines: &[&'t str]) -> Result<bool, Fault<'t>> {
    let pairs = || lines.iter().filter_map(|line| pair(line));
    let Some(head) = pairs().next() else {
        return Ok(false);
    };
    let is_cell = |number: i64| matches!(number, 0..=3 | 9);
    let body = || pairs().skip(1).flat_map(|pair| [pair.first, pair.second]);
    let starts = body().filter(|&number| number == 2).count();
    if !body().all(is_cell) || starts > 1 || lines.iter().any(|line| line.contains(LABEL)) {
        return Ok(true);
    }
    let rows = pairs().count() as i64 - 1;
    let has_size_line = [(rows, 2), (2, rows)].contains(&(head.first, head.second));
    let head_is_row = [head.first, head.second]
        .iter()
        .all(|number| matches!(number, 0 | 1 | 9));
    if head.first.min(head.second) == 0 {
        return Ok(!(is_cell(head.first) && is_cell(head.second)));
    }
    let mut seen = HashSet::new();
    let is_tidy_list = pairs().skip(1).all(|wall| {
        wall.first < head.first
            && wall.second < head.second
            && seen.insert((wall.first, wall.second))
    });
    if (has_size_line || head_is_row) && is_tidy_list {
        return Err(Fault::at(
            head.source,
            "this could be a wall list or a digit grid two cells wide; decide with --from walls or --from digits",
        ));
    }
    let has_far_goal = body().any(|number| number == 9 && head.first.max(head.second) < 9);
    Ok(!(has_size_line || head_is_row || has_far_goal))
}

pub(super) async fn read<'t>(
    lines: &[&'t str],
    context: &mut Context<'_>,
) -> Result<Unplaced, Fault<'t>> {
    let first = lines.iter().position(|line| pair(line).is_some());
    let first = first.ok_or_else(|| Fault {
        at: lines.iter().copied().find(|line| !is_blank(line)),
        message: "expected the size, as two numbers: rows cols".to_owned(),
    })?;
    let starts_with_number =
        |line: &&str| line.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let last = lines
        .iter()
        .rposition(|line| starts_with_number(line) || pair(line).is_some())
        .unwrap_or(first);
    context.note_ignored(lines, first..last + 1);
    let is_comment = |line: &str| {
        ["#", "//"]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    let mut pairs = lines[first..=last]
        .iter()
        .filter(|line| !is_blank(line) && !is_comment(line))
        .map(|line| pair(line).ok_or_else(|| not_a_pair(line)));
    let head = pairs
        .next()
        .unwrap_or(Err(Fault::new("expected the size")))?;
    let length = |number: i64| u64::try_from(number).unwrap_or(0);
    let stated = context.size(length(head.first), length(head.second), Some(head.source))?;

    let inside = |wall: Pair<'t>| {
        let cell = wall
            .cell()
            .filter(|cell| cell.row <= stated.rows() && cell.col <= stated.cols());
        cell.ok_or_else(|| {
            let row_is_inside = (0..=head.first).contains(&wall.first);
            let at = if row_is_inside {
                words(wall.source).nth(1)
            } else {
                None
            };
            Fault::at(
                at.unwrap_or(wall.source),
                format!(
                    "expected a wall inside the {stated} maze, found ({},{})",
                    wall.first, wall.second
                ),
            )
        })
    };
    let mut walls: Vec<Cell> = Vec::new();
    for wall in pairs {
        walls.push(inside(wall?)?);
        context.budget.spend(8).await;
    }
    let rows = walls
        .iter()
        .map(|wall| wall.row + 1)
        .fold(stated.rows(), u32::max);
    let cols = walls
        .iter()
        .map(|wall| wall.col + 1)
        .fold(stated.cols(), u32::max);
    let size = context.size(rows.into(), cols.into(), Some(head.source))?;
    if size != stated {
        context.note(format!(
            "the header says {stated}, but walls lie one past it; grew the maze to {size}"
        ));
    }

    let mut maze = Maze::open(size);
    for wall in walls {
        maze.set_solid(size.id(wall), true);
    }
    let start = open_in_column(&maze, 0).next();
    if start.is_none() && context.options.start.is_none() {
        return Err(Fault::new(
            "the left column is all wall, so there is no entrance; choose a start with --start",
        ));
    }
    let goals: Vec<Cell> = open_in_column(&maze, cols - 1).collect();
    if goals.is_empty() && context.options.goals.is_empty() {
        context.note("the right column is all wall, so there is no exit");
    }
    Ok(Unplaced {
        start,
        goals,
        goals_are_settled: true,
        ..Unplaced::new(maze)
    })
}

fn not_a_pair(line: &str) -> Fault<'_> {
    let stray = words(line)
        .enumerate()
        .find(|(index, word)| *index >= 2 || word.parse::<i64>().is_err());
    Fault::at(
        stray.map_or(&line[line.len()..], |(_, word)| word),
        "expected a wall, as two whole numbers: row col",
    )
}

fn open_in_column(maze: &Maze, col: u32) -> impl Iterator<Item = Cell> + '_ {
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
