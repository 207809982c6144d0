//! The numbers on and round a board: its rows and columns, and each entry's place in the container.

use bevy_egui::egui::{Align2, Ui, pos2};

use super::{
    areas::{position_of, rect_of},
    style::{Themed, bold, ink, plain},
};
use crate::{game::model::Lens, grid::Geometry, run::ContainerKind, timeline::Timeline};

pub(super) fn has_room_for_rulers(lens: &Lens) -> bool {
    let maze = rect_of(lens.maze(), lens);
    let board = rect_of(lens.board, lens);
    lens.is_fitted()
        && lens.side() >= 15.0
        && maze.top() - board.top() >= 13.0
        && maze.left() - board.left() >= 12.0
}

/// Numbers the rows and columns, so that a student can find a coordinate.
pub(super) fn rulers(ui: &Ui, lens: &Lens) {
    let size = lens.grid.0;
    let maze = rect_of(lens.maze(), lens);
    let colour = ink(ui.palette().backdrop.mix(ui.palette().muted, 0.8));
    let every = if lens.side() >= 20.0 { 1 } else { 5 };
    let middle = |index: u32| (index as f32 + 0.5) * lens.side() as f32;
    for col in (0..size.cols()).step_by(every) {
        let at = pos2(maze.left() + middle(col), maze.top() - 3.0);
        ui.painter()
            .text(at, Align2::CENTER_BOTTOM, col, plain(10.5), colour);
    }
    for row in (0..size.rows()).step_by(every) {
        let at = pos2(maze.left() - 6.0, maze.top() + middle(row));
        ui.painter()
            .text(at, Align2::RIGHT_CENTER, row, plain(10.5), colour);
    }
}

/// Writes on each frontier cell how soon it leaves.
pub(super) fn places(ui: &Ui, lens: &Lens, timeline: &Timeline) {
    const MOST_NUMBERED: usize = 99;
    if !lens.has_room_for_numbers() || timeline.container_kind() == ContainerKind::List {
        return;
    }
    let painter = ui.painter().with_clip_rect(rect_of(lens.clip(), lens));
    let side = (lens.entry_side() / lens.scale) as f32;
    let entries = timeline.state().container().entries(0..MOST_NUMBERED);
    for (index, entry) in entries.iter().enumerate() {
        let is_duplicate = entries[..index]
            .iter()
            .any(|earlier| earlier.cell == entry.cell);
        if timeline.is_frontier(entry.cell) && !is_duplicate {
            let centre = lens.marker_pixel(lens.grid.centre(timeline.log().cell(entry.cell)));
            let font = bold((side * if index < 9 { 0.44 } else { 0.38 }).round());
            painter.text(
                position_of(centre, lens),
                Align2::CENTER_CENTER,
                index + 1,
                font,
                ink(ui.palette().on_waiting),
            );
        }
    }
}
