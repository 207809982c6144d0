//! An entity for each cell and wall in view.

use bevy::{ecs::component::Mutable, prelude::*};

use super::{Board, colour, colours::WallLook, transform_for};
use crate::{
    game::{
        Phase,
        camera::{Lens, Pixels},
    },
    maze::{CellId, Direction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (place_pieces, recolour_tiles, raise_and_remove_walls)
            .chain()
            .in_set(Phase::Paint),
    );
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Tile {
    pub lane: usize,
    pub cell: CellId,
}

/// The place for a thin wall, south or east of a cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Wall {
    pub lane: usize,
    pub cell: CellId,
    pub side: Direction,
}

type Pieces<'w, 's, Piece, Other> = Query<
    'w,
    's,
    (
        Entity,
        &'static mut Piece,
        &'static mut Sprite,
        &'static mut Transform,
    ),
    Without<Other>,
>;

/// Moves the entities that exist to the places wanted, and spawns or despawns the difference.
fn place<Piece: Component<Mutability = Mutable>, Other: Component>(
    commands: &mut Commands,
    existing: &mut Pieces<Piece, Other>,
    depth: f32,
    mut wanted: impl Iterator<Item = (Piece, Pixels)>,
) {
    for (entity, mut piece, mut sprite, mut transform) in existing {
        match wanted.next() {
            Some((new, area)) => {
                (*piece, sprite.custom_size, *transform) =
                    (new, Some(area.size().as_vec2()), transform_for(area, depth))
            }
            None => commands.entity(entity).despawn(),
        }
    }
    commands.spawn_batch(
        wanted
            .map(|(piece, area)| {
                (
                    piece,
                    Sprite::sized(area.size().as_vec2()),
                    transform_for(area, depth),
                )
            })
            .collect::<Vec<_>>(),
    );
}

fn place_pieces(
    mut commands: Commands,
    board: Board,
    mut placed_for: Local<Vec<Lens>>,
    mut tiles: Pieces<Tile, Wall>,
    mut walls: Pieces<Wall, Tile>,
) {
    let lenses = if board.uses_tiles() {
        board.lenses()
    } else {
        &[]
    };
    if *placed_for == lenses {
        return;
    }
    *placed_for = lenses.to_vec();
    let maze = &board.scene.maze;
    let cells = || {
        lenses
            .iter()
            .enumerate()
            .flat_map(|(lane, lens)| lens.visible_cells().map(move |cell| (lane, lens, cell)))
    };
    place(
        &mut commands,
        &mut tiles,
        0.0,
        cells().map(|(lane, lens, cell)| {
            (
                Tile {
                    lane,
                    cell: lens.size.id(cell),
                },
                lens.tile(cell).within(lens.board),
            )
        }),
    );
    let wanted = cells().flat_map(|(lane, lens, cell)| {
        let id = lens.size.id(cell);
        let sides = maze
            .sides(id)
            .only(|side| matches!(side, Direction::South | Direction::East));
        sides.map(move |side| {
            (
                Wall {
                    lane,
                    cell: id,
                    side,
                },
                lens.wall(cell, side).within(lens.board),
            )
        })
    });
    place(&mut commands, &mut walls, 1.0, wanted);
}

fn recolour_tiles(board: Board, mut tiles: Query<(&Tile, &mut Sprite)>) {
    let lanes: Vec<_> = (0..board.lenses().len())
        .map(|lane| board.colours(lane))
        .collect();
    for (tile, sprite) in &mut tiles {
        sprite
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(colour(lanes[tile.lane].of(tile.cell)));
    }
}

fn raise_and_remove_walls(
    board: Board,
    mut walls: Query<(&Wall, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let lanes: Vec<_> = (0..board.lenses().len())
        .map(|lane| board.colours(lane))
        .collect();
    for (&Wall { lane, cell, side }, sprite, transform, mut visibility) in &mut walls {
        let colours = &lanes[lane];
        let look = colours.wall(
            colours.maze.has_wall(cell, side),
            cell,
            colours.maze.toward(cell, side),
        );
        visibility.set_if_neq(if look == WallLook::Absent {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        sprite
            .map_unchanged(|sprite| &mut sprite.color)
            .set_if_neq(colour(colours.of_wall(look)));
        transform
            .map_unchanged(|transform| &mut transform.translation.z)
            .set_if_neq(f32::from(look as u8));
    }
}
