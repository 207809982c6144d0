//! Square textures that replace the tiles of any other maze when too many are in view.
//!
//! Each is rasterised once for a zoom, and coloured again only when one of its cells or walls changes.

use std::collections::HashSet;

use bevy::{math::I64Vec2, prelude::*};

use super::{
    ground::RULING_STRENGTH,
    pieces::{Depth, Placed},
    textures::{SIDE, spawn_squares, squares_over},
    view::{Board, LaneView},
};
use crate::{
    game::model::{Lens, Phase, Pixels},
    picture::{CellBorder, CellRaster, RasterWindow, Rgb, WallState, WallStyle},
};

pub(super) fn plugin(app: &mut App) {
    let spawn_patches = patches_in_view.pipe(spawn_squares);
    let systems = (spawn_patches, colour_patches, upload_patches).chain();
    app.add_systems(Update, systems.in_set(Phase::Paint));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Coloured)]
pub(crate) struct Patch {
    pub lane: usize,
    /// Its top left pixel, counted from the maze's.
    pub offset: I64Vec2,
}

#[derive(Component, Default)]
struct Coloured {
    /// The number of the maze, and the part of it, that `raster` is for.
    key: Option<(u64, RasterWindow)>,
    raster: CellRaster,
    tiles: Vec<Rgb>,
    wall_styles: Vec<Option<WallStyle>>,
    /// Pixels that are not in its image yet.
    fresh: Option<Vec<u8>>,
}

/// The maze and its border, as far as they are on the board.
fn shown(lens: &Lens) -> Pixels {
    lens.maze().grown(lens.wall + 1).within(lens.clip())
}

fn patches_in_view(board: Board) -> HashSet<Patch> {
    let mut patches = HashSet::new();
    if !board.uses_tiles() && board.is_shaped() {
        for (lane, lens) in board.lenses().iter().enumerate() {
            patches.extend(squares_over(shown(lens), lens).map(|offset| Patch { lane, offset }));
        }
    }
    patches
}

fn colour_patches(board: Board, mut patches: Query<(&Patch, &mut Coloured)>) {
    let views = board.views();
    patches.par_iter_mut().for_each(|(patch, mut coloured)| {
        let view = &views[patch.lane];
        let lens = view.lens;
        let window = RasterWindow {
            corner: (patch.offset + lens.origin).as_dvec2() - lens.marker_pixel(default()),
            side: SIDE as u32,
            pitch: lens.pitch,
            widest_wall: lens.wall as f64,
            has_inner_walls: view.picture.shows_thin_walls(),
        };
        let key = Some((board.scene.maze_number, window));
        if coloured.key != key {
            *coloured = Coloured {
                key,
                raster: CellRaster::new(view.picture.maze, window),
                ..default()
            };
        }
        coloured.follow(&board, view);
    });
}

impl Coloured {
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

fn upload_patches(
    board: Board,
    mut patches: Query<(&Patch, &mut Coloured, &mut Sprite, &mut Transform)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (patch, mut coloured, mut sprite, mut transform) in &mut patches {
        let lens = &board.lenses()[patch.lane];
        let area = Pixels::square(lens.origin + patch.offset, SIDE);
        Placed::image(sprite.image.clone(), area, shown(lens), Depth::Ground)
            .apply(&mut sprite, &mut transform);
        if let Some(bytes) = coloured.fresh.take()
            && let Some(mut image) = images.get_mut(&sprite.image)
        {
            image.data = Some(bytes);
        }
    }
}
