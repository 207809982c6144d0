//! Frames that draw the eye: what the pointer is on, and what the mode points at.

use bevy::prelude::*;

use super::{
    pieces::{Depth, Pieces, Placed},
    stamps::{Stamp, Stamper},
    view::{Board, View},
};
use crate::{
    game::model::{Highlight, Hover, Phase},
    picture::{Marker, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_spotlights.in_set(Phase::Paint));
}

#[derive(Component, PartialEq, Eq, Hash)]
enum Spotlight {
    Cell(Highlight),
    Edge { lane: usize },
}

fn place_spotlights(
    board: Board,
    hover: Res<Hover>,
    mut stamper: Stamper,
    mut spotlights: Pieces<Spotlight>,
) {
    let overlay = &board.overlay;
    let mut wanted = Vec::new();
    for View {
        lane,
        lens,
        picture,
    } in board.views()
    {
        let mut highlights = overlay.highlights.clone();
        if let Some(edge) = overlay.pointed_edge {
            let area = lens.wall_on(edge).grown(1).within(lens.clip());
            wanted.push((
                Spotlight::Edge { lane },
                Placed::block(area, picture.palette.accent, Depth::Spotlight),
            ));
        } else if let Some(cell) = hover.cell.filter(|&cell| lens.grid.0.contains(cell)) {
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
            let stamp = Stamp::new(
                Marker::Highlight(highlight.tone),
                lens.pitch.max(10.0 * lens.scale),
            );
            let placed = stamper.on_cell(stamp, highlight.cell, lens, Depth::Spotlight);
            wanted.extend(placed.map(|placed| (Spotlight::Cell(highlight), placed)));
        }
    }
    spotlights.show(wanted);
}
