//! The trait that each shape of cell implements. `Lattice` checks the bottom and right borders for it.

use std::ops::Range;

use super::{Area, Point, Segment};
use crate::maze::{Cell, Direction, Size};

/// Where one side of a cell leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    pub cell: Cell,
    /// The side of that cell that leads back.
    pub back: Direction,
}

/// Neighbours in one row.
pub(super) struct Stretch {
    pub row: u32,
    pub cols: Range<u32>,
}

pub(super) trait Tiling {
    /// The sides of a cell, clockwise.
    fn sides(&self, cell: Cell) -> &'static [Direction];

    /// Those of its sides, three at most, that no neighbour counts as its own too.
    fn own_sides(&self, cell: Cell) -> &'static [Direction];

    /// Where a side leads. By default, one row or column that way.
    fn across(&self, cell: Cell, side: Direction) -> Option<Crossing> {
        Some(Crossing {
            cell: cell.toward(side)?,
            back: side.opposite(),
        })
    }

    /// The fewest moves between two cells if there are no walls.
    fn moves_between(&self, one: Cell, other: Cell) -> u32;

    /// The side that an arrow key stands for, to a cursor that goes by rows and columns.
    fn side_for_arrow(&self, _cell: Cell, arrow: Direction) -> Direction {
        arrow
    }

    fn side_name(&self, _cell: Cell, side: Direction) -> &'static str {
        side.name()
    }

    /// The far corner of the whole maze, whose near corner is at zero.
    fn extent(&self, size: Size) -> Point;

    /// The rows and columns, not yet whole, that reach this far.
    fn lines_to_cover(&self, extent: Point) -> [f64; 2];

    fn centre(&self, size: Size, cell: Cell) -> Point;

    /// The line along one side, going clockwise round the cell.
    fn line(&self, size: Size, cell: Cell, side: Direction) -> Segment;

    fn cell_at(&self, size: Size, point: Point) -> Option<Cell>;

    /// The cells that have any part in `area`, and perhaps some beside those, in reading order.
    fn stretches_in(&self, size: Size, area: Area) -> Vec<Stretch>;
}

/// The cell at a row and a column that are whole numbers, unless either is negative.
pub(super) fn cell_of(row: f64, col: f64) -> Option<Cell> {
    (row >= 0.0 && col >= 0.0).then(|| Cell::new(row as u32, col as u32))
}

/// The cells in `area`, which is measured in rows and columns.
pub(super) fn block_of_cells(size: Size, area: Area) -> Vec<Stretch> {
    let first = area.min.floor().as_uvec2();
    let beyond = area.max.ceil().as_uvec2();
    let cols = first.x..beyond.x.min(size.cols());
    let stretch = |row| Stretch {
        row,
        cols: cols.clone(),
    };
    (first.y..beyond.y.min(size.rows())).map(stretch).collect()
}

/// The line along `side`, where each of `sides` begins at the corner with the same index.
pub(super) fn polygon_line(corners: &[Point], sides: &[Direction], side: Direction) -> Segment {
    let nth = sides.iter().position(|&each| each == side).unwrap_or(0);
    Segment::straight(corners[nth], corners[(nth + 1) % corners.len()])
}
