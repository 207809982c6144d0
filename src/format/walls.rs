//! Wall lists: `rows cols`, then `row col` for each solid cell.

use super::{
    DoubtTopic, Fault, Form, Format, ReadContext, ReadOptions,
    contest::Contest,
    numbers::{Notation, Pair, is_blank, pair, words},
    penalty,
    proposal::{Outcome, Proposal},
    template::{Axis, Body, Quantity, Spacing, Spelling, Template, line_end},
    unplaced::MazeWithoutEnds,
    write_walls::{LABEL, open_in_column},
};
use crate::maze::{Cell, Maze};

const FORM: Form = Form::Text(Format::Walls);

pub(super) fn is_labelled(lines: &[&str]) -> bool {
    let last = lines.iter().rfind(|line| !line.is_empty());
    last.is_some_and(|line| line.strip_prefix("# ") == Some(LABEL))
}

/// One kind of wall list.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Kind {
    base: i64,
    /// The start and the goal come before the walls.
    has_ends: bool,
}

const USUAL: Kind = Kind {
    base: 0,
    has_ends: false,
};

/// Proposes the usual kind of list, and any other that the numbers point to.
pub(super) async fn propose<'t>(lines: &[&'t str], contest: &mut Contest<'t>) {
    let context = &mut contest.context;
    let Some(first) = lines.iter().position(|line| pair(line).is_some()) else {
        return;
    };
    let is_entry = |line: &&str| {
        line.trim_start()
            .starts_with(|it: char| it.is_ascii_digit())
            || pair(line).is_some()
    };
    let listed = &lines[first..=lines.iter().rposition(is_entry).unwrap_or(first)];
    let is_comment = |line: &str| {
        ["#", "//"]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    let mut pairs = Vec::new();
    let mut strays = Vec::new();
    for &line in listed
        .iter()
        .filter(|line| !is_blank(line) && !is_comment(line))
    {
        match pair(line) {
            Some(pair) => pairs.push(pair),
            None => strays.push(line),
        }
        context.budget.spend(8).await;
    }
    let whole = context.span_of_lines(listed);
    let is_wanted = context.options.from.is_some();
    let has_other_rows = lines
        .iter()
        .filter(|line| !is_blank(line) && !is_comment(line))
        .count()
        > pairs.len() + 3;
    if pairs.is_empty()
        || (!is_wanted && (strays.len() >= pairs.len() || (pairs.len() <= 3 && has_other_rows)))
    {
        return;
    }
    if let Some(stray) = strays.first() {
        return contest
            .enter(Proposal::new(FORM, whole, Err(not_a_pair(stray))))
            .await;
    }

    let likeliest = likeliest_kind(&pairs);
    let kinds = if likeliest == USUAL || is_wanted {
        vec![USUAL]
    } else {
        vec![likeliest, USUAL]
    };
    for &kind in &kinds {
        let context = &mut contest.context;
        let header = pairs[if kind.has_ends { 2 } else { 0 }];
        let outcome = read(&pairs, kind, context);
        let mut span =
            context.span(header[1].source).end..context.span(pairs[pairs.len() - 1][1].source).end;
        if outcome.is_err() {
            span = whole.clone();
        }
        let proposal = Proposal::new(FORM, span, outcome);
        let from = ReadOptions {
            from: Some(FORM),
            ..ReadOptions::default()
        };
        contest
            .enter(match kind {
                USUAL if kinds.len() == 1 => proposal,
                USUAL => proposal
                    .costing(penalty::ODD_WALL_LIST)
                    .assuming("every pair for a wall, counted from 0", from),
                Kind { has_ends: true, .. } => proposal.assuming(
                    "the two pairs after the size for the start and the goal",
                    ReadOptions::default(),
                ),
                _ => proposal.assuming("the walls as counted from 1", ReadOptions::default()),
            })
            .await;
    }
}

fn likeliest_kind(pairs: &[Pair<'_>]) -> Kind {
    let values: Vec<[i64; 2]> = pairs
        .iter()
        .map(|pair| pair.map(|number| number.value))
        .collect();
    let [rows, cols] = values[0];
    let cells = &values[1..];
    let is_from_one = cells.iter().all(|&[row, col]| row.min(col) > 0)
        && cells.iter().any(|&[row, col]| row == rows || col == cols);
    let is_sorted =
        |cells: &[[i64; 2]]| cells.is_sorted() || cells.is_sorted_by_key(|&[row, col]| [col, row]);
    let has_ends = match cells {
        [start, goal, walls @ ..] if walls.len() > 1 && !is_sorted(cells) => {
            let apart = start[0]
                .abs_diff(goal[0])
                .saturating_add(start[1].abs_diff(goal[1]));
            let are_opposite = apart as f32 >= 0.7 * (rows as f32 + cols as f32 - 2.0);
            let are_walls_too = walls.contains(start) || walls.contains(goal);
            !are_walls_too && (are_opposite || (walls.len() > 2 && is_sorted(walls)))
        }
        _ => false,
    };
    Kind {
        base: is_from_one.into(),
        has_ends,
    }
}

fn read<'t>(pairs: &[Pair<'t>], kind: Kind, context: &mut ReadContext<'t>) -> Outcome<'t> {
    let head = pairs[0];
    let at = Some(head[0].source);
    let [rows, cols] = head.map(|number| number.value.max(0) as u64);
    let stated = context.size(rows, cols, at)?;
    let notation = Notation {
        first: Axis::Row,
        base: kind.base,
    };
    let inside = |&wall: &Pair<'t>| {
        let cell = notation
            .cell(wall)
            .filter(|it| it.row <= stated.rows() && it.col <= stated.cols());
        cell.ok_or_else(|| {
            let [row, col] = wall.map(|number| number.value);
            let culprit = wall[usize::from((0..=head[0].value).contains(&row))];
            Fault::at(
                culprit.source,
                format!("expected a wall inside the {stated} maze, found ({row},{col})"),
            )
        })
    };
    let cells = pairs[1..]
        .iter()
        .map(inside)
        .collect::<Result<Vec<Cell>, _>>()?;
    let rows = cells
        .iter()
        .map(|it| it.row + 1)
        .fold(stated.rows(), u32::max);
    let cols = cells
        .iter()
        .map(|it| it.col + 1)
        .fold(stated.cols(), u32::max);
    let size = context.size(rows.into(), cols.into(), at)?;
    if size != stated {
        context.remarks.stated_size = Some(stated);
        context.note(format!(
            "the header says {stated}, but walls lie one past it; grew the maze to {size}"
        ));
    }
    let (ends, walls) = cells.split_at(if kind.has_ends { 2 } else { 0 });
    if walls.len() == stated.cols() as usize && walls.len() > 4 && context.options.from.is_none() {
        let guess = "took it for a wall list, although its first line may count rooms and the edges between them";
        context.doubt(DoubtTopic::Walls, guess, "`--from walls` says so");
    }

    let mut unplaced = MazeWithoutEnds::new(Maze::open(size));
    for &wall in walls {
        unplaced.maze.set_solid(size.id(wall), true);
    }
    unplaced.goals_are_settled = true;
    unplaced.first_axis = Some(Axis::Row);
    if let [start, goal] = *ends {
        unplaced.start = Some(start);
        unplaced.goals = vec![goal];
    } else {
        enter_at_sides(&mut unplaced, context)?;
    }
    let gap = context.between(head[0].source, head[1].source);
    let between = pairs
        .get(1)
        .map(|wall| context.between(head[1].source, wall[0].source));
    let between = between
        .filter(|it| !it.contains(['#', '/']))
        .unwrap_or(line_end(context.text));
    let wall = Template(vec![
        (
            between.to_owned(),
            Some(Quantity::Here(Axis::Row, kind.base)),
        ),
        (gap.to_owned(), Some(Quantity::Here(Axis::Col, kind.base))),
    ]);
    let spelling = Spelling {
        wall: Some(wall),
        ..Spelling::default()
    };
    Ok((unplaced, Body::cells(Spacing::default(), spelling)))
}

/// The start is the first open cell on the left, and every open cell on the right is a goal.
fn enter_at_sides(
    unplaced: &mut MazeWithoutEnds,
    context: &mut ReadContext<'_>,
) -> Result<(), Fault<'static>> {
    let maze = &unplaced.maze;
    unplaced.start = open_in_column(maze, 0).next();
    unplaced.goals = open_in_column(maze, maze.size().cols() - 1).collect();
    unplaced.are_customary = true;
    if unplaced.start.or(context.options.start).is_none() {
        return Err(Fault::new(
            "the left column is all wall, so there is no entrance; choose a start with --start",
        ));
    }
    if unplaced.goals.is_empty() && context.options.goals.is_empty() {
        context.note("the right column is all wall, so there is no exit");
    }
    Ok(())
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
