//! Square cells in rows and columns.

use super::{
    Area, Point, Segment,
    tiling::{Stretch, Tiling, block_of_cells, cell_of, polygon_line},
};
use crate::maze::{
    Cell,
    Direction::{self, East, North, South, West},
    Size,
};

pub(super) struct SquareTiling;

impl Tiling for SquareTiling {
    fn sides(&self, _cell: Cell) -> &'static [Direction] {
        &[North, East, South, West]
    }

    fn own_sides(&self, _cell: Cell) -> &'static [Direction] {
        &[North, West]
    }

    fn moves_between(&self, one: Cell, other: Cell) -> u32 {
        one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
    }

    fn extent(&self, size: Size) -> Point {
        Point::new(size.cols().into(), size.rows().into())
    }

    fn lines_to_cover(&self, extent: Point) -> [f64; 2] {
        [extent.y, extent.x]
    }

    fn centre(&self, _size: Size, cell: Cell) -> Point {
        Point::new(cell.col.into(), cell.row.into()) + 0.5
    }

    fn line(&self, size: Size, cell: Cell, side: Direction) -> Segment {
        let corners = Area::around(self.centre(size, cell), Point::ONE).corners();
        polygon_line(&corners, self.sides(cell), side)
    }

    fn cell_at(&self, _size: Size, point: Point) -> Option<Cell> {
        cell_of(point.y.floor(), point.x.floor())
    }

    fn stretches_in(&self, size: Size, area: Area) -> Vec<Stretch> {
        block_of_cells(size, area)
    }
}
