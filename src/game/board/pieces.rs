//! Keeping one kind of entity in step with what should be on show.

use std::hash::Hash;

use bevy::{
    ecs::system::{
        SystemParam,
        lifetimeless::{Read, Write},
    },
    platform::collections::HashMap,
    prelude::*,
};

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
    /// The border of a maze that is not a rectangle of squares, which fog hides.
    Outline,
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
    Sign,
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
#[derive(Bundle)]
pub(super) struct Placed {
    pub sprite: Sprite,
    pub transform: Transform,
}

impl Placed {
    pub fn block(area: Pixels, fill: Color, depth: Depth) -> Self {
        Self {
            sprite: Sprite::from_color(fill, area.size().as_vec2()),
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

    /// Faded until it looks `share` as strong, or `None` at 0.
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

type Existing<P> = (Entity, Read<P>, Write<Sprite>, Write<Transform>);

/// The sprites of one kind, told apart by their component `P`.
///
/// A system adds each piece that it wants on the board, and then calls [`Self::show`].
#[derive(SystemParam)]
pub(super) struct Pieces<'w, 's, P: Component> {
    commands: Commands<'w, 's>,
    existing: Query<'w, 's, Existing<P>>,
    wanted: Local<'s, Vec<(P, Placed)>>,
}

impl<P: Component + Eq + Hash> Pieces<'_, '_, P> {
    /// Asks for a piece, unless `placed` is `None`.
    pub fn add(&mut self, piece: P, placed: impl Into<Option<Placed>>) {
        if let Some(placed) = placed.into() {
            self.wanted.push((piece, placed));
        }
    }

    /// Moves the pieces that are still wanted, despawns the others and spawns the new ones.
    pub fn show(&mut self) {
        let mut wanted: HashMap<P, Placed> = self.wanted.drain(..).collect();
        for (entity, piece, mut sprite, mut transform) in &mut self.existing {
            match wanted.remove(piece) {
                Some(placed) => placed.apply(&mut sprite, &mut transform),
                None => self.commands.entity(entity).despawn(),
            }
        }
        if !wanted.is_empty() {
            self.commands.spawn_batch(wanted);
        }
    }
}
