//! Wall lists: `rows cols`, then `row col` for each solid cell.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use super::{
    DoubtTopic, Fault, Form, Format, ReadContext,
    ends::MazeWithoutEnds,
    numbers::{Pair, cell_of, is_blank, pair, words},
    proposal::Proposal,
    template::{Body, Spacing},
};
use crate::{
    maze::{Cell, Maze, Size},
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
    let body = || {
        pairs()
            .skip(1)
            .flat_map(|pair| [pair[0].value, pair[1].value])
    };
    let starts = body().filter(|&number| number == 2).count();
    if !body().all(is_cell) || starts > 1 || lines.iter().any(|line| line.contains(LABEL)) {
        return Ok(true);
    }
    let rows = pairs().count() as i64 - 1;
    let has_size_line = [(rows, 2), (2, rows)].contains(&(head[0].value, head[1].value));
    let head_is_row = [head[0].value, head[1].value]
        .iter()
        .all(|number| matches!(number, 0 | 1 | 9));
    if head[0].value.min(head[1].value) == 0 {
        return Ok(!(is_cell(head[0].value) && is_cell(head[1].value)));
    }
    let mut seen = HashSet::new();
    let is_tidy_list = pairs().skip(1).all(|wall| {
        wall[0].value < head[0].value
            && wall[1].value < head[1].value
            && seen.insert((wall[0].value, wall[1].value))
    });
    if (has_size_line || head_is_row) && is_tidy_list {
        return Err(Fault::at(
            head[0].source,
            "this could be a wall list or a digit grid two cells wide; decide with `--from walls` or `--from digits`",
        ));
    }
    let has_far_goal = body().any(|number| number == 9 && head[0].value.max(head[1].value) < 9);
    Ok(!(has_size_line || head_is_row || has_far_goal))
}

pub(super) async fn read<'t>(
    lines: &[&'t str],
    context: &mut ReadContext<'t>,
) -> Result<Proposal, Fault<'t>> {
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
    let stated = context.size(
        length(head[0].value),
        length(head[1].value),
        Some(head[0].source),
    )?;

    let inside = |wall: Pair<'t>| {
        let cell =
            cell_of(wall).filter(|cell| cell.row <= stated.rows() && cell.col <= stated.cols());
        cell.ok_or_else(|| {
            let row_is_inside = (0..=head[0].value).contains(&wall[0].value);
            Fault::at(
                wall[usize::from(row_is_inside)].source,
                format!(
                    "expected a wall inside the {stated} maze, found ({},{})",
                    wall[0].value, wall[1].value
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
    let size = context.size(rows.into(), cols.into(), Some(head[0].source))?;
    if size != stated {
        context.stated_size = Some(stated);
        context.note(format!(
            "the header says {stated}, but walls lie one past it; grew the maze to {size}"
        ));
    }

    question(&walls, stated, context);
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
    let unplaced = MazeWithoutEnds {
        start,
        goals,
        goals_are_settled: true,
        are_customary: true,
        ..MazeWithoutEnds::new(maze)
    };
    let second = lines[first + 1..].iter().find_map(|line| pair(line));
    let between_rows = second
        .map(|wall| context.between(head[1].source, wall[0].source))
        .filter(|between| !between.contains(['#', '/']));
    let spacing = Spacing::new(
        context.between(head[0].source, head[1].source),
        between_rows,
        context.text,
    );
    let end = pair(lines[last]).map_or(context.text.len(), |wall| context.span(wall[1].source).end);
    Ok(Proposal {
        form: Form::Text(Format::Walls),
        unplaced,
        body: Body::WallList(spacing),
        span: context.span(head[0].source).start..end,
    })
}

/// Other lists of pairs look much the same.
fn question(walls: &[Cell], stated: Size, context: &mut ReadContext<'_>) {
    let is_from_one = walls.iter().all(|wall| wall.row.min(wall.col) > 0)
        && walls.iter().any(|&wall| !stated.contains(wall));
    let is_sorted =
        |walls: &[Cell]| walls.is_sorted() || walls.is_sorted_by_key(|wall| wall.transposed());
    let leads_with_ends = walls.len() > 4 && !is_sorted(walls) && is_sorted(&walls[2..])
        || walls.len() > 2 && walls[..2].iter().any(|end| walls[2..].contains(end));
    let guess = if is_from_one {
        "took the walls as counted from 0, although none is in row or column 0"
    } else if leads_with_ends {
        "took the first two pairs for walls, although they may be the start and the goal"
    } else if walls.len() == stated.cols() as usize
        && walls.len() > 4
        && context.options.from.is_none()
    {
        "took it for a wall list, although its first line may count rooms and the edges between them"
    } else {
        return;
    };
    context.doubt(
        DoubtTopic::Walls,
        guess,
        "a wall list has the size, then only walls, counted from 0",
    );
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
