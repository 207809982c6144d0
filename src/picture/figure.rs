//! The few shapes that every picture is made of.

use super::Rgb;
use crate::grid::{Area, Point};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A rectangle with hard edges.
    Block(Area),
    Rounded {
        area: Area,
        radius: f64,
    },
    /// The outline of a rounded rectangle.
    Frame {
        area: Area,
        radius: f64,
        width: f64,
    },
    Disc {
        centre: Point,
        radius: f64,
    },
    /// It is convex.
    Polygon(Vec<Point>),
    /// With round ends and corners.
    Line {
        points: Vec<Point>,
        width: f64,
    },
    Words {
        text: String,
        outline: tiny_skia::Path,
    },
}

/// A figure in its colour.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inked {
    pub figure: Figure,
    pub colour: Rgb,
    /// From 0 to 1.
    pub opacity: f32,
}

impl Figure {
    /// The inside of an outline.
    pub fn patch(corners: &[Point]) -> Self {
        let area = Area::spanning(corners);
        let is_corner = |point: &Point| (point.cmpeq(area.min) | point.cmpeq(area.max)).all();
        if corners.len() == 4 && corners.iter().all(is_corner) {
            Self::Block(area)
        } else {
            Self::Polygon(corners.to_vec())
        }
    }

    /// A wall, which covers the corners at both its ends.
    pub fn bar(from: Point, to: Point, width: f64) -> Self {
        if from.cmpeq(to).any() {
            Self::Block(Area::spanning(&[from, to]).grown(width / 2.0))
        } else {
            Self::Line {
                points: vec![from, to],
                width,
            }
        }
    }

    pub fn inked(self, colour: Rgb) -> Inked {
        Inked {
            figure: self,
            colour,
            opacity: 1.0,
        }
    }
}

impl Inked {
    /// Takes in `next` if it is a block that goes on from this one, to the right.
    pub fn absorb(&mut self, next: &Self) -> bool {
        let (Figure::Block(area), Figure::Block(more)) = (&mut self.figure, &next.figure) else {
            return false;
        };
        let goes_on = more.min == Point::new(area.max.x, area.min.y) && more.max.y == area.max.y;
        let is_same = goes_on && self.colour == next.colour && self.opacity == next.opacity;
        if is_same {
            area.max = more.max;
        }
        is_same
    }
}
