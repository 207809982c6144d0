//! The maze on screen. Cells and walls in view are entities; when they are too many, chunk
//! textures draw the same pixels from the same colours. It reads the game and changes nothing.

mod chunks;
mod colours;
mod overview;
mod raster;
mod tiles;

use bevy::{
    camera::ScalingMode,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::SystemParam,
    prelude::*,
};

#[cfg(test)]
pub(super) use {
    chunks::Chunk,
    colours::Role,
    tiles::{Tile, Wall},
};
pub(super) use {colours::Colours, overview::Overview};

use super::{
    Phase,
    camera::{Lens, Pixels, Viewpoint},
    heat::Heat,
    layout::Screen,
    playback::Solvers,
    player::Player,
    preferences::Preferences,
    scene::Scene,
};
use crate::render::Rgb;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tiles::plugin, chunks::plugin))
        .add_systems(Update, fit_camera.in_set(Phase::Paint));
}

/// More cells in view than this are drawn by chunks.
pub(super) const MOST_TILES: usize = 6400;

/// A camera whose units are pixels from the top left.
pub(super) fn camera() -> impl Bundle {
    (
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    )
}

fn fit_camera(
    mut cameras: Query<(&mut Camera, &mut Projection)>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
) {
    for (mut camera, mut projection) in &mut cameras {
        let Vec2 {
            x: width,
            y: height,
        } = screen.pixels.as_vec2().max(Vec2::ONE);
        camera.clear_color = ClearColorConfig::Custom(colour(preferences.theme.palette().backdrop));
        if let Projection::Orthographic(view) = &mut *projection {
            view.scaling_mode = ScalingMode::Fixed { width, height };
            view.viewport_origin = Vec2::Y;
        }
    }
}

pub(super) fn colour(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

fn transform_for(area: Pixels, depth: f32) -> Transform {
    let centre = (area.min + area.max).as_vec2() / 2.0;
    Transform::from_xyz(centre.x, -centre.y, depth)
}

/// Everything that decides a cell's colour.
#[derive(SystemParam)]
pub(super) struct Board<'w> {
    pub scene: Res<'w, Scene>,
    pub solvers: Res<'w, Solvers>,
    pub viewpoint: Res<'w, Viewpoint>,
    pub player: Res<'w, Player>,
    pub heat: Res<'w, Heat>,
    pub preferences: Res<'w, Preferences>,
}

impl Board<'_> {
    pub fn lenses(&self) -> &[Lens] {
        &self.viewpoint.lenses
    }

    pub fn uses_tiles(&self) -> bool {
        self.lenses().iter().map(Lens::visible_count).sum::<usize>() <= MOST_TILES
            && self.lenses().iter().all(|lens| lens.pitch >= 2.0)
    }

    pub fn colours(&self, lane: usize) -> Colours<'_> {
        let timeline = self.solvers.lanes.get(lane).map(|lane| &lane.timeline);
        let is_being_carved =
            timeline.is_some_and(|timeline| timeline.is_generation() && !timeline.is_at_end());
        Colours::new(
            timeline.map_or(&self.scene.maze, |timeline| timeline.maze()),
            timeline,
            &self.player,
            self.heat.distances.as_ref().filter(|_| !is_being_carved),
            self.preferences.theme.palette(),
            self.lenses().get(lane).map_or(1.0, |lens| lens.pitch),
        )
    }
}
