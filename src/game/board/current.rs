//! The cell that a run is on, the way that it faces, and the neighbours that it looks at.

use bevy::prelude::*;

use super::{
    pieces::{Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, LaneView},
};
use crate::{
    game::model::Phase,
    maze::{CellId, WalkLine, grid::Point},
    picture::Marker,
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (move_current_cell, turn_facing, glance_at_neighbours);
    app.add_systems(Update, systems.in_set(Phase::Paint));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CurrentCell {
    pub lane: usize,
    /// Whether this is the mark that fades on the cell that the run has leapt from.
    is_left_behind: bool,
}

/// The arrow on the current cell of an algorithm that walks.
#[derive(Component, PartialEq, Eq, Hash)]
struct Facing(CurrentCell);

/// A frame on a neighbour that is being tested.
#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NeighbourHighlight {
    lane: usize,
    cell: CellId,
}

/// Where the current cell's mark is, and how far it has grown.
struct Ring {
    piece: CurrentCell,
    point: Point,
    share: f32,
}

/// One ring, or two while the run leaps from one cell to another.
fn rings(board: &Board, view: &LaneView) -> Vec<Ring> {
    let Some(timeline) = view.picture.timeline() else {
        return Vec::new();
    };
    let grid = view.lens.grid;
    let cell = |id| timeline.log().cell(id);
    let lane = view.lane;
    let ring = |is_left_behind, point, share| Ring {
        piece: CurrentCell {
            lane,
            is_left_behind,
        },
        point,
        share,
    };
    let to = timeline.log().current.map(cell);
    let (from, moved) = match view.step_events() {
        Some(events) => (events.log_before().current.map(cell), events.move_share()),
        None => (None, 1.0),
    };
    let maze = view.picture.maze;
    let is_one_move = |from, to| {
        maze.move_between(grid.size.id(from), grid.size.id(to))
            .is_some()
    };
    match (from, to) {
        _ if board.overlay.hides_current => Vec::new(),
        // The ring glides to a neighbour or along a link, but never through walls to a cell further off.
        (Some(from), Some(to)) if from == to || is_one_move(from, to) => {
            let glide = WalkLine::through(maze, &[from, to]).first_part(moved.into());
            vec![ring(false, glide.tip().unwrap_or_default(), 1.0)]
        }
        _ => {
            let left = from.map(|from| ring(true, grid.centre(from), 1.0 - moved));
            let reached = to.map(|to| ring(false, grid.centre(to), moved));
            [left, reached].into_iter().flatten().collect()
        }
    }
}

/// The mark stays where a search came to nothing, and otherwise goes when the run ends.
fn strength(timeline: &Timeline) -> f32 {
    let motion_style = timeline.motion_style();
    let has_failed = timeline.found().is_none() && !timeline.is_generation();
    if has_failed {
        motion_style.ring.max(motion_style.result)
    } else {
        motion_style.ring * (1.0 - motion_style.result)
    }
}

fn on_ring(stamper: &mut Stamper, view: &LaneView, ring: &Ring, marker: Marker) -> Option<Placed> {
    let share = ring.share * strength(view.picture.timeline()?);
    let stamp = Stamp::new(marker, view.lens.marker_side());
    let placed = stamper.on_point(stamp, ring.point, view.lens)?;
    placed.appearing(share, view.picture.palette)
}

fn move_current_cell(board: Board, mut stamper: Stamper, mut pieces: Pieces<CurrentCell>) {
    for view in board.views() {
        for ring in rings(&board, &view) {
            let placed = on_ring(&mut stamper, &view, &ring, Marker::Current);
            pieces.add(ring.piece, placed);
        }
    }
    pieces.show();
}

fn turn_facing(board: Board, mut stamper: Stamper, mut arrows: Pieces<Facing>) {
    for view in board.views() {
        let timeline = view.picture.timeline();
        let Some(heading) = timeline.and_then(Timeline::facing) else {
            continue;
        };
        for ring in rings(&board, &view) {
            let marker = Marker::Heading(heading);
            let placed = on_ring(&mut stamper, &view, &ring, marker);
            arrows.add(Facing(ring.piece), placed);
        }
    }
    arrows.show();
}

fn glance_at_neighbours(
    board: Board,
    mut stamper: Stamper,
    mut glances: Pieces<NeighbourHighlight>,
) {
    for view in board.views() {
        let LaneView { lane, lens, .. } = view;
        let (Some(timeline), Some(events)) = (view.picture.timeline(), view.step_events()) else {
            continue;
        };
        if !lens.has_room_for_markers() {
            continue;
        }
        let detail = timeline.motion_style().detail;
        let stamp = Stamp::new(Marker::Glance, lens.entry_side());
        for (cell, strength) in events.glances() {
            let placed = stamper.on_cell(stamp, lens.grid.size.cell(cell), lens);
            let placed =
                placed.and_then(|placed| placed.faded(strength * detail, view.picture.palette));
            glances.add(NeighbourHighlight { lane, cell }, placed);
        }
    }
    glances.show();
}
