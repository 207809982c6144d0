//! Laying a line through cells as sprites, in whole pixels.

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};

use super::{
    pieces::{Depth, Placed, colour},
    stamps::{Stamp, Stamper},
    view::LaneView,
};
use crate::{
    Cell,
    game::model::{Lens, Pixels},
    maze::{
        LineStyle, WalkLine,
        grid::{Point, Segment},
    },
    picture::{Marker, Tone, route_width},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stroke {
    /// Broad, with round corners.
    Bold(Tone),
    /// Thin, with this much of it showing. Its pieces do not overlap, or they would show as dots.
    Fine(f32),
    /// Thin, for a scan that leads to a jump point.
    Hit(f32),
    /// A hairline, for a scan that finds nothing.
    Miss(f32),
}

impl Stroke {
    fn tone(self) -> Tone {
        match self {
            Self::Bold(tone) => tone,
            Self::Fine(_) => Tone::Path,
            Self::Hit(_) => Tone::Waiting,
            Self::Miss(_) => Tone::Plain,
        }
    }

    fn depth(self) -> Depth {
        match self {
            Self::Bold(Tone::Path) => Depth::Path,
            Self::Bold(_) => Depth::WrongMove,
            Self::Fine(_) => Depth::Way,
            Self::Hit(_) => Depth::Hit,
            Self::Miss(_) => Depth::Miss,
        }
    }

    /// In whole pixels, and odd or even as the corridor is, so that it runs down the middle.
    fn width(self, lens: &Lens) -> i64 {
        let bold = route_width(lens.pitch).min(9.0 * lens.scale);
        let wanted = match self {
            Self::Bold(_) => (bold * 1.25).max((lens.pitch / 2.5).min(2.0)),
            Self::Fine(_) | Self::Hit(_) => (bold * 0.6).max(1.5),
            Self::Miss(_) => (bold * 0.3).max(1.0),
        };
        let oddness = ((lens.pitch as i64 - lens.wall) & 1) as f64;
        (((wanted - oddness) / 2.0).round() * 2.0 + oddness).max(1.0) as i64
    }
}

/// Draws lines in one lane, and collects their sprites in `laid`.
pub(super) struct LinePen<'a, 'w> {
    view: &'a LaneView<'a>,
    stamper: &'a mut Stamper<'w>,
    stroke: Stroke,
    width: i64,
    pub laid: Vec<Placed>,
}

impl<'a, 'w> LinePen<'a, 'w> {
    pub fn new(view: &'a LaneView<'a>, stamper: &'a mut Stamper<'w>) -> Self {
        Self {
            view,
            stamper,
            stroke: Stroke::Fine(1.0),
            width: 1,
            laid: Vec::new(),
        }
    }

    pub fn trace_walk(&mut self, line: &WalkLine, stroke: Stroke) {
        for (points, style) in line.strokes() {
            if style == LineStyle::Dashed && stroke != Stroke::Fine(0.0) {
                self.stroke = stroke;
                self.width = Stroke::Fine(1.0).width(self.view.lens);
                self.trace_freely(points);
            } else {
                self.trace(points, stroke);
            }
        }
    }

    pub fn trace(&mut self, points: &[Point], stroke: Stroke) {
        if stroke == Stroke::Fine(0.0) {
            return;
        }
        self.stroke = stroke;
        self.width = stroke.width(self.view.lens);
        let corners = corners_of(points.iter().copied());
        if corners.len() < 2 {
            return;
        }
        if !self.view.lens.grid.is_square() {
            return self.trace_freely(&corners);
        }
        let nibs: Vec<Pixels> = corners.into_iter().map(|corner| self.nib(corner)).collect();
        for two in nibs.windows(2) {
            if two[0].min.cmpeq(two[1].min).any() {
                self.straight(two[0], two[1]);
            } else {
                self.slanted(two[0].centre(), two[1].centre());
            }
        }
        if self.has_joints() {
            for nib in nibs {
                self.round_off(nib.centre());
            }
        }
    }

    /// Traces without rounding to whole pixels, which would make slanted lines and arcs wobble.
    fn trace_freely(&mut self, corners: &[Point]) {
        let lens = self.view.lens;
        for two in corners.windows(2) {
            self.slanted(lens.marker_pixel(two[0]), lens.marker_pixel(two[1]));
        }
        if self.has_joints() {
            for &corner in corners {
                self.round_off(lens.marker_pixel(corner));
            }
        }
    }

    /// Highlights the wall on an edge of any shape.
    pub fn point_out(&mut self, line: Segment, tone: Tone) {
        self.stroke = Stroke::Bold(tone);
        self.width = self.view.lens.wall * 5 / 3 + 2;
        self.trace_freely(&Vec::from_iter(points_along(line)));
    }

    /// The outline of a cell of any shape, a little inside it so that its walls still show.
    pub fn frame(&mut self, cell: Cell, tone: Tone) {
        const SHARE_OF_CELL: f64 = 0.82;
        let lens = self.view.lens;
        self.stroke = Stroke::Bold(tone);
        self.width = (lens.pitch * 0.07).clamp(2.0, 5.0 * lens.scale.max(1.0)) as i64;
        let centre = lens.grid.centre(cell);
        let outline = lens
            .grid
            .edges(cell)
            .flat_map(|edge| points_along(edge.line));
        let inset = outline.map(|point| centre.lerp(point, SHARE_OF_CELL));
        self.trace_freely(&corners_of(inset));
    }

    pub fn spark(&mut self, point: Point) {
        let lens = self.view.lens;
        let stamp = Stamp::new(Marker::Spark, lens.marker_side());
        let spark = self.stamper.on_point(stamp, point, lens);
        self.laid.extend(spark);
    }

    fn lay(&mut self, placed: Placed) {
        let palette = self.view.picture.palette;
        match self.stroke {
            Stroke::Bold(_) => self.laid.push(placed),
            Stroke::Fine(share) | Stroke::Hit(share) | Stroke::Miss(share) => {
                self.laid.extend(placed.faded(share, palette));
            }
        }
    }

    fn round_off(&mut self, pixel: DVec2) {
        let clip = self.view.lens.clip();
        let joint = self.stamper.on_pixel(self.joint(), pixel, clip);
        self.laid.extend(joint);
    }

    /// The pixels that the line covers at a point.
    fn nib(&self, point: Point) -> Pixels {
        let min = self.view.lens.marker_pixel(point) - self.width as f64 / 2.0;
        Pixels::square(min.round().as_i64vec2(), self.width)
    }

    /// A thinner line has no room to round its corners.
    fn has_joints(&self) -> bool {
        self.width > 3 && matches!(self.stroke, Stroke::Bold(_))
    }

    fn joint(&self) -> Stamp {
        Stamp::new(Marker::Joint(self.stroke.tone()), self.width as f64)
    }

    /// A level or upright piece. Without joints it covers only the corner at its far end.
    fn straight(&mut self, from: Pixels, to: Pixels) {
        let along = (to.min - from.min).signum();
        let [near, far] = if self.has_joints() {
            [self.width / 2; 2]
        } else {
            [self.width, 0]
        };
        let area = Pixels {
            min: from.min.min(to.min) + along.max(I64Vec2::ZERO) * near
                - along.min(I64Vec2::ZERO) * far,
            max: from.max.max(to.max) + along.min(I64Vec2::ZERO) * near
                - along.max(I64Vec2::ZERO) * far,
        };
        let shown = area.within(self.view.lens.clip());
        if !shown.is_empty() && along != I64Vec2::ZERO {
            let fill = colour(self.view.picture.palette.of(self.stroke.tone()));
            self.lay(Placed::block(shown, fill, self.stroke.depth()));
        }
    }

    /// A piece at any angle: the middle column of a joint, stretched and turned for smooth edges.
    fn slanted(&mut self, from: DVec2, to: DVec2) {
        let clip = self.view.lens.clip().grown(-self.width / 2);
        let Some([from, to]) = clipped(from, to, clip) else {
            return;
        };
        let side = self.width + 2;
        let Some(image) = self.stamper.image(self.joint(), I64Vec2::new(1, side)) else {
            return;
        };
        let size = Vec2::new(from.distance(to) as f32, side as f32);
        let centre = from.midpoint(to).as_vec2();
        self.lay(Placed {
            sprite: Sprite {
                image,
                custom_size: Some(size),
                ..default()
            },
            transform: Transform::from_xyz(centre.x, -centre.y, self.stroke.depth().z())
                .with_rotation(Quat::from_rotation_z(-(to - from).to_angle() as f32)),
        });
    }
}

/// Both ends, and enough points between them for an arc to look round.
fn points_along(line: Segment) -> impl Iterator<Item = Point> {
    let pieces: u32 = if line.hub.is_some() { 8 } else { 1 };
    (0..=pieces).map(move |nth| line.at(f64::from(nth) / f64::from(pieces)))
}

/// The ends of a line, and the points at which it turns.
fn corners_of(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut corners: Vec<Point> = Vec::new();
    for next in points {
        match corners.as_mut_slice() {
            [.., last] if *last == next => {}
            [.., before, last] if goes_straight_on(*last - *before, next - *last) => *last = next,
            _ => corners.push(next),
        }
    }
    corners
}

fn goes_straight_on(so_far: Point, next: Point) -> bool {
    so_far.perp_dot(next).abs() < 1e-9 && so_far.dot(next) > 0.0
}

/// The part of a slanted line that lies in `clip`.
fn clipped(from: DVec2, to: DVec2, clip: Pixels) -> Option<[DVec2; 2]> {
    let near = (clip.min.as_dvec2() - from) / (to - from);
    let far = (clip.max.as_dvec2() - from) / (to - from);
    let enters = near.min(far).max_element().max(0.0);
    let leaves = near.max(far).min_element().min(1.0);
    (enters < leaves).then(|| [from.lerp(to, enters), from.lerp(to, leaves)])
}
