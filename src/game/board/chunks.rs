//! Square textures that replace the tiles of a rectangle of squares when too many are in view.
//!
//! Their number depends on the window and not on the maze. Each knows the steps for which its
//! pixels hold, and is uploaded again only when they change.

use std::{collections::HashSet, ops::Range};

use bevy::{math::I64Vec2, prelude::*};

use super::{
    chunk_pixels,
    pieces::{Depth, Placed},
    textures::{SIDE, spawn_squares, squares_over},
    view::{Board, LaneView},
};
use crate::{
    game::model::{Phase, Pixels},
    maze::{Cell, CellId},
    picture::{Emphasis, Palette},
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (chunks_in_view.pipe(spawn_squares), paint_chunks).chain();
    app.add_systems(Update, systems.in_set(Phase::Paint));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Painted)]
pub(crate) struct Chunk {
    pub lane: usize,
    /// Its top left pixel, counted from the maze's.
    pub offset: I64Vec2,
}

/// What a chunk's pixels depend on, apart from the step and the way.
#[derive(Clone, Copy, PartialEq)]
struct PaintKey {
    edition: u64,
    pitch: f64,
    wall: i64,
    palette: &'static Palette,
    is_over: bool,
    is_unstarted: bool,
    has_heat: bool,
    trodden: Option<u64>,
    /// The current cell, if it is under this chunk.
    current: Option<CellId>,
    /// Without the glow, which matters only where it reaches.
    emphasis: Emphasis,
}

impl PaintKey {
    fn of(board: &Board, view: &LaneView, [first, last]: [Cell; 2]) -> Self {
        let is_under = |&id: &CellId| {
            let cell = view.lens.grid.size.cell(id);
            (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col)
        };
        Self {
            edition: board.scene.edition,
            pitch: view.lens.pitch,
            wall: view.lens.wall,
            palette: view.picture.palette,
            is_over: view.picture.timeline().is_some_and(Timeline::is_at_end),
            is_unstarted: view.picture.step() == 0,
            has_heat: view.picture.heat.is_some(),
            trodden: board.footprints().map(|footprints| footprints.count),
            current: view.picture.current.filter(is_under),
            emphasis: Emphasis {
                glow: None,
                ..view.picture.emphasis
            },
        }
    }
}

#[derive(Component, Default)]
struct Painted {
    key: Option<PaintKey>,
    steps: Range<u32>,
    way_version: u32,
    /// The glow on the cell that was visited last.
    glow: f32,
}

fn chunks_in_view(board: Board) -> HashSet<Chunk> {
    let mut chunks = HashSet::new();
    if !board.uses_tiles() && !board.is_shaped() {
        for (lane, lens) in board.lenses().iter().enumerate() {
            let shown = lens.maze().within(lens.board);
            chunks.extend(squares_over(shown, lens).map(|offset| Chunk { lane, offset }));
        }
    }
    chunks
}

fn paint_chunks(
    board: Board,
    mut chunks: Query<(&Chunk, &mut Painted, &mut Sprite, &mut Transform)>,
    mut images: ResMut<Assets<Image>>,
    mut pixels: Local<Vec<[u8; 4]>>,
) {
    let views = board.views();
    for (chunk, mut painted, mut sprite, mut transform) in &mut chunks {
        let view = &views[chunk.lane];
        let area = Pixels::square(view.lens.origin + chunk.offset, SIDE);
        let clip = view.lens.maze().within(view.lens.board);
        Placed::image(sprite.image.clone(), area, clip, Depth::Ground)
            .apply(&mut sprite, &mut transform);

        let [first, last] = chunk_pixels::cells_under(view.lens, chunk.offset);
        let key = Some(PaintKey::of(&board, view, [first, last]));
        let way = view.picture.timeline().map(Timeline::way);
        let emphasis = view.picture.emphasis;
        // A way that does not show changes nothing.
        let shows_way = emphasis.way > 0.0 || emphasis.path_until > 0;
        let still_holds = painted.key == key
            && painted.glow == emphasis.glow_from(painted.steps.start)
            && painted.steps.contains(&view.picture.step())
            && way.is_none_or(|way| {
                !shows_way || way.last_change(first, last) <= painted.way_version
            });
        if still_holds {
            continue;
        }
        let steps = chunk_pixels::paint(view, board.scene.walls, chunk.offset, &mut pixels);
        *painted = Painted {
            key,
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
