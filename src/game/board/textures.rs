//! Making textures, and covering a maze with square ones when it has too many cells for tiles.

use std::{collections::HashSet, hash::Hash};

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    math::I64Vec2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    pieces::{Depth, Placed},
    view::Board,
};
use crate::game::model::{Lens, Pixels};

/// The pixels along the side of a chunk or a patch.
pub(super) const SIDE: i64 = 128;

pub(super) fn texture(size: UVec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d {
        width: size.x,
        height: size.y,
        depth_or_array_layers: 1,
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    let usage = RenderAssetUsages::default();
    Image::new(size, TextureDimension::D2, rgba, format, usage)
}

/// A texture that is shown pixel for pixel, with no smoothing.
pub(super) fn sharp_texture(size: UVec2, rgba: Vec<u8>) -> Image {
    Image {
        sampler: ImageSampler::nearest(),
        ..texture(size, rgba)
    }
}

/// The place of a chunk or a patch.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Square {
    pub lane: usize,
    /// Its top left pixel, counted from the maze's.
    pub offset: I64Vec2,
}

/// A kind of texture that covers a maze in squares.
pub(super) trait Covering: Component + Default {
    /// Whether this kind is for shaped mazes, or else for rectangles of squares.
    const IS_FOR_SHAPES: bool;

    /// The part of the screen to cover.
    fn shown(lens: &Lens) -> Pixels;
}

/// The squares that cover a lane's maze.
fn squares_over(shown: Pixels, lens: &Lens, lane: usize) -> impl Iterator<Item = Square> + use<> {
    let square_at = |pixel: I64Vec2| (pixel - lens.origin).div_euclid(I64Vec2::splat(SIDE));
    let first = square_at(shown.min);
    let last = square_at(shown.max - 1);
    let places =
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| I64Vec2::new(x, y)));
    places.map(move |place| Square {
        lane,
        offset: place * SIDE,
    })
}

/// Despawns the squares that are not wanted, moves the others, and spawns blank new ones.
pub(super) fn place_squares<C: Covering>(
    board: Board,
    mut commands: Commands,
    mut squares: Query<(Entity, &Square, &mut Sprite, &mut Transform), With<C>>,
    mut images: ResMut<Assets<Image>>,
) {
    let mut wanted = HashSet::new();
    if !board.uses_tiles() && board.is_shaped() == C::IS_FOR_SHAPES {
        for (lane, lens) in board.lenses().iter().enumerate() {
            wanted.extend(squares_over(C::shown(lens), lens, lane));
        }
    }
    let place = |square: &Square, image| {
        let lens = &board.lenses()[square.lane];
        let area = Pixels::square(lens.origin + square.offset, SIDE);
        Placed::image(image, area, C::shown(lens), Depth::Ground)
    };
    for (entity, square, mut sprite, mut transform) in &mut squares {
        if wanted.remove(square) {
            place(square, sprite.image.clone()).apply(&mut sprite, &mut transform);
        } else {
            commands.entity(entity).despawn();
        }
    }
    for square in wanted {
        let blank = vec![0; (SIDE * SIDE * 4) as usize];
        let image = images.add(sharp_texture(UVec2::splat(SIDE as u32), blank));
        commands.spawn((square, C::default(), place(&square, image)));
    }
}
