//! What a shape of cell must tell for its mazes to be drawn and pointed at.

use crate::maze::Cell;

/// A place on the plane: x to the right and y down. In a maze, a cell is about 1 across.
pub(crate) type Point = glam::DVec2;

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub fn around(centre: Point, size: Point) -> Self {
        Self {
            min: centre - size / 2.0,
            max: centre + size / 2.0,
        }
    }

    /// The smallest that holds all of `points`.
    pub fn spanning(points: &[Point]) -> Self {
        let first = points.first().copied().unwrap_or_default();
        Self {
            min: points.iter().copied().fold(first, Point::min),
            max: points.iter().copied().fold(first, Point::max),
        }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn grown(self, by: f64) -> Self {
        Self {
            min: self.min - by,
            max: self.max + by,
        }
    }
}

/// One side of a cell, where a wall may stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub cell: Cell,
    /// The cell on its other side. The border has none.
    pub beyond: Option<Cell>,
    pub from: Point,
    pub to: Point,
}

impl Edge {
    pub fn middle(self) -> Point {
        self.from.midpoint(self.to)
    }

    /// The two cells that it parts, from the earlier one's side only, so that a walk over every
    /// cell's edges meets each pair once.
    pub fn parted_cells(self) -> Option<[Cell; 2]> {
        let beyond = self.beyond.filter(|&beyond| self.cell < beyond)?;
        Some([self.cell, beyond])
    }
}

pub(crate) trait Geometry {
    /// The far corner of the whole maze, whose near corner is at zero.
    fn extent(&self) -> Point;

    fn centre(&self, cell: Cell) -> Point;

    /// A cell's corners, in order round it.
    fn outline(&self, cell: Cell) -> impl AsRef<[Point]>;

    fn edges(&self, cell: Cell) -> impl Iterator<Item = Edge>;

    /// The corners of the whole maze, in order round it.
    fn border(&self) -> Vec<Point>;

    fn cell_at(&self, point: Point) -> Option<Cell>;

    /// The cells that have any part in `area`, in reading order.
    fn cells_in(&self, area: Area) -> impl Iterator<Item = Cell>;
}
