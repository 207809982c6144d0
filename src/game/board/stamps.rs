//! The picture's markers as textures, each drawn at the very size at which it is shown.

use bevy::{
    ecs::system::SystemParam,
    math::{DVec2, I64Vec2},
    platform::collections::HashMap,
    prelude::*,
};
use tiny_skia::Pixmap;

use super::{
    pieces::{Depth, Placed},
    textures::texture,
};
use crate::{
    Cell,
    game::model::{Lens, Pixels, Preferences, Scene},
    maze::grid::Point,
    picture::{CellOutline, Marker, Rgb, Theme, Tone, paint},
};

/// The size at which the cache is emptied, because zooming makes new sizes without end.
/// Arrows that point every way, and the signs of many portals, need hundreds at once.
const MOST_KEPT: usize = 512;

/// A marker at a size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stamp {
    marker: Marker,
    /// In whole pixels.
    side: u32,
    pub is_on_badge: bool,
}

impl Stamp {
    pub fn new(marker: Marker, side: f64) -> Self {
        Self {
            marker,
            side: side.round() as u32,
            is_on_badge: false,
        }
    }
}

/// What a marker covers, and what covers it.
fn depth_of(marker: Marker) -> Depth {
    match marker {
        Marker::Stipple | Marker::Chalk { .. } => Depth::GroundMark,
        Marker::Parent(_) => Depth::Parent,
        Marker::Joint(Tone::Path) => Depth::PathJoint,
        Marker::JumpPoint => Depth::JumpPoint,
        Marker::Link(_) | Marker::Floor(_) => Depth::Sign,
        Marker::Waiting => Depth::Frontier,
        Marker::Joint(_) => Depth::WrongMove,
        Marker::Hint | Marker::Glance => Depth::Hint,
        Marker::Start => Depth::Start,
        Marker::Goal | Marker::Badge => Depth::Goal,
        Marker::Current => Depth::Current,
        Marker::Heading(_) => Depth::Facing,
        Marker::Spark => Depth::Spark,
        Marker::Highlight(_) => Depth::Spotlight,
        Marker::Tick | Marker::Cross | Marker::Beacon(_) => Depth::Verdict,
        Marker::Player(_) => Depth::Player,
    }
}

/// What a stamp's texture depends on.
#[derive(PartialEq, Eq, Hash)]
struct StampKey {
    stamp: Stamp,
    size: UVec2,
    outline: CellOutline,
    theme: Theme,
}

impl StampKey {
    fn draw(&self) -> Option<Image> {
        let Self { stamp, size, .. } = *self;
        let mut canvas = Pixmap::new(size.x, size.y)?;
        let centre = size.as_dvec2() / 2.0;
        let palette = self.theme.palette();
        let figures_of = |it: Marker| it.figures(centre, stamp.side.into(), self.outline, palette);
        let mut figures = Vec::new();
        if stamp.is_on_badge {
            figures = figures_of(Marker::Badge);
        }
        figures.extend(figures_of(stamp.marker));
        for inked in &figures {
            paint(&mut canvas, inked);
        }
        Some(texture_of(&canvas, figures.first()?.colour))
    }
}

/// Clear pixels get the colour `fringe`, or a turned or stretched sprite would have dark edges.
pub(super) fn texture_of(canvas: &Pixmap, fringe: Rgb) -> Image {
    let Rgb([red, green, blue]) = fringe;
    let bytes = canvas
        .pixels()
        .iter()
        .flat_map(|pixel| match pixel.demultiply() {
            pixel if pixel.alpha() == 0 => [red, green, blue, 0],
            pixel => [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()],
        });
    texture(UVec2::new(canvas.width(), canvas.height()), bytes.collect())
}

#[derive(Resource, Default)]
pub(super) struct StampCache(HashMap<StampKey, Handle<Image>>);

/// Places stamps, and draws those that are not in the cache.
#[derive(SystemParam)]
pub(super) struct Stamper<'w> {
    cache: ResMut<'w, StampCache>,
    images: ResMut<'w, Assets<Image>>,
    preferences: Res<'w, Preferences>,
    scene: Res<'w, Scene>,
}

impl Stamper<'_> {
    pub fn on_cell(&mut self, stamp: Stamp, cell: Cell, lens: &Lens) -> Option<Placed> {
        self.on_point(stamp, lens.grid.centre(cell), lens)
    }

    pub fn on_point(&mut self, stamp: Stamp, point: Point, lens: &Lens) -> Option<Placed> {
        self.on_pixel(stamp, lens.marker_pixel(point), lens.clip())
    }

    /// The stamp centred on a pixel, or `None` if it lies outside `clip`.
    pub fn on_pixel(&mut self, stamp: Stamp, centre: DVec2, clip: Pixels) -> Option<Placed> {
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
        let depth = depth_of(stamp.marker);
        Some(Placed::image(self.image(stamp, size)?, area, clip, depth))
    }

    /// The stamp in the middle of an image of this size.
    pub fn image(&mut self, stamp: Stamp, size: I64Vec2) -> Option<Handle<Image>> {
        let key = StampKey {
            stamp,
            size: size.as_uvec2(),
            outline: self.scene.contour(),
            theme: self.preferences.theme(),
        };
        if let Some(image) = self.cache.0.get(&key) {
            return Some(image.clone());
        }
        if self.cache.0.len() == MOST_KEPT {
            self.cache.0.clear();
        }
        let image = self.images.add(key.draw()?);
        self.cache.0.insert(key, image.clone());
        Some(image)
    }
}
