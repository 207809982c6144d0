//! An entity for each cell and wall in view.

use bevy::prelude::*;

use super::{
    pieces::{Depth, Pieces, Placed, colour},
    view::Board,
};
use crate::{
    game::model::{Lens, Phase},
    grid::Geometry,
    maze::CellId,
    picture::{Rgb, WallState},
};

pub(super) fn plugin(app: &mut App) {
    let tiles = (place_tiles, recolour_tiles).chain();
    let walls = (place_walls, raise_and_remove_walls).chain();
    app.add_systems(Update, (tiles, walls).in_set(Phase::Paint));
}

/// A piece is placed in this colour, and gets its own in the same frame.
const UNPAINTED: Rgb = Rgb([0; 3]);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    pub lane: usize,
    pub cell: CellId,
}

/// The place for a thin wall.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wall {
    pub lane: usize,
    pub between: [CellId; 2],
}

/// The lenses that need tiles, if they are not those of the last call.
fn if_moved<'a>(board: &'a Board, last: &mut Vec<Lens>) -> Option<&'a [Lens]> {
    let lenses = if board.uses_tiles() {
        board.lenses()
    } else {
        &[]
    };
    if last == lenses {
        return None;
    }
    *last = lenses.to_vec();
    Some(lenses)
}

fn place_tiles(board: Board, mut placed_for: Local<Vec<Lens>>, mut tiles: Pieces<Tile>) {
    let Some(lenses) = if_moved(&board, &mut placed_for) else {
        return;
    };
    let mut wanted = Vec::new();
    for (lane, lens) in lenses.iter().enumerate() {
        for cell in lens.visible_cells() {
            let tile = Tile {
                lane,
                cell: lens.grid.0.id(cell),
            };
            let area = lens.tile(cell).within(lens.board);
            wanted.push((tile, Placed::block(area, UNPAINTED, Depth::Ground)));
        }
    }
    tiles.show(wanted);
}

fn place_walls(board: Board, mut placed_for: Local<Vec<Lens>>, mut walls: Pieces<Wall>) {
    let Some(lenses) = if_moved(&board, &mut placed_for) else {
        return;
    };
    let mut wanted = Vec::new();
    for (lane, lens) in lenses.iter().enumerate() {
        for edge in lens.visible_cells().flat_map(|cell| lens.grid.edges(cell)) {
            if let Some(cells) = edge.parted_cells() {
                let wall = Wall {
                    lane,
                    between: cells.map(|cell| lens.grid.0.id(cell)),
                };
                let area = lens.wall_on(edge).within(lens.board);
                wanted.push((wall, Placed::block(area, UNPAINTED, Depth::Wall)));
            }
        }
    }
    walls.show(wanted);
}

fn recolour(sprite: Mut<Sprite>, fill: Rgb) {
    sprite
        .map_unchanged(|sprite| &mut sprite.color)
        .set_if_neq(colour(fill));
}

fn recolour_tiles(board: Board, mut tiles: Query<(&Tile, &mut Sprite)>) {
    let views = board.views();
    for (tile, sprite) in &mut tiles {
        recolour(sprite, views[tile.lane].picture.colour(tile.cell));
    }
}

fn raise_and_remove_walls(
    board: Board,
    mut walls: Query<(&Wall, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let views = board.views();
    for (wall, sprite, transform, mut visibility) in &mut walls {
        let picture = &views[wall.lane].picture;
        let state = picture.wall(wall.between[0], wall.between[1]);
        if state == WallState::Absent {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        let depth = if state == WallState::Faint {
            Depth::FaintWall
        } else {
            Depth::Wall
        };
        visibility.set_if_neq(Visibility::Inherited);
        recolour(sprite, picture.wall_colour(state));
        transform
            .map_unchanged(|transform| &mut transform.translation.z)
            .set_if_neq(depth.z());
    }
}
