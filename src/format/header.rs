//! Pairs of numbers, and the size, start and goal lines that may stand above a grid.

use std::fmt;

use super::{Context, Fault, ends::Draft};
use crate::maze::{Cell, Maze, Size};

#[derive(Clone, Copy, Debug)]
pub(super) struct Pair<'t> {
    pub source: &'t str,
    pub first: i64,
    pub second: i64,
}

impl Pair<'_> {
    pub fn cell(self) -> Option<Cell> {
        Some(Cell::new(
            self.first.try_into().ok()?,
            self.second.try_into().ok()?,
        ))
    }
}

/// The two numbers of a line such as `8 6`, `(0, 1)` or `6x6`, which may end in a comment.
pub(super) fn pair(line: &str) -> Option<Pair<'_>> {
    let is_separator = |c: char| c.is_whitespace() || ",;()[]{}\"x×".contains(c);
    let mut words = line.split(is_separator).filter(|word| !word.is_empty());
    let mut number = || {
        let word = words.next()?;
        let word = word.strip_suffix(".0").unwrap_or(word);
        let digits = word.strip_prefix('-').unwrap_or(word);
        // Longer runs of digits are the rows of a packed grid.
        ((1..=24).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| word.parse().unwrap_or(i64::MAX))
    };
    let first = number()?;
    let second = number()?;
    let ends_here = words
        .next()
        .is_none_or(|word| word.starts_with('#') || word.starts_with("//"));
    ends_here.then_some(Pair {
        source: line.trim_start(),
        first,
        second,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axes {
    RowFirst,
    ColumnFirst,
}

impl Axes {
    pub fn swapped(self) -> Self {
        if self == Self::RowFirst {
            Self::ColumnFirst
        } else {
            Self::RowFirst
        }
    }

    pub fn open_cell<'t>(self, pair: Pair<'t>, maze: &Maze) -> Result<Cell, Fault<'t>> {
        let cell = pair.cell().map(|cell| {
            if self == Self::RowFirst {
                cell
            } else {
                cell.transposed()
            }
        });
        let cell = cell.ok_or_else(|| {
            Fault::at(
                pair.source,
                format!("expected a cell of the {} grid", maze.size()),
            )
        })?;
        maze.open_cell(cell)
            .map(|_| cell)
            .map_err(|error| Fault::at(pair.source, format!("expected an open cell, but {error}")))
    }
}

impl fmt::Display for Axes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::RowFirst {
            "row then column"
        } else {
            "x then y"
        })
    }
}

/// Checks the size line against the grid, and takes the start and goal from the lines after it.
pub(super) fn apply<'t>(
    header: &[Pair<'t>],
    draft: &mut Draft,
    context: &mut Context<'_>,
) -> Result<(), Fault<'t>> {
    let size = draft.maze.size();
    let Some((&stated, ends)) = header.split_first() else {
        return Ok(());
    };
    // A size is never a cell of its own grid, so two cells are a start and a goal alone.
    let ends = if header.len() == 2 && stated.cell().is_some_and(|cell| size.contains(cell)) {
        header
    } else {
        ends
    };
    let orders = if ends.len() == header.len() {
        vec![Axes::RowFirst]
    } else {
        orders_for(stated, size, context)
    };
    let overridden = [
        context.options.start.is_some(),
        !context.options.goals.is_empty(),
    ];
    let wanted = || {
        ends.iter()
            .zip(overridden)
            .filter(|(_, overridden)| !overridden)
            .map(|(pair, _)| *pair)
    };

    let open_cell = |axes: Axes, pair: Pair<'t>| axes.open_cell(pair, &draft.maze);
    let fitting: Vec<Axes> = orders
        .iter()
        .copied()
        .filter(|&axes| wanted().all(|pair| open_cell(axes, pair).is_ok()))
        .collect();
    if let ([_, _], Some(pair)) = (
        fitting.as_slice(),
        wanted().find(|pair| pair.first != pair.second),
    ) {
        let one = open_cell(Axes::RowFirst, pair)?;
        let other = open_cell(Axes::ColumnFirst, pair)?;
        return Err(Fault::at(
            pair.source,
            format!(
                "this is {one} if it is row then column, or {other} if it is x then y; decide with --start and --goal"
            ),
        ));
    }
    let axes = *fitting.first().unwrap_or(&orders[0]);
    if axes == Axes::ColumnFirst && !ends.is_empty() {
        context.note("read the header as x then y");
    }
    let cell_of = |nth: usize| {
        ends.get(nth)
            .filter(|_| !overridden[nth])
            .map(|&pair| open_cell(axes, pair))
            .transpose()
    };
    let start = cell_of(0)?;
    let goal = cell_of(1)?;
    if start.is_some_and(|start| draft.start.is_some_and(|marked| marked != start)) {
        context.note("the header's start differs from the marked one; used the header's");
    }
    draft.axes = axes;
    draft.start = start.or(draft.start);
    draft.goals.extend(goal);
    Ok(())
}

/// The orders that the size line allows, the likelier first.
fn orders_for(stated: Pair<'_>, size: Size, context: &mut Context<'_>) -> Vec<Axes> {
    let rows = i64::from(size.rows());
    let cols = i64::from(size.cols());
    let as_rows = u8::from(stated.first == rows) + u8::from(stated.second == cols);
    let as_columns = u8::from(stated.first == cols) + u8::from(stated.second == rows);
    if as_rows.max(as_columns) < 2 {
        context.note(format!(
            "the size line says {} {}, but the grid is {size}; used the grid",
            stated.first, stated.second
        ));
    }
    match as_rows.cmp(&as_columns) {
        std::cmp::Ordering::Greater => vec![Axes::RowFirst],
        std::cmp::Ordering::Less => vec![Axes::ColumnFirst],
        std::cmp::Ordering::Equal => vec![Axes::RowFirst, Axes::ColumnFirst],
    }
}
