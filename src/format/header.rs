//! The size, start and goal lines that may stand above a grid.

use super::{
    Context, Fault,
    ends::Unplaced,
    pair::{Axes, Pair, pair},
    rows::{Grade, Row},
};
use crate::maze::Size;

/// Checks the size line against the grid, and takes the start and goal from the lines after it.
pub(super) fn apply<'t>(
    header: &[Pair<'t>],
    unplaced: &mut Unplaced,
    context: &mut Context<'_>,
) -> Result<(), Fault<'t>> {
    let size = unplaced.maze.size();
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

    let open_cell = |axes: Axes, pair: Pair<'t>| axes.open_cell(pair, &unplaced.maze);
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
    if start.is_some_and(|start| unplaced.start.is_some_and(|marked| marked != start)) {
        context.note("the header's start differs from the marked one; used the header's");
    }
    unplaced.axes = axes;
    unplaced.start = start.or(unplaced.start);
    unplaced.goals.extend(goal);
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

/// Takes the size, start and goal lines off the top.
pub(super) fn take<'t>(rows: &mut Vec<&Row<'t>>) -> Vec<Pair<'t>> {
    let filled: Vec<&Row<'t>> = rows
        .iter()
        .copied()
        .filter(|row| row.grade != Grade::Blank)
        .collect();
    let pairs: Vec<Pair<'t>> = filled
        .iter()
        .map_while(|row| pair(row.source))
        .take(4)
        .collect();
    let (header, taken) = if filled.iter().all(|row| row.grade == Grade::Pair) {
        // The rows of a grid two digits wide are pairs too.
        let is_size = |size: &Pair<'_>| {
            size.first.min(size.second) > 0
                && [size.first, size.second].contains(&2)
                && size.first.saturating_add(size.second) == filled.len() as i64 + 1
        };
        let header = Vec::from_iter(pairs.first().copied().filter(is_size));
        (header.clone(), header.len())
    } else if pairs.is_empty() {
        let widest = filled.iter().map(|row| row.width()).max().unwrap_or(0);
        let is_length = |row: &&&Row<'_>| {
            row.width() < widest
                && row.source.trim().parse().is_ok_and(|n: usize| {
                    n > 0
                        && [
                            filled.len() - 1,
                            filled.len().saturating_sub(2),
                            widest,
                            widest.div_ceil(2),
                        ]
                        .contains(&n)
                })
        };
        (pairs, filled.iter().take(2).take_while(is_length).count())
    } else {
        let header = pairs[..pairs.len().min(3)].to_vec();
        (header.clone(), header.len())
    };
    let first = rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.grade != Grade::Blank)
        .nth(taken)
        .map_or(0, |(index, _)| index);
    rows.drain(..first);
    header
}
