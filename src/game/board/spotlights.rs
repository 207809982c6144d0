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
    game::model::{Highlight, Hover, Lens, Phase},
    grid::Edge,
    picture::{Marker, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_spotlights.in_set(Phase::Paint));
}

#[derive(Component, PartialEq, Eq, Hash)]
enum Spotlight {
    Cell { highlight: Highlight, nth: usize },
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
        let scripted = &board.interface.dressing.highlights;
        for &cell in &scripted.content {
            let stamp = frame_stamp(Tone::Plain, lens);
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
            let pieces = framed(highlight, &view, &mut stamper)
                .into_iter()
                .enumerate();
            wanted.extend(pieces.map(|(nth, placed)| (Spotlight::Cell { highlight, nth }, placed)));
        }
    }
    spotlights.show(wanted);
}

/// It stays large enough to find, however small the cells are.
fn frame_stamp(tone: Tone, lens: &Lens) -> Stamp {
    Stamp::new(Marker::Highlight(tone), lens.pitch.max(10.0 * lens.scale))
}

fn framed(
    Highlight { cell, tone, .. }: Highlight,
    view: &View,
    stamper: &mut Stamper,
) -> Vec<Placed> {
    let lens = view.lens;
    // A wrong answer can name a cell outside the maze, which has no outline.
    if lens.grid.is_square() || !lens.has_room_for_numbers() || !lens.grid.contains(cell) {
        let stamp = frame_stamp(tone, lens);
        return Vec::from_iter(stamper.on_cell(stamp, cell, lens, Depth::Spotlight));
    }
    let mut pen = Pen::new(view, stamper);
    pen.frame(cell, tone);
    pen.laid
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
