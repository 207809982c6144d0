//! Square textures that replace the tiles of any other maze when too many are in view.
//!
//! Each is rasterised once for a zoom, and coloured again only when one of its cells or walls changes.

use bevy::prelude::*;

use super::{
    ground::RULING_STRENGTH,
    textures::{Covering, SIDE, Square, place_squares},
    view::{Board, LaneView},
};
use crate::{
    game::model::{Lens, Phase, Pixels},
    picture::{CellBorder, CellRaster, RasterWindow, Rgb, WallState, WallStyle},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (place_squares::<Patch>, colour_patches, upload_patches).chain();
    app.add_systems(Update, systems.in_set(Phase::Paint));
}

#[derive(Component, Default)]
pub(crate) struct Patch {
    /// The number of the maze, and the part of it, that `raster` is for.
    key: Option<(u64, RasterWindow)>,
    raster: CellRaster,
    tiles: Vec<Rgb>,
    wall_styles: Vec<Option<WallStyle>>,
    /// Pixels that are not in its image yet.
    fresh: Option<Vec<u8>>,
}

impl Covering for Patch {
    const IS_FOR_SHAPES: bool = true;

    /// The maze and its border, as far as they are on the board.
    fn shown(lens: &Lens) -> Pixels {
        lens.maze().grown(lens.wall + 1).within(lens.clip())
    }
}

fn colour_patches(board: Board, mut patches: Query<(&Square, &mut Patch)>) {
    let views = board.views();
    patches.par_iter_mut().for_each(|(square, mut patch)| {
        let view = &views[square.lane];
        let lens = view.lens;
        let window = RasterWindow {
            corner: (square.offset + lens.origin).as_dvec2() - lens.marker_pixel(default()),
            side: SIDE as u32,
            pitch: lens.pitch,
            widest_wall: lens.wall as f64,
            has_inner_walls: view.picture.shows_thin_walls(),
        };
        let key = Some((board.scene.maze_number, window));
        if patch.key != key {
            *patch = Patch {
                key,
                raster: CellRaster::new(view.picture.maze, window),
                ..default()
            };
        }
        patch.follow(&board, view);
    });
}

impl Patch {
    fn follow(&mut self, board: &Board, view: &LaneView) {
        let backdrop = view.picture.palette.backdrop;
        let tile = |cell: &Option<_>| cell.map_or(backdrop, |cell| view.colour(cell));
        let tiles: Vec<Rgb> = self.raster.cells.iter().map(tile).collect();
        let is_ruled = board.is_ruled(view.lens);
        let style = |&border: &CellBorder| wall_style(board, view, border, is_ruled);
        let wall_styles: Vec<_> = self.raster.borders.iter().map(style).collect();
        if tiles != self.tiles || wall_styles != self.wall_styles {
            let pixels = self.raster.coloured(&tiles, &wall_styles).into_iter();
            self.fresh = Some(Vec::from_iter(pixels.map(Rgb::opaque)).into_flattened());
            self.tiles = tiles;
            self.wall_styles = wall_styles;
        }
    }
}

/// What is drawn on one edge: the maze's border, a wall, a ruling or nothing.
fn wall_style(
    board: &Board,
    view: &LaneView,
    border: CellBorder,
    is_ruled: bool,
) -> Option<WallStyle> {
    let outline = WallStyle {
        colour: view.picture.border_colour(board.scene.walls),
        width: view.lens.wall as f32,
        opacity: 1.0,
        standing: 1.0,
        layer: 2,
    };
    let Some(beyond) = border.beyond else {
        return Some(outline);
    };
    let change = view.wall([border.cell, beyond]);
    if change.from.max(change.to) != WallState::Absent {
        Some(WallStyle {
            colour: change.colour(&view.picture),
            standing: change.standing(),
            layer: u8::from(change.from == WallState::Standing),
            ..outline
        })
    } else if is_ruled {
        Some(WallStyle {
            colour: view.picture.palette.ruling(),
            width: 1.0,
            opacity: RULING_STRENGTH,
            standing: 1.0,
            layer: 0,
        })
    } else {
        None
    }
}

fn upload_patches(mut patches: Query<(&mut Patch, &Sprite)>, mut images: ResMut<Assets<Image>>) {
    for (mut patch, sprite) in &mut patches {
        if let Some(bytes) = patch.fresh.take()
            && let Some(mut image) = images.get_mut(&sprite.image)
        {
            image.data = Some(bytes);
        }
    }
}
