//! Numbers that only say where a cell is, as the 3 does in "Start: (3,1)" or "Path: (3,1) (2,1)".
//!
//! On small mazes such a number often equals the path's length, so it can look like a wrong length.

use super::{example::Example, list_answer::ListAnswer};
use crate::{marking::check::WrittenCell, maze::Size};

/// The ways in which one number places a cell.
const COORDINATES: [fn(WrittenCell, Size) -> i64; 4] = [
    |cell, _| cell.row,
    |cell, _| cell.col,
    // The row, counted from the bottom.
    |cell, size| (i64::from(size.rows()) - 1).saturating_sub(cell.row),
    // The cell's number, counted along the rows.
    |cell, size| {
        let cells_above = cell.row.saturating_mul(size.cols().into());
        cells_above.saturating_add(cell.col)
    },
];

/// A program counts from 0, from 1, or from inside the border.
const OFFSETS: [i64; 3] = [0, 1, -1];

/// The cells that a label may stand before: the start, the goals, and the first cell of each list.
fn labelled_cells(example: &Example<'_>, lists: &[ListAnswer]) -> Vec<WrittenCell> {
    let Example { case, section, .. } = example;
    let mut cells = vec![case.maze.start().into()];
    cells.extend(case.maze.goals().map(WrittenCell::from));
    cells.extend(lists.iter().filter_map(|it| it.first_cell(case, section)));
    cells
}

/// Whether a number is the same coordinate of a labelled cell in every output.
/// `values` has the number in each output, with that output's example.
pub(super) fn is_coordinate(values: &[(i64, &Example<'_>)], lists: &[ListAnswer]) -> bool {
    // A constant would match wherever the start is fixed, and it may be a wrong length.
    if values.iter().all(|&(value, _)| value == values[0].0) {
        return false;
    }
    let always_fits = |coordinate: fn(WrittenCell, Size) -> i64, offset: i64| {
        values.iter().all(|&(value, example)| {
            let size = example.case.maze.size();
            let mut cells = labelled_cells(example, lists).into_iter();
            cells.any(|cell| coordinate(cell, size) == value.saturating_sub(offset))
        })
    };
    let fits_with_some_offset = |coordinate| OFFSETS.iter().any(|&it| always_fits(coordinate, it));
    COORDINATES.into_iter().any(fits_with_some_offset)
}
