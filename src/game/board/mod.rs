//! The maze on screen, as entities. It reads the model and changes none of it.
//!
//! | Entities | File |
//! |---|---|
//! | `Tile`, `Wall`, `SlidingWall` | [`tiles`] |
//! | `Chunk`, a texture that replaces them when too many squares are in view | [`chunks`] |
//! | `Patch`, the same for other grids and for masked mazes | [`patches`] |
//! | `RibbonPiece`, which replaces the walls of a weave | [`ribbons`] |
//! | `Sign`, `FloorLabel` | [`links`] |
//! | `Border`, `Ruling`, `GroundMark` | [`ground`] |
//! | `Start`, `Goal`, `FrontierMark`, `Player`, `Beacon`, `Hint` | [`markers`] |
//! | `FogLayer` | [`fog`] |
//! | `CurrentCell`, `Facing`, `NeighbourHighlight` | [`current`] |
//! | `ParentArrow` | [`parents`] |
//! | `PathPiece` | [`path`] |
//! | `ScanLine`, `JumpPoint` | [`scans`] |
//! | `Spotlight` | [`spotlights`] |

mod atlas;
mod chunk_pixels;
mod chunks;
mod current;
mod fog;
mod ground;
mod links;
mod markers;
mod parents;
mod patches;
mod path;
mod pen;
mod pieces;
mod repaint;
mod ribbons;
mod scans;
mod shapes;
mod spotlights;
mod stamps;
mod textures;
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
    current::{CurrentCell, NeighbourHighlight},
    fog::FogLayer,
    ground::Border,
    links::{FloorLabel, Sign},
    markers::{Beacon, FrontierMark, Goal, Player, Start},
    parents::ParentArrow,
    patches::Patch,
    path::PathPiece,
    pieces::colour,
    ribbons::RibbonPiece,
    scans::{JumpPoint, ScanLine},
    textures::Square,
    tiles::{SlidingWall, Tile, Wall},
    view::{Board, TileBudget},
};

use super::model::{Phase, Preferences, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<view::TileBudget>()
        .init_resource::<stamps::StampCache>()
        .add_plugins((tiles::plugin, chunks::plugin, patches::plugin))
        .add_plugins((ground::plugin, fog::plugin, path::plugin, scans::plugin))
        .add_plugins((markers::plugin, current::plugin, parents::plugin))
        .add_plugins((ribbons::plugin, links::plugin, spotlights::plugin))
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
