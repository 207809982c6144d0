//! Making textures, and covering a maze with square ones when it has too many cells for tiles.

use std::{collections::HashSet, hash::Hash};

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    math::I64Vec2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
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

/// The top left pixels, counted from the maze's, of the squares that cover `shown`.
pub(super) fn squares_over(shown: Pixels, lens: &Lens) -> impl Iterator<Item = I64Vec2> + use<> {
    let square_at = |pixel: I64Vec2| (pixel - lens.origin).div_euclid(I64Vec2::splat(SIDE));
    let first = square_at(shown.min);
    let last = square_at(shown.max - 1);
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| I64Vec2::new(x, y) * SIDE))
}

/// Despawns the squares that are not wanted, and gives each new one a blank texture.
pub(super) fn spawn_squares<S: Component + Eq + Hash>(
    In(mut wanted): In<HashSet<S>>,
    mut commands: Commands,
    squares: Query<(Entity, &S)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, square) in &squares {
        if !wanted.remove(square) {
            commands.entity(entity).despawn();
        }
    }
    for square in wanted {
        let blank = vec![0; (SIDE * SIDE * 4) as usize];
        let image = images.add(sharp_texture(UVec2::splat(SIDE as u32), blank));
        commands.spawn((square, Sprite::from_image(image)));
    }
}
