//! The scans of the present step, as lines that spread from the current cell.

use bevy::prelude::*;

use super::{
    pen::{Pen, Stroke},
    pieces::Pieces,
    stamps::Stamper,
    view::{Board, View},
};
use crate::{game::model::Phase, timeline::Ray};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_scans.in_set(Phase::Paint));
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
    let strength = timeline.look().reading * f32::from(view.lens.has_room_for_markers());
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
        let grown = view.passage().map_or(1.0, |passage| passage.ray_share(ray));
        trace(ray, grown, strength);
    }
    if let Some(passage) = view.passage() {
        for ray in Ray::all_in(passage.log_before()) {
            trace(ray, 1.0, strength * (1.0 - passage.move_share()));
        }
    }
}
