//! Drawing a marker's figures in a cell of any size.

use super::{Figure, Inked, Rgb};
use crate::maze::grid::{Area, Point};

/// Draws in a cell whose side is 1 and whose centre is at zero.
pub(super) struct Pen {
    pub centre: Point,
    pub side: f64,
}

impl Pen {
    pub fn place(&self, point: Point) -> Point {
        self.centre + point * self.side
    }

    pub fn disc(&self, radius: f64, colour: Rgb) -> Inked {
        Figure::Disc {
            centre: self.centre,
            radius: radius * self.side,
        }
        .inked(colour)
    }

    pub fn rounded(&self, centre: Point, size: Point, radius: f64) -> Figure {
        Figure::Rounded {
            area: Area::around(self.place(centre), size * self.side),
            radius: radius * self.side,
        }
    }

    pub fn line(&self, points: &[Point], width: f64, colour: Rgb) -> Inked {
        Figure::Line {
            points: points.iter().map(|&point| self.place(point)).collect(),
            width: width * self.side,
        }
        .inked(colour)
    }

    pub fn moved(&self, by: Point) -> Self {
        Self {
            centre: self.place(by),
            side: self.side,
        }
    }

    pub fn polygon(&self, corners: &[Point], colour: Rgb) -> Inked {
        Figure::Polygon(corners.iter().map(|&corner| self.place(corner)).collect()).inked(colour)
    }
}
