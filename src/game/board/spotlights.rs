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
    game::model::{Highlight, Hover, Lens, MarkedEdge, Phase},
    maze::grid::Point,
    picture::{Marker, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_spotlights.in_set(Phase::Paint));
}

#[derive(Component, PartialEq, Eq, Hash)]
enum Spotlight {
    Cell { highlight: Highlight, nth: usize },
    Verdict(Highlight),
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
        let scripted = &board.interface.titles.highlights;
        for &cell in &scripted.content {
            let stamp = frame_stamp(Tone::Plain, lens);
            let placed = stamper.on_cell(stamp, cell, lens, Depth::Spotlight);
            let placed = placed.and_then(|placed| placed.faded(scripted.opacity, palette));
            wanted.extend(placed.map(|placed| (Spotlight::Scripted { lane, cell }, placed)));
        }
        let mut highlights = overlay.highlights.clone();
        let is_aside = board.is_aside(lane);
        let marked = overlay.marked_edges.iter().filter(|_| !is_aside);
        let pieces = marked.flat_map(|&marked| pointed_out(marked, &view, &mut stamper));
        for (nth, mut placed) in pieces.enumerate() {
            // Where two meet, the later one lies on top.
            placed.transform.translation.z = Depth::Spotlight.z() + nth as f32 * 1e-3;
            wanted.push((Spotlight::Edge { lane, nth }, placed));
        }
        let points_at_cells = overlay.marked_edges.is_empty() && !is_aside;
        if let Some(cell) = hover
            .cell
            .filter(|&cell| points_at_cells && lens.grid.contains(cell))
        {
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
            let verdict = verdict(highlight, lens, &mut stamper);
            wanted.extend(verdict.map(|placed| (Spotlight::Verdict(highlight), placed)));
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
    // Where there is room it lies inside the cell, whose walls may be what matters.
    let inset = (2.0 * lens.wall as f64 + 9.0) * f64::from(lens.side() >= 40.0);
    Stamp::new(
        Marker::Highlight(tone),
        (lens.pitch - inset).max(10.0 * lens.scale),
    )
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

/// A tick or a cross on a corner of the frame, so that right and wrong differ by shape.
fn verdict(highlight: Highlight, lens: &Lens, stamper: &mut Stamper) -> Option<Placed> {
    let marker = match highlight.tone {
        Tone::Good => Marker::Tick,
        Tone::Bad => Marker::Cross,
        _ => return None,
    };
    let side = (lens.pitch * 0.45).clamp(16.0 * lens.scale, 34.0 * lens.scale);
    let reach = if lens.grid.is_square() { 0.33 } else { 0.3 };
    let corner = Point::new(-1.0, -1.0) * (lens.pitch * reach).max(side * 0.6);
    let pixel = lens.marker_pixel(lens.grid.centre(highlight.cell)) + corner;
    let clip = lens.clip().grown(side as i64 * i64::from(lens.is_fitted()));
    stamper.on_pixel(Stamp::new(marker, side), pixel, clip, Depth::Verdict)
}

fn pointed_out(
    MarkedEdge { edge, tone }: MarkedEdge,
    view: &View,
    stamper: &mut Stamper,
) -> Vec<Placed> {
    let lens = view.lens;
    if lens.grid.is_square() {
        let area = lens
            .wall_on(edge)
            .grown(1 + lens.wall / 3)
            .within(lens.clip());
        return vec![Placed::block(
            area,
            view.picture.palette.of(tone),
            Depth::Spotlight,
        )];
    }
    let mut pen = Pen::new(view, stamper);
    pen.point_out(edge.line, tone);
    pen.laid
}
