//! The search tree: an arrow from each visited cell to the one that it was reached from.

use bevy::prelude::*;

use super::{
    pieces::{Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, LaneView},
};
use crate::{
    Cell,
    game::model::Phase,
    maze::grid::Bearing,
    picture::{CellRole, Marker},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point_to_parents.in_set(Phase::Paint));
}

#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ParentArrow {
    lane: usize,
    cell: Cell,
}

fn point_to_parents(board: Board, mut stamper: Stamper, mut arrows: Pieces<ParentArrow>) {
    if board.interface.shows_arrows {
        for view in board.detailed_views() {
            let lane = view.lane;
            for cell in view.lens.visible_cells() {
                arrows.add(ParentArrow { lane, cell }, arrow(&mut stamper, &view, cell));
            }
        }
    }
    arrows.show();
}

/// The arrow lies between the two cells, clear of the marks on them.
fn arrow(stamper: &mut Stamper, view: &LaneView, cell: Cell) -> Option<Placed> {
    let timeline = view.picture.timeline()?;
    let grid = view.lens.grid;
    let id = grid.size.id(cell);
    let share = view.visit_share(id)?;
    if view.picture.role(id) == CellRole::Path {
        return None;
    }
    let (point, way) = match timeline.way_back(id) {
        Some(back) if grid.is_square() => {
            let beside = grid.centre(cell.toward(back)?);
            (grid.centre(cell).midpoint(beside), grid.outward(cell, back))
        }
        Some(back) => (grid.edge(cell, back).middle(), grid.outward(cell, back)),
        // It came by a link, so the arrow points from its edge towards the other end.
        None => {
            let far = grid.centre(grid.size.cell(timeline.came_from(id)?));
            let way = (far - grid.centre(cell)).normalize_or_zero();
            (grid.centre(cell) + way / 2.0, way)
        }
    };
    let stamp = Stamp::new(Marker::Parent(Bearing::of(way)), view.lens.marker_side());
    let placed = stamper.on_point(stamp, point, view.lens)?;
    placed.appearing(share, view.picture.palette)
}
