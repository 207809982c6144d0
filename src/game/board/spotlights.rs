//! Frames that draw the eye: what the pointer is on, and what the mode or a script points at.

use bevy::prelude::*;

use super::{
    pen::LinePen,
    pieces::{Depth, Pieces, Placed, colour},
    stamps::{Stamp, Stamper},
    view::{Board, LaneView},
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
    for view in board.views() {
        let LaneView { lane, lens, .. } = view;
        let palette = view.picture.palette;
        let scripted = &board.interface.titles.highlights;
        for &cell in &scripted.content {
            let stamp = frame_stamp(Tone::Plain, lens);
            let placed = stamper.on_cell(stamp, cell, lens);
            let placed = placed.and_then(|placed| placed.faded(scripted.opacity, palette));
            spotlights.add(Spotlight::Scripted { lane, cell }, placed);
        }
        if !board.viewpoint.is_aside(lane) {
            let marked = overlay.marked_edges.iter();
            let pieces = marked.flat_map(|&edge| pointed_out(edge, &view, &mut stamper));
            for (nth, mut placed) in pieces.enumerate() {
                // Where two meet, the later one lies on top.
                placed.transform.translation.z = Depth::Spotlight.z() + nth as f32 * 1e-3;
                spotlights.add(Spotlight::Edge { lane, nth }, placed);
            }
        }
        for highlight in highlights(&board, &view, hover.cell) {
            let verdict = verdict(highlight, lens, &mut stamper);
            spotlights.add(Spotlight::Verdict(highlight), verdict);
            let frame = framed(highlight, &view, &mut stamper);
            for (nth, placed) in frame.into_iter().enumerate() {
                spotlights.add(Spotlight::Cell { highlight, nth }, placed);
            }
        }
    }
    spotlights.show();
}

/// The mode's highlights in one lane, and one on the cell under the pointer.
fn highlights(board: &Board, view: &LaneView, hovered: Option<Cell>) -> Vec<Highlight> {
    let lane = view.lane;
    let mut highlights = board.overlay.highlights.clone();
    highlights.retain(|highlight| highlight.lane == lane);
    if let Some(cell) = hovered
        && board.overlay.marked_edges.is_empty()
        && !board.viewpoint.is_aside(lane)
        && view.lens.grid.contains(cell)
        // Two frames on one cell would flicker, so the mode's own highlight wins.
        && highlights.iter().all(|own| own.cell != cell)
    {
        let tone = Tone::Plain;
        highlights.push(Highlight { lane, cell, tone });
    }
    highlights
}

/// A frame that stays large enough to find, however small the cells are.
fn frame_stamp(tone: Tone, lens: &Lens) -> Stamp {
    // Where there is room it lies inside the cell, whose walls may be what matters.
    let mut side = lens.pitch;
    if lens.side() >= 40.0 {
        side -= 2.0 * lens.wall as f64 + 9.0;
    }
    Stamp::new(Marker::Highlight(tone), side.max(10.0 * lens.scale))
}

fn framed(highlight: Highlight, view: &LaneView, stamper: &mut Stamper) -> Vec<Placed> {
    let Highlight { cell, tone, .. } = highlight;
    let lens = view.lens;
    // A wrong answer can name a cell outside the maze, which has no outline.
    if lens.grid.is_square() || !lens.has_room_for_numbers() || !lens.grid.contains(cell) {
        let stamp = frame_stamp(tone, lens);
        return Vec::from_iter(stamper.on_cell(stamp, cell, lens));
    }
    let mut pen = LinePen::new(view, stamper);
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
    let overhang = if lens.is_fitted() { side as i64 } else { 0 };
    let clip = lens.clip().grown(overhang);
    stamper.on_pixel(Stamp::new(marker, side), pixel, clip)
}

fn pointed_out(marked: MarkedEdge, view: &LaneView, stamper: &mut Stamper) -> Vec<Placed> {
    let MarkedEdge { edge, tone } = marked;
    let lens = view.lens;
    if lens.grid.is_square() {
        let area = lens.wall_on(edge).grown(1 + lens.wall / 3);
        let fill = colour(view.picture.palette.of(tone));
        let area = area.within(lens.clip());
        return vec![Placed::block(area, fill, Depth::Spotlight)];
    }
    let mut pen = LinePen::new(view, stamper);
    pen.point_out(edge.line, tone);
    pen.laid
}
