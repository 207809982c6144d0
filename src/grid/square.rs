//! Square cells in rows and columns.

use std::ops::Range;

use super::{Area, Edge, Geometry, Point};
use crate::maze::{Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SquareGrid(pub Size);

fn top_left(cell: Cell) -> Point {
    Point::new(cell.col.into(), cell.row.into())
}

fn corners(Area { min, max }: Area) -> [Point; 4] {
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}

impl SquareGrid {
    /// The way that a move leads, as long as the move.
    pub fn offset(direction: Direction) -> Point {
        Point::new(direction.right().into(), direction.down().into())
    }

    pub fn edge(self, cell: Cell, side: Direction) -> Edge {
        let outward = Self::offset(side) / 2.0;
        let middle = self.centre(cell) + outward;
        let along = outward.perp().abs();
        Edge {
            cell,
            beyond: cell.toward(side).filter(|&next| self.0.contains(next)),
            from: middle - along,
            to: middle + along,
        }
    }

    /// The rows, and the columns, that have any part in `area`.
    pub fn lines_in(self, area: Area) -> [Range<u32>; 2] {
        let first = area.min.floor().max(Point::ZERO).as_uvec2();
        let beyond = area.max.ceil().min(self.extent()).as_uvec2();
        [first.y..beyond.y, first.x..beyond.x]
    }
}

impl Geometry for SquareGrid {
    fn extent(&self) -> Point {
        Point::new(self.0.cols().into(), self.0.rows().into())
    }

    fn centre(&self, cell: Cell) -> Point {
        top_left(cell) + 0.5
    }

    fn outline(&self, cell: Cell) -> impl AsRef<[Point]> {
        corners(Area {
            min: top_left(cell),
            max: top_left(cell) + 1.0,
        })
    }

    fn edges(&self, cell: Cell) -> impl Iterator<Item = Edge> {
        Direction::STRAIGHT
            .into_iter()
            .map(move |side| self.edge(cell, side))
    }

    fn border(&self) -> Vec<Point> {
        corners(Area {
            min: Point::ZERO,
            max: self.extent(),
        })
        .to_vec()
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        let cell = Cell::new(point.y as u32, point.x as u32);
        (point.cmpge(Point::ZERO).all() && self.0.contains(cell)).then_some(cell)
    }

    fn cells_in(&self, area: Area) -> impl Iterator<Item = Cell> {
        let [rows, cols] = self.lines_in(area);
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }
}
