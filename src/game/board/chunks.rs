//! Square textures that replace the tiles of a rectangle of squares when too many are in view.
//!
//! Their number depends on the window and not on the maze. Each knows the steps for which its
//! pixels hold, and is uploaded again only when they change.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    chunk_pixels,
    repaint::PaintKey,
    textures::{Covering, Square, place_squares},
    view::{Board, LaneView},
};
use crate::{
    game::model::{Lens, Phase, Pixels},
    maze::{Cell, CellId},
    picture::Emphasis,
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (place_squares::<Chunk>, paint_chunks).chain();
    app.add_systems(Update, systems.in_set(Phase::Paint));
}

/// What a chunk was last painted for.
#[derive(Component, Default)]
pub(crate) struct Chunk {
    key: Option<PaintKey>,
    /// The current cell, if it is under this chunk.
    current: Option<CellId>,
    /// Without the glow, which matters only where it reaches.
    emphasis: Emphasis,
    steps: Range<u32>,
    way_version: u32,
    /// The glow on the cell that was visited last.
    glow: f32,
}

impl Covering for Chunk {
    const IS_FOR_SHAPES: bool = false;

    fn shown(lens: &Lens) -> Pixels {
        lens.maze().within(lens.board)
    }
}

fn current_between(view: &LaneView, first: Cell, last: Cell) -> Option<CellId> {
    view.picture.current.filter(|&id| {
        let cell = view.lens.grid.size.cell(id);
        (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col)
    })
}

fn paint_chunks(
    board: Board,
    mut chunks: Query<(&Square, &mut Chunk, &Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut pixels: Local<Vec<[u8; 4]>>,
) {
    let views = board.views();
    for (square, mut chunk, sprite) in &mut chunks {
        let view = &views[square.lane];

        let [first, last] = chunk_pixels::cells_under(view.lens, square.offset);
        let key = Some(PaintKey::of(&board, view));
        let current = current_between(view, first, last);
        let way = view.picture.timeline().map(Timeline::way);
        let emphasis = view.picture.emphasis;
        let without_glow = Emphasis {
            glow: None,
            ..emphasis
        };
        // A way that does not show changes nothing.
        let shows_way = emphasis.shows_way();
        let still_holds = chunk.key == key
            && chunk.current == current
            && chunk.emphasis == without_glow
            && chunk.glow == emphasis.glow_from(chunk.steps.start)
            && chunk.steps.contains(&view.picture.step())
            && way
                .is_none_or(|way| !shows_way || way.last_change(first, last) <= chunk.way_version);
        if still_holds {
            continue;
        }
        let steps = chunk_pixels::paint(view, board.scene.walls, square.offset, &mut pixels);
        *chunk = Chunk {
            key,
            current,
            emphasis: without_glow,
            glow: emphasis.glow_from(steps.start),
            steps,
            way_version: way.map_or(0, |way| way.version()),
        };
        let bytes = pixels.as_flattened();
        let differs = images
            .get(&sprite.image)
            .is_some_and(|image| image.data.as_deref() != Some(bytes));
        if differs && let Some(mut image) = images.get_mut(&sprite.image) {
            image.data = Some(bytes.to_vec());
        }
    }
}
