//! Drawing a marker's figures in a cell of any size.

use super::{ColouredFigure, Figure, Rgb};
use crate::maze::grid::{Area, Point};

/// Draws in a cell whose side is 1 and whose centre is at zero.
pub(super) struct MarkerPen {
    pub centre: Point,
    pub side: f64,
}

impl MarkerPen {
    pub fn place(&self, point: Point) -> Point {
        self.centre + point * self.side
    }

    pub fn disc(&self, radius: f64, colour: Rgb) -> ColouredFigure {
        let centre = self.centre;
        let radius = radius * self.side;
        Figure::Disc { centre, radius }.inked(colour)
    }

    pub fn rounded(&self, centre: Point, size: Point, radius: f64, colour: Rgb) -> ColouredFigure {
        let area = Area::around(self.place(centre), size * self.side);
        let radius = radius * self.side;
        Figure::Rounded { area, radius }.inked(colour)
    }

    pub fn line(&self, points: &[Point], width: f64, colour: Rgb) -> ColouredFigure {
        let points = points.iter().map(|&point| self.place(point)).collect();
        let width = width * self.side;
        Figure::Line { points, width }.inked(colour)
    }

    pub fn moved(&self, by: Point) -> Self {
        Self {
            centre: self.place(by),
            side: self.side,
        }
    }

    pub fn polygon(&self, corners: &[Point], colour: Rgb) -> ColouredFigure {
        Figure::Polygon(corners.iter().map(|&corner| self.place(corner)).collect()).inked(colour)
    }
}
