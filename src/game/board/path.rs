//! Lines through cells: the way back to the start, the path, and a mode's own routes.

use bevy::{
    math::{DVec2, I64Vec2},
    prelude::*,
};

use super::{
    pieces::{Depth, Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, View},
};
use crate::{
    game::model::{Lens, Phase, Pixels},
    grid::{Geometry, Point},
    picture::{Marker, Tone, route_width},
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_paths.in_set(Phase::Paint));
}

/// A longer way is found from the cells in view, instead of being followed from end to end.
const LONGEST_FOLLOWED: usize = 20_000;

/// A straight stretch or a corner, numbered from the start.
#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PathPiece {
    pub lane: usize,
    pub nth: usize,
}

fn lay_paths(board: Board, mut stamper: Stamper, mut pieces: Pieces<PathPiece>) {
    let mut wanted = Vec::new();
    for view in board.views() {
        let mut pen = Pen {
            view: &view,
            width: width_for(view.lens),
            stamper: &mut stamper,
            laid: Vec::new(),
        };
        if let Some(timeline) = view
            .picture
            .timeline()
            .filter(|_| view.lens.has_room_for_markers())
        {
            pen.trace_way(timeline);
        }
        for route in board.overlay.routes.iter().filter(|_| view.lane == 0) {
            pen.trace(route.points.iter().copied(), route.tone);
        }
        let numbered = pen.laid.into_iter().enumerate();
        wanted.extend(numbered.map(|(nth, placed)| {
            (
                PathPiece {
                    lane: view.lane,
                    nth,
                },
                placed,
            )
        }));
    }
    pieces.show(wanted);
}

/// In whole pixels, and odd or even as the corridor is, so that the line runs down its middle.
fn width_for(lens: &Lens) -> i64 {
    let wanted = route_width(lens.pitch).min(9.0 * lens.scale).max(2.0);
    let oddness = ((lens.pitch as i64 - lens.wall) & 1) as f64;
    (((wanted - oddness) / 2.0).round() * 2.0 + oddness) as i64
}

struct Pen<'a, 'w> {
    view: &'a View<'a>,
    width: i64,
    stamper: &'a mut Stamper<'w>,
    laid: Vec<Placed>,
}

impl Pen<'_, '_> {
    fn trace_way(&mut self, timeline: &Timeline) {
        let lens = self.view.lens;
        let size = lens.grid.0;
        let way = timeline.way();
        if way.cells().len() <= LONGEST_FOLLOWED {
            let points = way
                .cells()
                .iter()
                .map(|&id| lens.grid.centre(size.cell(id)));
            return self.trace(points, Tone::Path);
        }
        for cell in lens.visible_cells().filter(|&cell| way.has(size.id(cell))) {
            let back = timeline.record().tracks.way_back(size.id(cell));
            let cells = [Some(cell), back.and_then(|back| cell.toward(back))];
            self.trace(
                cells
                    .into_iter()
                    .flatten()
                    .map(|cell| lens.grid.centre(cell)),
                Tone::Path,
            );
        }
    }

    fn trace(&mut self, points: impl Iterator<Item = Point>, tone: Tone) {
        let corners = corners_of(points);
        if corners.len() < 2 {
            return;
        }
        let nibs: Vec<Pixels> = corners.into_iter().map(|corner| self.nib(corner)).collect();
        for two in nibs.windows(2) {
            if two[0].min.cmpeq(two[1].min).any() {
                self.straight(two[0], two[1], tone);
            } else {
                self.slanted(two[0].centre(), two[1].centre(), tone);
            }
        }
        if self.has_joints() {
            let depth = if tone == Tone::Path {
                Depth::PathJoint
            } else {
                Depth::WrongMove
            };
            for nib in nibs {
                let joint = self.stamper.on_pixel(
                    self.joint(tone),
                    nib.centre(),
                    self.view.lens.clip(),
                    depth,
                );
                self.laid.extend(joint);
            }
        }
    }

    /// The pixels that the line covers at a point.
    fn nib(&self, point: Point) -> Pixels {
        let min = (self.view.lens.marker_pixel(point) - self.width as f64 / 2.0)
            .round()
            .as_i64vec2();
        Pixels {
            min,
            max: min + self.width,
        }
    }

    /// A thinner line has no room to round its corners.
    fn has_joints(&self) -> bool {
        self.width > 3
    }

    fn joint(&self, tone: Tone) -> Stamp {
        Stamp::new(Marker::Joint(tone), self.width as f64)
    }

    fn straight(&mut self, from: Pixels, to: Pixels, tone: Tone) {
        let left_to_joints = if self.has_joints() { self.width / 2 } else { 0 };
        let inset = I64Vec2::from(from.min.cmpne(to.min)) * left_to_joints;
        let area = Pixels {
            min: from.min.min(to.min) + inset,
            max: from.max.max(to.max) - inset,
        };
        let shown = area.within(self.view.lens.clip());
        if !shown.is_empty() {
            self.laid.push(Placed::block(
                shown,
                self.view.picture.palette.of(tone),
                depth_of(tone),
            ));
        }
    }

    /// It is the middle column of a joint, stretched and turned, which gives it smooth edges.
    fn slanted(&mut self, from: DVec2, to: DVec2, tone: Tone) {
        let Some([from, to]) = clipped(from, to, self.view.lens.clip().grown(-self.width / 2))
        else {
            return;
        };
        let side = self.width + 2;
        let Some(image) = self.stamper.image(self.joint(tone), I64Vec2::new(1, side)) else {
            return;
        };
        let size = Vec2::new(from.distance(to) as f32, side as f32);
        let centre = from.midpoint(to).as_vec2();
        self.laid.push(Placed {
            sprite: Sprite {
                image,
                custom_size: Some(size),
                ..default()
            },
            transform: Transform::from_xyz(centre.x, -centre.y, depth_of(tone).z())
                .with_rotation(Quat::from_rotation_z(-(to - from).to_angle() as f32)),
        });
    }
}

fn depth_of(tone: Tone) -> Depth {
    if tone == Tone::Path {
        Depth::Path
    } else {
        Depth::WrongMove
    }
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
    so_far.perp_dot(next) == 0.0 && so_far.dot(next) > 0.0
}

/// The part of a slanted line that lies in `clip`.
fn clipped(from: DVec2, to: DVec2, clip: Pixels) -> Option<[DVec2; 2]> {
    let [near, far] = [clip.min, clip.max].map(|corner| (corner.as_dvec2() - from) / (to - from));
    let enters = near.min(far).max_element().max(0.0);
    let leaves = near.max(far).min_element().min(1.0);
    (enters < leaves).then(|| [from.lerp(to, enters), from.lerp(to, leaves)])
}
