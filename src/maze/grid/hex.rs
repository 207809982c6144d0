//! Hexagons that stand on a corner, with each odd row half a cell to the right.

use super::{
    Area, Crossing, Point, Segment,
    tiling::{Stretch, Tiling, block_of_cells, cell_of, polygon_line},
};
use crate::maze::{
    Cell,
    Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West},
    Size,
};

/// From a cell's centre to a corner: 1 / √3.
const RADIUS: f64 = 0.577_350_269_189_625_8;
const ROW_HEIGHT: f64 = 1.5 * RADIUS;

pub(super) struct Hexagons;

fn centre_of(row: f64, col: f64) -> Point {
    let indent = row.rem_euclid(2.0) / 2.0;
    Point::new(col + 0.5 + indent, RADIUS + row * ROW_HEIGHT)
}

impl Tiling for Hexagons {
    fn sides(&self, _cell: Cell) -> &'static [Direction] {
        &[NorthEast, East, SouthEast, SouthWest, West, NorthWest]
    }

    fn own_sides(&self, _cell: Cell) -> &'static [Direction] {
        &[West, NorthWest, NorthEast]
    }

    fn across(&self, cell: Cell, side: Direction) -> Option<Crossing> {
        let is_indented = cell.row % 2 == 1;
        let stays_in_column = side.is_diagonal() && (side.right() < 0) == is_indented;
        let right = if stays_in_column { 0 } else { side.right() };
        let row = cell.row.checked_add_signed(side.down())?;
        Some(Crossing {
            cell: Cell::new(row, cell.col.checked_add_signed(right)?),
            back: side.opposite(),
        })
    }

    fn moves_between(&self, one: Cell, other: Cell) -> u32 {
        let half_cells_across = |cell: Cell| 2 * cell.col + cell.row % 2;
        let rows = one.row.abs_diff(other.row);
        let halves = half_cells_across(one).abs_diff(half_cells_across(other));
        // Each move to another row covers half a cell sideways too.
        rows + halves.saturating_sub(rows) / 2
    }

    fn side_for_arrow(&self, _cell: Cell, arrow: Direction) -> Direction {
        match arrow {
            North => NorthEast,
            South => SouthEast,
            level => level,
        }
    }

    fn extent(&self, size: Size) -> Point {
        let indent = if size.rows() > 1 { 0.5 } else { 0.0 };
        let height = f64::from(size.rows()) * ROW_HEIGHT + RADIUS / 2.0;
        Point::new(f64::from(size.cols()) + indent, height)
    }

    fn lines_to_cover(&self, extent: Point) -> [f64; 2] {
        [(extent.y - RADIUS / 2.0) / ROW_HEIGHT, extent.x - 0.5]
    }

    fn centre(&self, _size: Size, cell: Cell) -> Point {
        centre_of(cell.row.into(), cell.col.into())
    }

    fn line(&self, size: Size, cell: Cell, side: Direction) -> Segment {
        let centre = self.centre(size, cell);
        let corners = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]]
            .map(|[x, y]| centre + Point::new(x.into(), f64::from(y) * RADIUS) / 2.0);
        polygon_line(&corners, self.sides(cell), side)
    }

    fn cell_at(&self, _size: Size, point: Point) -> Option<Cell> {
        let upper = ((point.y - RADIUS) / ROW_HEIGHT).floor();
        let col_in = |row: f64| (point.x - row.rem_euclid(2.0) / 2.0).floor();
        let distance_in = |row: f64| centre_of(row, col_in(row)).distance_squared(point);
        let row = upper + f64::from(distance_in(upper + 1.0) < distance_in(upper));
        cell_of(row, col_in(row))
    }

    fn stretches_in(&self, size: Size, area: Area) -> Vec<Stretch> {
        let spacing = Point::new(1.0, ROW_HEIGHT);
        let min = (area.min - Point::new(0.5, RADIUS / 2.0)) / spacing;
        let max = area.max / spacing;
        block_of_cells(size, Area { min, max })
    }
}
