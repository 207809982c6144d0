//! Squares of screen pixels that stand in for tiles when too many are in view.
//!
//! Their number depends on the window and not on the maze. Each knows the steps for which its
//! pixels hold, and is uploaded again only when they change.

use std::{collections::HashSet, ops::Range};

use bevy::{math::I64Vec2, prelude::*};

use super::{
    pieces::{Depth, Placed},
    raster::{self, SIDE},
    stamps::blank_chunk,
    view::{Board, View},
};
use crate::{
    game::model::{Lens, Phase, Pixels},
    maze::{Cell, CellId},
    picture::{Emphasis, Palette},
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_chunks, paint_chunks).chain().in_set(Phase::Paint),
    );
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
    /// Only if it is under this chunk.
    current: Option<CellId>,
    /// Without the glow, which matters only where it reaches.
    emphasis: Emphasis,
}

impl PaintKey {
    fn of(board: &Board, view: &View, [first, last]: [Cell; 2]) -> Self {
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
    /// The glow on its latest visit.
    glow: f32,
}

fn offsets_in_view(lens: &Lens) -> impl Iterator<Item = I64Vec2> + use<> {
    let shown = lens.maze().within(lens.board);
    let first = (shown.min - lens.origin) / SIDE;
    let beyond = (shown.max - lens.origin + SIDE - 1) / SIDE;
    (first.y..beyond.y)
        .flat_map(move |y| (first.x..beyond.x).map(move |x| I64Vec2::new(x, y) * SIDE))
}

fn spawn_chunks(
    mut commands: Commands,
    board: Board,
    chunks: Query<(Entity, &Chunk)>,
    mut images: ResMut<Assets<Image>>,
) {
    let mut wanted = HashSet::new();
    if !board.uses_tiles() && !board.is_shaped() {
        for (lane, lens) in board.lenses().iter().enumerate() {
            wanted.extend(offsets_in_view(lens).map(|offset| Chunk { lane, offset }));
        }
    }
    for (entity, chunk) in &chunks {
        if !wanted.remove(chunk) {
            commands.entity(entity).despawn();
        }
    }
    for chunk in wanted {
        commands.spawn((chunk, Sprite::from_image(images.add(blank_chunk(SIDE)))));
    }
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

        let [first, last] = raster::cells_under(view.lens, chunk.offset);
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
        let steps = raster::paint(view, board.scene.walls, chunk.offset, &mut pixels);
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
