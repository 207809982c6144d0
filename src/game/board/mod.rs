//! The maze on screen, as entities. It reads the model and changes none of it.
//!
//! | Entities | File |
//! |---|---|
//! | `Tile`, `Wall` | [`tiles`] |
//! | `Chunk`, which stands in for them when they are too many | [`chunks`] |
//! | `Border`, `Ruling`, `GroundMark` | [`ground`] |
//! | `Start`, `Goal`, `CurrentCell`, `Frontier`, `Player`, `Hint` | [`markers`] |
//! | `PathPiece` | [`path`] |
//! | `Spotlight` | [`spotlights`] |

mod chunks;
mod ground;
mod markers;
mod path;
mod pieces;
mod raster;
mod spotlights;
mod stamps;
mod tiles;
mod view;

use bevy::{
    camera::ScalingMode,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
#[cfg(test)]
pub(super) use {
    chunks::Chunk,
    markers::{CurrentCell, Frontier, Goal, Player, Start},
    path::PathPiece,
    pieces::colour,
    tiles::{Tile, Wall},
    view::{Board, TileBudget},
};

use super::model::{Phase, Preferences, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<view::TileBudget>()
        .init_resource::<stamps::StampCache>()
        .add_plugins((tiles::plugin, chunks::plugin, ground::plugin))
        .add_plugins((markers::plugin, path::plugin, spotlights::plugin))
        .add_systems(Update, fit_camera.in_set(Phase::Paint));
}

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
    let size = screen.pixels.as_vec2().max(Vec2::ONE);
    for (mut camera, mut projection) in &mut cameras {
        camera.clear_color = pieces::colour(preferences.palette().backdrop).into();
        if let Projection::Orthographic(view) = &mut *projection {
            view.scaling_mode = ScalingMode::Fixed {
                width: size.x,
                height: size.y,
            };
            view.viewport_origin = Vec2::Y;
        }
    }
}
