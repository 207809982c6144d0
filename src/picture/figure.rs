//! The few shapes that every picture is made of.

use tiny_skia::{Path, PathBuilder};

use super::Rgb;
use crate::maze::grid::{Area, Point, Segment};

/// A tile reaches this far past its outline, so that no seam shows between two.
pub(super) const TILE_OVERLAP: f64 = 0.4;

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
    /// A convex polygon.
    Polygon(Vec<Point>),
    /// A line with round ends and corners.
    Line {
        points: Vec<Point>,
        width: f64,
    },
    /// The inside of a closed outline.
    Tile(Vec<Segment>),
    /// Lines and arcs with round ends, which need not meet.
    Strokes {
        segments: Vec<Segment>,
        width: f64,
    },
    Words {
        text: String,
        outline: tiny_skia::Path,
    },
}

/// A figure in its colour.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ColouredFigure {
    pub figure: Figure,
    pub colour: Rgb,
    /// From 0 to 1.
    pub opacity: f32,
}

/// A figure as a path, for whatever draws paths.
pub(super) struct Tracing {
    pub path: Path,
    pub is_filled: bool,
    /// The width of its line, if it has one.
    pub stroke: Option<f64>,
}

impl Figure {
    /// The figure as a path, or `None` if it draws nothing.
    pub(super) fn tracing(&self) -> Option<Tracing> {
        let (path, stroke) = match self {
            Self::Block(area) => (through(&area.corners()), None),
            Self::Rounded { area, radius } => (rounded(*area, *radius), None),
            Self::Frame {
                area,
                radius,
                width,
            } => (rounded(*area, *radius), Some(*width)),
            Self::Disc { centre, radius } => (disc(*centre, *radius), None),
            Self::Polygon(corners) => (through(corners), None),
            Self::Line { points, width } => (through(points), Some(*width)),
            Self::Tile(segments) => (along(segments), Some(2.0 * TILE_OVERLAP)),
            Self::Strokes { segments, width } => (along(segments), Some(*width)),
            Self::Words { outline, .. } => (Some(outline.clone()), None),
        };
        Some(Tracing {
            path: path?,
            is_filled: stroke.is_none() || matches!(self, Self::Tile(_)),
            stroke,
        })
    }

    /// The outline of a circle.
    pub fn ring(centre: Point, radius: f64, width: f64) -> Self {
        let quarter = |way: Point| Segment {
            from: centre + way * radius,
            to: centre + way.perp() * radius,
            hub: Some(centre),
        };
        let segments = [Point::X, Point::Y, -Point::X, -Point::Y]
            .map(quarter)
            .to_vec();
        Self::Strokes { segments, width }
    }

    pub fn inked(self, colour: Rgb) -> ColouredFigure {
        ColouredFigure {
            figure: self,
            colour,
            opacity: 1.0,
        }
    }
}

impl ColouredFigure {
    /// Merges `next` into this block if it continues it to the right, and returns whether it did.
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

/// Each segment, with the point that the pen must first move to if it is not there.
pub(super) fn strokes_of(segments: &[Segment]) -> impl Iterator<Item = (Option<Point>, Segment)> {
    let ends = std::iter::once(None).chain(segments.iter().map(|segment| Some(segment.to)));
    ends.zip(segments).map(|(end, &segment)| {
        let goes_on = end.is_some_and(|end| end.distance(segment.from) < 1e-3);
        ((!goes_on).then_some(segment.from), segment)
    })
}

fn along(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (jump, segment) in strokes_of(segments) {
        if let Some(from) = jump.map(|from| from.as_vec2()) {
            path.move_to(from.x, from.y);
        }
        let to = segment.to.as_vec2();
        match segment.handles().map(|both| both.map(|it| it.as_vec2())) {
            Some([one, two]) => path.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y),
            None => path.line_to(to.x, to.y),
        }
    }
    path.finish()
}

fn disc(centre: Point, radius: f64) -> Option<Path> {
    PathBuilder::from_circle(centre.x as f32, centre.y as f32, radius as f32)
}

fn through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let first = points.first()?.as_vec2();
    path.move_to(first.x, first.y);
    for point in points.iter().map(|point| point.as_vec2()) {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn rounded(area: Area, radius: f64) -> Option<Path> {
    let [left, top] = area.min.as_vec2().to_array();
    let [right, bottom] = area.max.as_vec2().to_array();
    let radius = radius.min(area.size().min_element() / 2.0) as f32;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}
