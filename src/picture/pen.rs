//! Drawing a marker's figures in a cell of any size.

use tiny_skia::Transform;

use super::{
    ColouredFigure, Figure, Rgb,
    lettering::{self, Weight},
};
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

    /// Words round the centre, in a font of this `height`. They are left out if too small to read.
    pub fn words(&self, text: &str, height: f64, colour: Rgb) -> Option<ColouredFigure> {
        const LEAST_HEIGHT: f64 = 3.5;
        if height * self.side < LEAST_HEIGHT {
            return None;
        }
        let outline = lettering::outline(text, (height * self.side) as f32, Weight::Bold)?;
        let bounds = outline.bounds();
        let across = self.centre.x as f32 - bounds.left().midpoint(bounds.right());
        let down = self.centre.y as f32 - bounds.top().midpoint(bounds.bottom());
        let words = Figure::Words {
            text: text.to_owned(),
            outline: outline.transform(Transform::from_translate(across, down))?,
        };
        Some(words.inked(colour))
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
