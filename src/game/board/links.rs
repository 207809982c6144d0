//! The signs on stairs, portals and pipes, and the label above each floor.

use bevy::prelude::*;

use super::{
    fog::is_clear_at,
    pieces::Pieces,
    stamps::{Stamp, Stamper},
    view::{Board, LaneView},
};
use crate::{
    game::model::Phase,
    maze::{CellId, LinkKind},
    picture::{FLOOR_LABEL_SHAPE, LinkSign, Marker},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_signs, label_floors).in_set(Phase::Paint));
}

/// With no more links than this, each sign stays large enough to find, however small the cells are.
const MOST_ENLARGED: usize = 120;

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sign {
    pub lane: usize,
    pub cell: CellId,
}

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FloorLabel {
    lane: usize,
    floor: u32,
}

/// The cells that may have a sign, and the side of a sign in pixels.
fn cells_with_signs(view: &LaneView) -> (Vec<CellId>, f64) {
    let maze = view.picture.maze;
    let lens = view.lens;
    if maze.signed_link_count() == 0 {
        (Vec::new(), 0.0)
    } else if lens.has_room_for_markers() {
        let side = if maze.signed_link_count() <= MOST_ENLARGED {
            lens.marker_side()
        } else {
            lens.entry_side()
        };
        (
            view.cells().map(|cell| maze.size().id(cell)).collect(),
            side,
        )
    } else if maze.signed_link_count() <= MOST_ENLARGED {
        let links = maze.links().filter(|link| link.kind != LinkKind::Tunnel);
        (
            links.flat_map(|link| [link.from, link.to]).collect(),
            lens.marker_side(),
        )
    } else {
        (Vec::new(), 0.0)
    }
}

fn place_signs(board: Board, mut stamper: Stamper, mut signs: Pieces<Sign>) {
    for view in board.views() {
        let maze = view.picture.maze;
        let (cells, side) = cells_with_signs(&view);
        for cell in cells {
            if let Some(sign) = LinkSign::on(maze, cell)
                && !maze.is_solid(cell)
                && is_clear_at(&board, &view, cell)
            {
                let stamp = Stamp::new(Marker::Link(sign), side);
                let placed = stamper.on_cell(stamp, maze.size().cell(cell), view.lens);
                signs.add(
                    Sign {
                        lane: view.lane,
                        cell,
                    },
                    placed,
                );
            }
        }
    }
    signs.show();
}

fn label_floors(board: Board, mut stamper: Stamper, mut labels: Pieces<FloorLabel>) {
    for LaneView { lane, lens, .. } in board.views() {
        if !lens.grid.has_floors() {
            continue;
        }
        for floor in 0..lens.grid.floors.count() {
            let room = lens.grid.floor_label_area(floor);
            let height =
                (room.size().y * lens.pitch * 0.75).clamp(12.0 * lens.scale, 26.0 * lens.scale);
            let width = (height * FLOOR_LABEL_SHAPE).min(room.size().x * lens.pitch);
            let mut pixel = lens.pixel_at(room.min.midpoint(room.max));
            pixel.y = lens.pixel_at(room.max).y - height * 0.72;
            let placed = stamper.on_pixel(
                Stamp::new(Marker::Floor(floor), width),
                pixel.round(),
                lens.clip(),
            );
            labels.add(FloorLabel { lane, floor }, placed);
        }
    }
    labels.show();
}
