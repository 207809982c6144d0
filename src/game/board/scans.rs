//! A search that jumps: the scans of its present step, and the jump points that it has visited.

use bevy::prelude::*;

use super::{
    pen::{LinePen, Stroke},
    pieces::{Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, LaneView},
};
use crate::{Cell, game::model::Phase, picture::Marker, timeline::Ray};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_scans, mark_jump_points).in_set(Phase::Paint));
}

/// How much of a scan that finds nothing shows.
const MISS: f32 = 0.5;

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ScanLine {
    lane: usize,
    nth: usize,
}

fn lay_scans(board: Board, mut stamper: Stamper, mut pieces: Pieces<ScanLine>) {
    for view in board.views() {
        let lane = view.lane;
        let mut pen = LinePen::new(&view, &mut stamper);
        trace_scans(&mut pen, &view);
        for (nth, placed) in pen.laid.into_iter().enumerate() {
            pieces.add(ScanLine { lane, nth }, placed);
        }
    }
    pieces.show();
}

/// The scans of this step grow, and those of the step before fade as the current cell moves on.
fn trace_scans(pen: &mut LinePen, view: &LaneView) {
    let Some(timeline) = view.picture.timeline() else {
        return;
    };
    let strength = timeline.motion_style().reading * f32::from(view.lens.has_room_for_markers());
    let mut trace = |ray: Ray, grown: f32, strength: f32| {
        let from = view.lens.grid.centre(ray.scan.from);
        let end = view.lens.grid.centre(ray.scan.end());
        let stroke = if ray.scan.finds {
            Stroke::Hit(strength)
        } else {
            Stroke::Miss(strength * MISS)
        };
        pen.trace(&[from, from.lerp(end, grown.into())], stroke);
    };
    if strength == 0.0 {
        return;
    }
    for ray in Ray::all_in(timeline.log()) {
        let grown = view
            .step_events()
            .map_or(1.0, |events| events.ray_share(ray));
        trace(ray, grown, strength);
    }
    if let Some(events) = view.step_events() {
        for ray in Ray::all_in(events.log_before()) {
            trace(ray, 1.0, strength * (1.0 - events.move_share()));
        }
    }
}

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JumpPoint {
    lane: usize,
    cell: Cell,
}

fn mark_jump_points(board: Board, mut stamper: Stamper, mut pieces: Pieces<JumpPoint>) {
    for view in board.detailed_views() {
        let lane = view.lane;
        let timeline = view.picture.timeline();
        if timeline.is_some_and(|timeline| timeline.record().has_scans()) {
            for cell in view.lens.visible_cells() {
                let placed = jump_point(&mut stamper, &view, cell);
                pieces.add(JumpPoint { lane, cell }, placed);
            }
        }
    }
    pieces.show();
}

fn jump_point(stamper: &mut Stamper, view: &LaneView, cell: Cell) -> Option<Placed> {
    let maze = view.picture.maze;
    let id = maze.size().id(cell);
    // The start and the goals have marks of their own.
    if id == maze.start_id() || maze.is_goal(id) {
        return None;
    }
    let share = view.visit_share(id)?;
    let stamp = Stamp::new(Marker::JumpPoint, view.lens.marker_side());
    let placed = stamper.on_cell(stamp, cell, view.lens)?;
    placed.appearing(share, view.picture.palette)
}
