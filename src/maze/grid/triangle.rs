//! Triangles that point up and down in turn. The one at (0,0) points up.

use super::{
    Area, Point, Segment,
    tiling::{Stretch, Tiling, block_of_cells, cell_of, polygon_line},
};
use crate::maze::{
    Cell,
    Direction::{self, East, North, South, West},
    Size,
};

/// From one column to the next, which is half a side, and from one row to the next.
const SPACING: Point = Point::new(0.866_025_403_784_438_6, 1.5);

pub(super) struct Triangles;

fn points_up(cell: Cell) -> bool {
    (cell.row + cell.col).is_multiple_of(2)
}

/// The three strips of triangles that cross in a cell. A move changes exactly one, by 1.
fn strips(cell: Cell) -> [i64; 3] {
    let row = i64::from(cell.row);
    let col = i64::from(cell.col);
    [row, (col + row) / 2, (col - row + 1).div_euclid(2)]
}

impl Tiling for Triangles {
    fn sides(&self, cell: Cell) -> &'static [Direction] {
        if points_up(cell) {
            &[East, South, West]
        } else {
            &[North, East, West]
        }
    }

    fn own_sides(&self, cell: Cell) -> &'static [Direction] {
        if points_up(cell) {
            &[West]
        } else {
            &[West, North]
        }
    }

    fn moves_between(&self, one: Cell, other: Cell) -> u32 {
        let pairs = strips(one).into_iter().zip(strips(other));
        pairs.map(|(one, other)| one.abs_diff(other) as u32).sum()
    }

    fn extent(&self, size: Size) -> Point {
        Point::new((size.cols() + 1).into(), size.rows().into()) * SPACING
    }

    fn lines_to_cover(&self, extent: Point) -> [f64; 2] {
        [extent.y / SPACING.y, extent.x / SPACING.x - 1.0]
    }

    fn centre(&self, _size: Size, cell: Cell) -> Point {
        let corner = Point::new((cell.col + 1).into(), cell.row.into()) * SPACING;
        corner + Point::Y * if points_up(cell) { 1.0 } else { 0.5 }
    }

    fn line(&self, _size: Size, cell: Cell, side: Direction) -> Segment {
        let offsets = if points_up(cell) {
            [[1, 0], [2, 1], [0, 1]]
        } else {
            [[0, 0], [2, 0], [1, 1]]
        };
        let corners = offsets
            .map(|[x, y]| Point::new((cell.col + x).into(), (cell.row + y).into()) * SPACING);
        polygon_line(&corners, self.sides(cell), side)
    }

    fn cell_at(&self, _size: Size, point: Point) -> Option<Cell> {
        let corner = (point / SPACING).floor();
        let within = point / SPACING - corner;
        // One slanted side runs through this box, and the cell of its column lies right of it.
        let is_right_of_side = if (corner.x + corner.y).rem_euclid(2.0) == 0.0 {
            within.x + within.y >= 1.0
        } else {
            within.x >= within.y
        };
        cell_of(corner.y, corner.x - f64::from(!is_right_of_side))
    }

    fn stretches_in(&self, size: Size, area: Area) -> Vec<Stretch> {
        let min = area.min / SPACING - Point::X;
        let max = area.max / SPACING;
        block_of_cells(size, Area { min, max })
    }
}
