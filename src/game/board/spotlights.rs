//! Frames that draw the eye: what the pointer is on, and what the mode or a script points at.

use bevy::prelude::*;

use super::{
    pen::Pen,
    pieces::{Depth, Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, View},
};
use crate::{
    Cell,
    game::model::{Highlight, Hover, Phase},
    grid::Edge,
    picture::{Marker, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_spotlights.in_set(Phase::Paint));
}

#[derive(Component, PartialEq, Eq, Hash)]
enum Spotlight {
    Cell(Highlight),
    Edge { lane: usize, nth: usize },
    Scripted { lane: usize, cell: Cell },
}

fn place_spotlights(
    board: Board,
    hover: Res<Hover>,
    mut stamper: Stamper,
    mut spotlights: Pieces<Spotlight>,
) {
    let overlay = &board.overlay;
    let mut wanted = Vec::new();
    for view in board.views() {
        let View { lane, lens, .. } = view;
        let palette = view.picture.palette;
        let side = lens.pitch.max(10.0 * lens.scale);
        let scripted = &board.interface.dressing.highlights;
        for &cell in &scripted.content {
            let stamp = Stamp::new(Marker::Highlight(Tone::Plain), side);
            let placed = stamper.on_cell(stamp, cell, lens, Depth::Spotlight);
            let placed = placed.and_then(|placed| placed.faded(scripted.opacity, palette));
            wanted.extend(placed.map(|placed| (Spotlight::Scripted { lane, cell }, placed)));
        }
        let mut highlights = overlay.highlights.clone();
        if let Some(edge) = overlay.pointed_edge {
            let pieces = pointed_out(edge, &view, &mut stamper)
                .into_iter()
                .enumerate();
            wanted.extend(pieces.map(|(nth, placed)| (Spotlight::Edge { lane, nth }, placed)));
        } else if let Some(cell) = hover.cell.filter(|&cell| lens.grid.contains(cell)) {
            // Two frames on one cell would flicker, and the mode's own says more.
            if !highlights
                .iter()
                .any(|own| own.lane == lane && own.cell == cell)
            {
                highlights.push(Highlight {
                    lane,
                    cell,
                    tone: Tone::Plain,
                });
            }
        }
        for highlight in highlights
            .into_iter()
            .filter(|highlight| highlight.lane == lane)
        {
            let stamp = Stamp::new(Marker::Highlight(highlight.tone), side);
            let placed = stamper.on_cell(stamp, highlight.cell, lens, Depth::Spotlight);
            wanted.extend(placed.map(|placed| (Spotlight::Cell(highlight), placed)));
        }
    }
    spotlights.show(wanted);
}

fn pointed_out(edge: Edge, view: &View, stamper: &mut Stamper) -> Vec<Placed> {
    let lens = view.lens;
    if lens.grid.is_square() {
        let area = lens.wall_on(edge).grown(1).within(lens.clip());
        return vec![Placed::block(
            area,
            view.picture.palette.accent,
            Depth::Spotlight,
        )];
    }
    let mut pen = Pen::new(view, stamper);
    pen.point_out(edge.line);
    pen.laid
}
