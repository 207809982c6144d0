//! An entity for each cell and wall in view, on every grid.

use bevy::prelude::*;

use super::{
    pieces::{Depth, colour},
    shapes::{Shape, Shapes},
    view::{Board, LaneView},
};
use crate::{
    game::model::Phase,
    maze::{
        CellId,
        grid::{Edge, Segment},
    },
    picture::{Rgb, WallState},
    timeline::Timeline,
};

pub(super) fn plugin(app: &mut App) {
    let tiles = (place_tiles, recolour_tiles).chain();
    let walls = (place_walls, raise_and_remove_walls).chain();
    app.add_systems(Update, (tiles, walls, slide_walls).in_set(Phase::Paint));
}

/// A piece is placed in this colour, and gets its own in the same frame.
const UNPAINTED: Color = Color::BLACK;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    pub lane: usize,
    pub cell: CellId,
}

/// The place for a thin wall, which is hidden while no wall stands there.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wall {
    pub lane: usize,
    pub between: [CellId; 2],
}

impl Wall {
    /// The wall on an edge, or `None` on the border.
    fn on(edge: Edge, view: &LaneView) -> Option<Self> {
        let between = edge
            .parted_cells()?
            .map(|cell| view.lens.grid.size.id(cell));
        let lane = view.lane;
        Some(Self { lane, between })
    }
}

/// One half of a wall that is being opened or built. It draws back into the corner at its end.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SlidingWall {
    wall: Wall,
    half: usize,
}

fn place_tiles(board: Board, mut tiles: Shapes<Tile>) {
    if !tiles.follow(&board) {
        return;
    }
    for view in board.tiled_views() {
        for cell in view.cells() {
            let tile = Tile {
                lane: view.lane,
                cell: view.lens.grid.size.id(cell),
            };
            let shape = Shape::tile(&view, cell);
            tiles.add(tile, shape, view.lens, UNPAINTED, Depth::Ground);
        }
    }
    tiles.show(&board);
}

fn place_walls(board: Board, mut walls: Shapes<Wall>) {
    if !walls.follow(&board) {
        return;
    }
    for view in board.tiled_views() {
        for edge in view.edges() {
            if let Some(wall) = Wall::on(edge, &view) {
                let shape = Shape::wall(&view, edge.line);
                walls.add(wall, shape, view.lens, UNPAINTED, Depth::Wall);
            }
        }
    }
    walls.show(&board);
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
        recolour(sprite, change.colour(&view.picture));
        // The fraction orders the sprites within a depth.
        let mut z = transform.map_unchanged(|transform| &mut transform.translation.z);
        z.set_if_neq(depth.z() + z.fract());
    }
}

fn slide_walls(board: Board, mut halves: Shapes<SlidingWall>) {
    halves.follow(&board);
    for view in board.tiled_views() {
        let is_carving = view.picture.timeline().is_some_and(Timeline::is_generation);
        if is_carving && view.step_events().is_some() {
            for edge in view.edges() {
                add_halves(&mut halves, &view, edge);
            }
        }
    }
    halves.show(&board);
}

fn add_halves(halves: &mut Shapes<SlidingWall>, view: &LaneView, edge: Edge) {
    let Some(wall) = Wall::on(edge, view) else {
        return;
    };
    let change = view.wall(wall.between);
    if !change.slides() {
        return;
    }
    let fill = colour(change.colour(&view.picture));
    for (half, corner) in [edge.line.from, edge.line.to].into_iter().enumerate() {
        let mut line = Segment {
            from: corner,
            to: edge.middle(),
            hub: edge.line.hub,
        };
        line.to = line.at(change.standing().into());
        let piece = SlidingWall { wall, half };
        let shape = Shape::wall(view, line);
        halves.add(piece, shape, view.lens, fill, Depth::FaintWall);
    }
}
