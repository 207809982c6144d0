//! A search that jumps: the scans of its present step, and the jump points that it has visited.

use bevy::prelude::*;

use super::{
    pen::{Pen, Stroke},
    pieces::{Depth, Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, View},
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
    let mut wanted = Vec::new();
    for view in board.views() {
        let lane = view.lane;
        let mut pen = Pen::new(&view, &mut stamper);
        trace_scans(&mut pen, &view);
        let numbered = pen.laid.into_iter().enumerate();
        wanted.extend(numbered.map(|(nth, placed)| (ScanLine { lane, nth }, placed)));
    }
    pieces.show(wanted);
}

/// Those of the step before fade as the current cell moves on.
fn trace_scans(pen: &mut Pen, view: &View) {
    let Some(timeline) = view.picture.timeline() else {
        return;
    };
    let strength = timeline.motion_style().reading * f32::from(view.lens.has_room_for_markers());
    let mut trace = |ray: Ray, grown: f32, strength: f32| {
        let [from, end] = [ray.scan.from, ray.scan.end()].map(|cell| view.lens.grid.centre(cell));
        let stroke = if ray.scan.finds {
            Stroke::Hit(strength)
        } else {
            Stroke::Miss(strength * MISS)
        };
        pen.trace([from, from.lerp(end, grown.into())].into_iter(), stroke);
    };
    if strength == 0.0 {
        return;
    }
    for ray in Ray::all_in(timeline.log()) {
        let grown = view
            .step_events()
            .map_or(1.0, |step_events| step_events.ray_share(ray));
        trace(ray, grown, strength);
    }
    if let Some(step_events) = view.step_events() {
        for ray in Ray::all_in(step_events.log_before()) {
            trace(ray, 1.0, strength * (1.0 - step_events.move_share()));
        }
    }
}

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JumpPoint {
    lane: usize,
    cell: Cell,
}

fn mark_jump_points(board: Board, mut stamper: Stamper, mut pieces: Pieces<JumpPoint>) {
    let jumps = |view: &View| {
        let timeline = view.picture.timeline();
        timeline.is_some_and(|timeline| timeline.record().has_scans())
    };
    pieces.show(board.on_detailed_cells(jumps, |view, cell| {
        let lane = view.lane;
        Some((
            JumpPoint { lane, cell },
            jump_point(&mut stamper, view, cell)?,
        ))
    }));
}

/// The start and the goals have marks of their own.
fn jump_point(stamper: &mut Stamper, view: &View, cell: Cell) -> Option<Placed> {
    let maze = view.picture.maze;
    let id = maze.size().id(cell);
    let is_end = id == maze.start_id() || maze.is_goal(id);
    let share = view.visit_share(id).filter(|_| !is_end)?;
    let stamp = Stamp::new(Marker::JumpPoint, view.lens.marker_side());
    let placed = stamper.on_cell(stamp, cell, view.lens, Depth::JumpPoint)?;
    placed.appearing(share, view.picture.palette)
}
