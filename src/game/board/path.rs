//! Lines through cells: the way back to the start, the path, and a mode's own routes.

use bevy::prelude::*;

use super::{
    pen::{LinePen, Stroke},
    pieces::Pieces,
    stamps::Stamper,
    view::{Board, LaneView},
};
use crate::{
    Cell,
    game::model::Phase,
    maze::{CellId, WalkLine},
    picture::{CellRole, Tone},
    timeline::{StepEvents, Timeline},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_paths.in_set(Phase::Paint));
}

/// The longest way that is traced from end to end. A longer one is found from the cells in view.
const LONGEST_FOLLOWED: usize = 60_000;

const PATH: Stroke = Stroke::Bold(Tone::Path);

/// A straight stretch or a corner, numbered from the start.
#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PathPiece {
    pub lane: usize,
    pub nth: usize,
}

fn lay_paths(board: Board, mut stamper: Stamper, mut pieces: Pieces<PathPiece>) {
    for view in board.views() {
        let lane = view.lane;
        let mut pen = LinePen::new(&view, &mut stamper);
        if let Some(timeline) = view.picture.timeline() {
            trace_run(&mut pen, &view, timeline);
        }
        if lane == board.viewpoint.main_lane() {
            for route in &board.overlay.routes {
                pen.trace_walk(&route.line, Stroke::Bold(route.tone));
            }
        }
        for (nth, placed) in pen.laid.into_iter().enumerate() {
            pieces.add(PathPiece { lane, nth }, placed);
        }
    }
    pieces.show();
}

fn trace_run(pen: &mut LinePen, view: &LaneView, timeline: &Timeline) {
    let lens = view.lens;
    let motion_style = timeline.motion_style();
    let way = timeline.way().cells();
    let strength = motion_style.way * f32::from(lens.has_room_for_markers());
    let drawn = motion_style.path * f32::from(timeline.is_at_end() && view.picture.has_path_line());
    if way.is_empty() && view.step_events().is_none() || strength == 0.0 && drawn == 0.0 {
        return;
    }
    if way.len() > LONGEST_FOLLOWED {
        return trace_in_view(pen, view, timeline, strength);
    }
    match view.step_events() {
        Some(events) => trace_change(pen, view, events, way, strength),
        None if drawn < 1.0 => pen.trace_walk(&line_through(view, way), Stroke::Fine(strength)),
        None => {}
    }
    if drawn > 0.0 {
        let line = first_part(view, way, drawn);
        if drawn < 1.0
            && let Some(tip) = line.tip()
        {
            pen.spark(tip);
        }
        pen.trace_walk(&line, PATH);
    }
}

fn line_through(view: &LaneView, cells: &[CellId]) -> WalkLine {
    let maze = view.picture.maze;
    let cells: Vec<Cell> = cells.iter().map(|&id| maze.size().cell(id)).collect();
    WalkLine::through(maze, &cells)
}

fn first_part(view: &LaneView, cells: &[CellId], share: f32) -> WalkLine {
    line_through(view, cells).first_part(share.into())
}

/// The way grows or draws back with the current cell. If it moves to another branch, it fades over.
fn trace_change(
    pen: &mut LinePen,
    view: &LaneView,
    events: &StepEvents,
    way: &[CellId],
    strength: f32,
) {
    let kept = events.way_kept();
    let fork = kept.saturating_sub(1);
    let dropped = &events.way_before()[fork..];
    let gained = &way[fork..];
    let moved = events.move_share();
    pen.trace_walk(&line_through(view, &way[..kept]), Stroke::Fine(strength));
    let is_one_move = dropped.len() + gained.len() <= 3;
    for (branch, share) in [(dropped, 1.0 - moved), (gained, moved)] {
        if is_one_move {
            pen.trace_walk(&first_part(view, branch, share), Stroke::Fine(strength));
        } else {
            pen.trace_walk(&line_through(view, branch), Stroke::Fine(strength * share));
        }
    }
}

fn trace_in_view(pen: &mut LinePen, view: &LaneView, timeline: &Timeline, strength: f32) {
    let lens = view.lens;
    for cell in lens.visible_cells() {
        let id = lens.grid.size.id(cell);
        if !timeline.way().has(id) {
            continue;
        }
        let stroke = match view.picture.role(id) {
            CellRole::Path => PATH,
            _ => Stroke::Fine(strength),
        };
        for before in timeline.way_joins(id) {
            pen.trace_walk(&line_through(view, &[before, id]), stroke);
        }
    }
}
