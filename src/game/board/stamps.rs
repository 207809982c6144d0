//! The picture's markers as textures, each drawn at the very size at which it is shown.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    image::ImageSampler,
    math::{DVec2, I64Vec2},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tiny_skia::Pixmap;

use super::pieces::{Depth, Placed};
use crate::{
    Cell,
    game::model::{Lens, Pixels, Preferences, Scene},
    maze::grid::Point,
    picture::{CellOutline, Marker, Rgb, Theme, paint},
};

/// Zooming makes new sizes without end. Those still on show live on in their sprites.
/// A circle needs room for arrows that point every way.
const MOST_KEPT: usize = 256;

/// A marker at a size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stamp {
    marker: Marker,
    /// In whole pixels.
    side: u32,
    is_on_badge: bool,
}

impl Stamp {
    pub fn new(marker: Marker, side: f64) -> Self {
        Self {
            marker,
            side: side.round() as u32,
            is_on_badge: false,
        }
    }

    pub fn on_badge(self) -> Self {
        Self {
            is_on_badge: true,
            ..self
        }
    }

    fn drawn(self, size: I64Vec2, contour: CellOutline, theme: Theme) -> Option<Image> {
        let mut canvas = Pixmap::new(size.x as u32, size.y as u32)?;
        let markers = self
            .is_on_badge
            .then_some(Marker::Badge)
            .into_iter()
            .chain([self.marker]);
        let figures = |marker: Marker| {
            marker.figures(
                size.as_dvec2() / 2.0,
                self.side.into(),
                contour,
                theme.palette(),
            )
        };
        let figures: Vec<_> = markers.flat_map(figures).collect();
        for inked in &figures {
            paint(&mut canvas, inked);
        }
        // Clear pixels get a colour too, or a turned sprite would have a dark fringe.
        let Rgb([red, green, blue]) = figures.first()?.colour;
        let bytes = canvas
            .pixels()
            .iter()
            .flat_map(|pixel| match pixel.demultiply() {
                pixel if pixel.alpha() == 0 => [red, green, blue, 0],
                pixel => [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()],
            });
        Some(texture(size, bytes.collect()))
    }
}

pub(super) fn blank_chunk(side: i64) -> Image {
    let mut image = texture(I64Vec2::splat(side), vec![0; (side * side * 4) as usize]);
    image.sampler = ImageSampler::nearest();
    image
}

pub(super) fn texture(size: I64Vec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d {
        width: size.x as u32,
        height: size.y as u32,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

#[derive(PartialEq, Eq, Hash)]
struct StampKey {
    stamp: Stamp,
    size: I64Vec2,
    contour: CellOutline,
    theme: Theme,
}

#[derive(Resource, Default)]
pub(super) struct StampCache(HashMap<StampKey, Handle<Image>>);

#[derive(SystemParam)]
pub(super) struct Stamper<'w> {
    cache: ResMut<'w, StampCache>,
    images: ResMut<'w, Assets<Image>>,
    preferences: Res<'w, Preferences>,
    scene: Res<'w, Scene>,
}

impl Stamper<'_> {
    pub fn on_cell(
        &mut self,
        stamp: Stamp,
        cell: Cell,
        lens: &Lens,
        depth: Depth,
    ) -> Option<Placed> {
        self.on_point(stamp, lens.grid.centre(cell), lens, depth)
    }

    pub fn on_point(
        &mut self,
        stamp: Stamp,
        point: Point,
        lens: &Lens,
        depth: Depth,
    ) -> Option<Placed> {
        self.on_pixel(stamp, lens.marker_pixel(point), lens.clip(), depth)
    }

    /// There is none if it would lie outside `clip`.
    pub fn on_pixel(
        &mut self,
        stamp: Stamp,
        centre: DVec2,
        clip: Pixels,
        depth: Depth,
    ) -> Option<Placed> {
        // An odd side puts the texture's middle on the middle of a pixel.
        let halves = (centre * 2.0).round().as_i64vec2();
        let reach = (f64::from(stamp.side) * Marker::REACH).ceil() as i64 + 1;
        let size = (halves & 1) + 2 * reach;
        let min = (halves - size) / 2;
        let area = Pixels {
            min,
            max: min + size,
        };
        if area.within(clip).is_empty() {
            return None;
        }
        Some(Placed::image(self.image(stamp, size)?, area, clip, depth))
    }

    /// The stamp in the middle of an image of this size.
    pub fn image(&mut self, stamp: Stamp, size: I64Vec2) -> Option<Handle<Image>> {
        let impression = StampKey {
            stamp,
            size,
            contour: self.scene.contour(),
            theme: self.preferences.theme(),
        };
        if let Some(image) = self.cache.0.get(&impression) {
            return Some(image.clone());
        }
        if self.cache.0.len() == MOST_KEPT {
            self.cache.0.clear();
        }
        let image = self
            .images
            .add(stamp.drawn(size, impression.contour, impression.theme)?);
        self.cache.0.insert(impression, image.clone());
        Some(image)
    }
}
