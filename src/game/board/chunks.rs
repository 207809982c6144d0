//! Squares of screen pixels that stand in for tiles when too many are in view.
//!
//! Their number depends on the window and not on the maze. Each knows the steps for which its
//! pixels hold, and is uploaded again only when they change.

use std::{collections::HashSet, ops::Range};

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    math::I64Vec2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    Board, Overview,
    raster::{self, SIDE},
    transform_for,
};
use crate::{
    game::{
        Phase,
        camera::{Lens, Pixels, Viewpoint},
        playback::Solvers,
    },
    render::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (count_ways, place_chunks, paint_chunks)
            .chain()
            .in_set(Phase::Paint),
    );
}

#[derive(Component)]
pub(in crate::game) struct Chunk {
    pub lane: usize,
    /// Its top left pixel, counted from the maze's.
    pub offset: I64Vec2,
    painted: Option<Painted>,
}

/// What a chunk's pixels depend on, apart from the step.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    edition: u64,
    pitch: f64,
    wall: i64,
    theme: Theme,
    is_over: bool,
    is_unstarted: bool,
    has_heat: bool,
    has_fog: bool,
    explored: Option<u64>,
}

struct Painted {
    look: Look,
    steps: Range<u32>,
    way_version: u32,
}

fn count_ways(mut solvers: ResMut<Solvers>, viewpoint: Res<Viewpoint>) {
    for (lane, lens) in solvers.lanes.iter_mut().zip(&viewpoint.lenses) {
        lane.timeline
            .way_mut()
            .count_at(Overview::level_for(lens.pitch));
    }
}

fn offsets_in_view(lens: &Lens) -> impl Iterator<Item = I64Vec2> + use<> {
    let shown = lens.maze().within(lens.board);
    let first = (shown.min - lens.origin) / SIDE;
    let beyond = (shown.max - lens.origin + SIDE - 1) / SIDE;
    (first.y..beyond.y)
        .flat_map(move |y| (first.x..beyond.x).map(move |x| I64Vec2::new(x, y) * SIDE))
}

fn place_chunks(
    mut commands: Commands,
    board: Board,
    chunks: Query<(Entity, &Chunk)>,
    mut images: ResMut<Assets<Image>>,
) {
    let lenses = if board.uses_tiles() {
        &[]
    } else {
        board.lenses()
    };
    let mut wanted: HashSet<(usize, I64Vec2)> = lenses
        .iter()
        .enumerate()
        .flat_map(|(lane, lens)| offsets_in_view(lens).map(move |offset| (lane, offset)))
        .collect();
    for (entity, chunk) in &chunks {
        if !wanted.remove(&(chunk.lane, chunk.offset)) {
            commands.entity(entity).despawn();
        }
    }
    for (lane, offset) in wanted {
        let size = Extent3d {
            width: SIDE as u32,
            height: SIDE as u32,
            depth_or_array_layers: 1,
        };
        let mut image = Image::new_fill(
            size,
            TextureDimension::D2,
            &[0; 4],
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        );
        image.sampler = ImageSampler::nearest();
        commands.spawn((
            Chunk {
                lane,
                offset,
                painted: None,
            },
            Sprite::from_image(images.add(image)),
        ));
    }
}

fn paint_chunks(
    board: Board,
    mut chunks: Query<(&mut Chunk, &mut Sprite, &mut Transform)>,
    mut images: ResMut<Assets<Image>>,
    mut pixels: Local<Vec<[u8; 4]>>,
) {
    for (mut chunk, mut sprite, mut transform) in &mut chunks {
        let lens = &board.lenses()[chunk.lane];
        let mut colours = board.colours(chunk.lane);
        let corner = lens.origin + chunk.offset;
        let shown = Pixels {
            min: corner,
            max: corner + SIDE,
        }
        .within(lens.maze())
        .within(lens.board);
        let rect = Some(Rect::from_corners(
            (shown.min - corner).as_vec2(),
            (shown.max - corner).as_vec2(),
        ));
        if transform.set_if_neq(transform_for(shown, 0.0)) || sprite.rect != rect {
            sprite.rect = rect;
            sprite.custom_size = Some(shown.size().as_vec2());
        }

        // The ring marks the current cell; tinting it too would repaint a chunk for nothing.
        colours.current = None;
        let look = Look {
            edition: board.scene.edition,
            pitch: lens.pitch,
            wall: lens.wall,
            theme: board.preferences.theme,
            is_over: colours.is_over,
            is_unstarted: colours.step == 0,
            has_heat: colours.heat.is_some(),
            has_fog: colours.sight.is_some(),
            explored: colours.attempt.map(|attempt| attempt.explored),
        };
        let way = colours.timeline.map(|timeline| timeline.way());
        let [first, last] = raster::cells_under(lens, chunk.offset);
        let still_holds = |painted: &Painted| {
            painted.look == look
                && painted.steps.contains(&colours.step)
                && way.is_none_or(|way| way.last_change(first, last) <= painted.way_version)
        };
        if chunk.painted.as_ref().is_some_and(still_holds) {
            continue;
        }
        let overview = board
            .solvers
            .lanes
            .get(chunk.lane)
            .map(|lane| &lane.overview);
        let steps = raster::paint(
            &colours,
            overview,
            board.scene.walls,
            lens,
            chunk.offset,
            &mut pixels,
        );
        chunk.painted = Some(Painted {
            look,
            steps,
            way_version: way.map_or(0, |way| way.version()),
        });
        if images
            .get(&sprite.image)
            .is_some_and(|image| image.data.as_deref() != Some(pixels.as_flattened()))
            && let Some(mut image) = images.get_mut(&sprite.image)
        {
            image.data = Some(pixels.as_flattened().to_vec());
        }
    }
}
