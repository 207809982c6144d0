//! An entity for each cell and wall in view.

use bevy::prelude::*;

use super::{
    pieces::{Depth, Pieces, Placed, colour},
    view::{Board, View},
};
use crate::{
    game::model::{Lens, Phase},
    maze::{CellId, grid::Edge},
    picture::{Rgb, WallState},
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    let tiles = (place_tiles, recolour_tiles).chain();
    let walls = (place_walls, raise_and_remove_walls).chain();
    app.add_systems(Update, (tiles, walls, slide_walls).in_set(Phase::Paint));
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

/// One half of a wall that is being opened or built. It draws back into the corner at its end.
#[derive(Component, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SlidingWall {
    wall: Wall,
    half: usize,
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
                cell: lens.grid.size.id(cell),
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
                    between: cells.map(|cell| lens.grid.size.id(cell)),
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
        recolour(sprite, views[tile.lane].colour(tile.cell));
    }
}

fn raise_and_remove_walls(
    board: Board,
    mut walls: Query<(&Wall, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let views = board.views();
    for (wall, sprite, transform, mut visibility) in &mut walls {
        let view = &views[wall.lane];
        let change = view.wall(wall.between);
        if change.to == WallState::Absent || change.slides() {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        }
        let depth = if change.from == WallState::Faint {
            Depth::FaintWall
        } else {
            Depth::Wall
        };
        visibility.set_if_neq(Visibility::Inherited);
        let [from, to] = [change.from, change.to].map(|state| view.picture.wall_colour(state));
        recolour(sprite, from.mix(to, change.share));
        transform
            .map_unchanged(|transform| &mut transform.translation.z)
            .set_if_neq(depth.z());
    }
}

fn slide_walls(board: Board, mut halves: Pieces<SlidingWall>) {
    let mut wanted = Vec::new();
    for view in board.views() {
        let is_carving = view.picture.timeline().is_some_and(Timeline::is_generation);
        if !is_carving || view.step_events().is_none() || !board.uses_tiles() {
            continue;
        }
        let lens = view.lens;
        for edge in lens.visible_cells().flat_map(|cell| lens.grid.edges(cell)) {
            wanted.extend(halves_of(&view, edge).into_iter().flatten());
        }
    }
    halves.show(wanted);
}

fn halves_of(view: &View, edge: Edge) -> Option<[(SlidingWall, Placed); 2]> {
    let lens = view.lens;
    let wall = Wall {
        lane: view.lane,
        between: edge.parted_cells()?.map(|cell| lens.grid.size.id(cell)),
    };
    let change = Some(view.wall(wall.between)).filter(|change| change.slides())?;
    let standing = change.standing();
    let fill = view.picture.wall_colour(change.from.max(change.to));
    Some([0, 1].map(|half| {
        let corner = [edge.line.from, edge.line.to][half];
        let tip = corner.lerp(edge.middle(), standing.into());
        let area = lens.wall_between(corner, tip).within(lens.board);
        let placed = Placed::block(area, fill, Depth::FaintWall);
        (SlidingWall { wall, half }, placed)
    }))
}
