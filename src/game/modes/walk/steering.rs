//! Where an arrow key, a swipe or a click takes a player, on any grid.

use crate::{
    Cell, Maze,
    maze::{
        CellId, Direction, NeighbourOrder, Topology,
        grid::{Bearing, SidePreference},
    },
};

/// The open neighbour that lies most nearly the arrow's way. Of two that lie equally near, the one
/// that the player came from is the second.
pub(crate) fn toward_arrow(
    maze: &Maze,
    [behind, here]: [Cell; 2],
    arrow: Direction,
    preference: SidePreference,
) -> Option<Cell> {
    let grid = maze.lattice();
    let way = Bearing::from(arrow).way();
    let mut sides = grid.sides_toward(here, maze.exits(maze.size().id(here)), way);
    let beyond = |side| grid.edge(here, side).beyond;
    let nearness = |side| grid.outward(here, side).dot(way);
    if let [first, second, ..] = sides[..]
        && beyond(first) == Some(behind)
        && nearness(first) - nearness(second) < 0.02
    {
        sides.swap(0, 1);
    }
    match sides[..] {
        [_, second, ..] if preference == SidePreference::SecondNearest => beyond(second),
        _ => beyond(*sides.first()?),
    }
}

/// The cells from the open neighbour that lies most nearly a swipe's way to the next junction.
pub(super) fn toward_swipe(maze: &Maze, from: Cell, bearing: Bearing) -> Vec<Cell> {
    let grid = maze.lattice();
    let sides = grid.sides_toward(from, maze.exits(maze.size().id(from)), bearing.way());
    let first = sides.first().and_then(|&side| grid.edge(from, side).beyond);
    let moves = std::iter::successors(first.map(|first| [from, first]), |&last_move| {
        Some([last_move[1], along_corridor(maze, last_move)?])
    });
    // A ring comes back to where it began.
    let cells = moves.map(|[_, cell]| cell);
    cells.take_while(|&cell| cell != from).collect()
}

pub(super) fn nearest_arrow(bearing: Bearing) -> Direction {
    let nearness = |&arrow: &Direction| Bearing::from(arrow).way().dot(bearing.way());
    let arrows = Direction::STRAIGHT.into_iter();
    let nearest = arrows.max_by(|one, other| nearness(one).total_cmp(&nearness(other)));
    nearest.unwrap_or(Direction::South)
}

/// The one way on from a corridor's cell. The corner of a room is no corridor.
pub(super) fn along_corridor(maze: &Maze, [behind, here]: [Cell; 2]) -> Option<Cell> {
    let mut onward = maze.free_neighbours(here).filter(|&next| next != behind);
    let (Some(next), None) = (onward.next(), onward.next()) else {
        return None;
    };
    let is_beside_last = |cell: Cell| maze.free_neighbours(behind).any(|near| near == cell);
    let mut beyond = maze.free_neighbours(next).filter(|&near| near != here);
    let is_room = is_beside_last(next) || beyond.any(is_beside_last);
    if is_room { None } else { Some(next) }
}

/// The cells on the way to `target`, if that lies back along the route, in a straight line, or
/// ahead before the next junction. A click never makes a choice for the player.
pub(super) fn toward_cell(maze: &Maze, route: &[Cell], target: Cell) -> Vec<Cell> {
    let (Some(&here), Some(target_id)) = (route.last(), maze.find(target)) else {
        return Vec::new();
    };
    let corridors = maze.exits(maze.size().id(here));
    let ways = |side| [corridor_to, line_to].map(|way_to| way_to(maze, here, side, target_id));
    let ahead = corridors.flat_map(ways).flatten();
    let earlier = route.iter().position(|&cell| cell == target);
    let back = earlier.map(|nth| route[nth..].iter().rev().skip(1).copied().collect());
    ahead.chain(back).min_by_key(Vec::len).unwrap_or_default()
}

fn corridor_to(maze: &Maze, from: Cell, side: Direction, target: CellId) -> Option<Vec<Cell>> {
    let size = maze.size();
    let mut arrival = maze.arrival(size.id(from), side);
    let mut cells = vec![size.cell(arrival.cell())];
    while arrival.cell() != target {
        if maze.exits(arrival.cell()).size() != 2 || arrival.cell() == size.id(from) {
            return None;
        }
        let order = NeighbourOrder::default();
        arrival = maze.neighbours_ahead(arrival, order).next()?;
        cells.push(size.cell(arrival.cell()));
    }
    Some(cells)
}

fn line_to(maze: &Maze, from: Cell, side: Direction, target: CellId) -> Option<Vec<Cell>> {
    let size = maze.size();
    let mut cells = Vec::new();
    let mut here = size.id(from);
    while here != target {
        if !maze.exits(here).has(side) {
            return None;
        }
        here = maze.toward(here, side);
        // A ring comes back to where it began.
        if here == size.id(from) || cells.len() >= size.area() {
            return None;
        }
        cells.push(size.cell(here));
    }
    Some(cells)
}
