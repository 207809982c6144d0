//! Keeping one kind of entity in step with what should be on show.

use std::hash::Hash;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use crate::{
    game::model::Pixels,
    picture::{Palette, Rgb},
    timeline::between,
};

/// What covers what, from the back.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Ground,
    Ruling,
    FaintWall,
    Wall,
    GroundMark,
    Fog,
    Border,
    Miss,
    Way,
    Hit,
    Parent,
    Path,
    PathJoint,
    JumpPoint,
    Frontier,
    WrongMove,
    Hint,
    Start,
    Goal,
    Current,
    Facing,
    Spark,
    Spotlight,
    Verdict,
    Player,
}

impl Depth {
    pub fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

pub(crate) fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

/// A sprite in its place.
pub(super) struct Placed {
    pub sprite: Sprite,
    pub transform: Transform,
}

impl Placed {
    pub fn block(area: Pixels, fill: Rgb, depth: Depth) -> Self {
        Self {
            sprite: Sprite::from_color(colour(fill), area.size().as_vec2()),
            transform: centred_on(area, depth),
        }
    }

    /// An image that lies pixel for pixel on `area`, cut to `clip`.
    pub fn image(image: Handle<Image>, area: Pixels, clip: Pixels, depth: Depth) -> Self {
        let shown = area.within(clip);
        let part = Rect::from_corners(
            (shown.min - area.min).as_vec2(),
            (shown.max - area.min).as_vec2(),
        );
        Self {
            sprite: Sprite {
                image,
                rect: Some(part),
                custom_size: Some(part.size()),
                ..default()
            },
            transform: centred_on(shown, depth),
        }
    }

    /// With only `share` of it showing, as the eye sees it. At 0 there is nothing.
    pub fn faded(mut self, share: f32, palette: &Palette) -> Option<Self> {
        self.sprite.color.set_alpha(palette.mark_opacity(share));
        (share > 0.0).then_some(self)
    }

    /// Grown and faded in by `share`.
    pub fn appearing(mut self, share: f32, palette: &Palette) -> Option<Self> {
        let scale = between(0.45, 1.0, share);
        self.transform.scale = Vec3::new(scale, scale, 1.0);
        self.faded((share * 1.5).min(1.0), palette)
    }

    /// Touches only what differs, so that Bevy has less to do.
    pub fn apply(self, sprite: &mut Mut<Sprite>, transform: &mut Mut<Transform>) {
        let is_same = sprite.image == self.sprite.image
            && sprite.color == self.sprite.color
            && sprite.rect == self.sprite.rect
            && sprite.custom_size == self.sprite.custom_size;
        if !is_same {
            **sprite = self.sprite;
        }
        transform.set_if_neq(self.transform);
    }
}

fn centred_on(area: Pixels, depth: Depth) -> Transform {
    let centre = (area.min + area.max).as_vec2() / 2.0;
    Transform::from_xyz(centre.x, -centre.y, depth.z())
}

/// The entities that have a component `P`, which tells them apart.
#[derive(SystemParam)]
pub(super) struct Pieces<'w, 's, P: Component> {
    commands: Commands<'w, 's>,
    existing: Query<
        'w,
        's,
        (
            Entity,
            &'static P,
            &'static mut Sprite,
            &'static mut Transform,
        ),
    >,
}

impl<P: Component + Eq + Hash> Pieces<'_, '_, P> {
    /// Moves the pieces that are still wanted, despawns the others and spawns the new ones.
    pub fn show(&mut self, wanted: impl IntoIterator<Item = (P, Placed)>) {
        let mut wanted: HashMap<P, Placed> = wanted.into_iter().collect();
        for (entity, piece, mut sprite, mut transform) in &mut self.existing {
            match wanted.remove(piece) {
                Some(placed) => placed.apply(&mut sprite, &mut transform),
                None => self.commands.entity(entity).despawn(),
            }
        }
        if !wanted.is_empty() {
            let bundles = wanted
                .into_iter()
                .map(|(piece, placed)| (piece, placed.sprite, placed.transform));
            self.commands.spawn_batch(bundles);
        }
    }
}
