//! Squares of screen pixels that show the cells and walls of any maze but a rectangle of squares.
//!
//! Each is laid once for a zoom, and coloured again only when one of its cells or walls changes.

use std::collections::HashSet;

use bevy::{math::I64Vec2, prelude::*};

use super::{
    pieces::{Depth, Placed},
    raster::SIDE,
    stamps::blank_chunk,
    view::{Board, View},
};
use crate::{
    game::model::{Lens, Phase, Pixels},
    picture::{CellBorder, CellRaster, RasterWindow, Rgb, WallState, WallStyle},
};

pub(super) fn plugin(app: &mut App) {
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

/// What a patch's mosaic depends on.
#[derive(Clone, Copy, PartialEq)]
struct LayKey {
    maze_number: u64,
    window: RasterWindow,
}

#[derive(Component, Default)]
struct Coloured {
    key: Option<LayKey>,
    cell_raster: CellRaster,
    tiles: Vec<Rgb>,
    wall_styles: Vec<Option<WallStyle>>,
    /// Pixels that are not in its image yet.
    fresh: Option<Vec<u8>>,
}

/// The maze and its border, as far as they are on the board.
fn shown(lens: &Lens) -> Pixels {
    lens.maze().grown(lens.wall + 1).within(lens.clip())
}

fn offsets_in_view(lens: &Lens) -> impl Iterator<Item = I64Vec2> + use<> {
    let Pixels { min, max } = shown(lens);
    let [first, last] =
        [min, max - 1].map(|it| (it - lens.origin).div_euclid(I64Vec2::splat(SIDE)));
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| I64Vec2::new(x, y) * SIDE))
}

fn spawn_patches(
    mut commands: Commands,
    board: Board,
    patches: Query<(Entity, &Patch)>,
    mut images: ResMut<Assets<Image>>,
) {
    let mut wanted = HashSet::new();
    if board.is_shaped() {
        for (lane, lens) in board.lenses().iter().enumerate() {
            wanted.extend(offsets_in_view(lens).map(|offset| Patch { lane, offset }));
        }
    }
    for (entity, patch) in &patches {
        if !wanted.remove(patch) {
            commands.entity(entity).despawn();
        }
    }
    for patch in wanted {
        commands.spawn((patch, Sprite::from_image(images.add(blank_chunk(SIDE)))));
    }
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
        let key = Some(LayKey {
            maze_number: board.scene.maze_number,
            window,
        });
        if coloured.key != key {
            *coloured = Coloured {
                key,
                cell_raster: CellRaster::laid(view.picture.maze, window),
                ..default()
            };
        }
        coloured.follow(&board, view);
    });
}

impl Coloured {
    fn follow(&mut self, board: &Board, view: &View) {
        let backdrop = view.picture.palette.backdrop;
        let tile = |cell: &Option<_>| cell.map_or(backdrop, |cell| view.colour(cell));
        let tiles: Vec<Rgb> = self.cell_raster.cells.iter().map(tile).collect();
        let is_ruled = board.is_ruled(view.lens);
        let wall_style = |&seam: &CellBorder| match seam.beyond {
            Some(beyond) => wall(view, [seam.cell, beyond]).or(is_ruled.then(|| ruling(view))),
            None => Some(border(view, view.picture.border_colour(board.scene.walls))),
        };
        let wall_styles: Vec<Option<WallStyle>> =
            self.cell_raster.seams.iter().map(wall_style).collect();
        if tiles != self.tiles || wall_styles != self.wall_styles {
            let opaque = |Rgb([red, green, blue])| [red, green, blue, 255];
            let pixels = self.cell_raster.coloured(&tiles, &wall_styles).into_iter();
            self.fresh = Some(pixels.map(opaque).collect::<Vec<_>>().into_flattened());
            self.tiles = tiles;
            self.wall_styles = wall_styles;
        }
    }
}

fn border(view: &View, colour: Rgb) -> WallStyle {
    WallStyle {
        colour,
        width: view.lens.wall as f32,
        opacity: 1.0,
        standing: 1.0,
        layer: 2,
    }
}

fn wall(view: &View, between: [crate::maze::CellId; 2]) -> Option<WallStyle> {
    let change = view.wall(between);
    let strongest = Some(change.from.max(change.to)).filter(|&it| it != WallState::Absent)?;
    let [from, to] = [change.from, change.to].map(|state| view.picture.wall_colour(state));
    let colour = if change.slides() {
        view.picture.wall_colour(strongest)
    } else {
        from.mix(to, change.share)
    };
    Some(WallStyle {
        standing: change.standing(),
        layer: u8::from(change.from == WallState::Standing),
        ..border(view, colour)
    })
}

fn ruling(view: &View) -> WallStyle {
    WallStyle {
        colour: view.picture.palette.ruling(),
        width: 1.0,
        opacity: 0.4,
        standing: 1.0,
        layer: 0,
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
