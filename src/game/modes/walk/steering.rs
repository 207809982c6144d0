//! Where an arrow key, a swipe or a click takes a player, on any grid.

use crate::{
    Cell, Maze,
    maze::{
        CellId, Direction, Directions, LinkKind, Topology,
        grid::{Bearing, SidePreference},
    },
};

/// The sides through which a player can walk out of a cell, into a tunnel too.
fn ways_out(maze: &Maze, cell: Cell) -> Directions {
    let id = maze.size().id(cell);
    let is_open = |side| !maze.is_solid(maze.size().id(cell.ahead(side, 2)));
    Topology::moves(maze, id, false).and(maze.tunnel_sides(id).only(is_open))
}

/// The next cell through one side, which for a tunnel lies beyond its bridge.
fn cell_beyond(maze: &Maze, cell: Cell, side: Direction) -> Option<Cell> {
    if maze.tunnel_sides(maze.size().id(cell)).has(side) {
        return Some(cell.ahead(side, 2));
    }
    maze.lattice().edge(cell, side).beyond
}

/// Where the stairs, portal or pipe on the player's cell lead. The way back is the last choice.
pub(super) fn through_link(maze: &Maze, [behind, here]: [Cell; 2]) -> Option<Cell> {
    let size = maze.size();
    let has_sign = |&next: &Cell| {
        let link = maze.link_between(size.id(here), size.id(next));
        link.is_some_and(|kind| kind != LinkKind::Tunnel)
    };
    let far_ends = maze.free_neighbours(here).filter(has_sign);
    far_ends.min_by_key(|&next| next == behind)
}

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
    let mut sides = grid.sides_toward(here, ways_out(maze, here), way);
    let beyond = |side| cell_beyond(maze, here, side);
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
    let sides = grid.sides_toward(from, ways_out(maze, from), bearing.way());
    let first = sides
        .first()
        .and_then(|&side| cell_beyond(maze, from, side));
    let moves = std::iter::successors(first.map(|first| [from, first]), |&last_move| {
        Some([last_move[1], along_corridor(maze, last_move)?])
    });
    // A ring comes back to where it began.
    let cells = moves.map(|[_, cell]| cell);
    let cells = cells.take(maze.cell_count());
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
    let corridors = maze
        .free_neighbours(here)
        .filter_map(|first| corridor_to(maze, [here, first], target));
    let lines = ways_out(maze, here).filter_map(|side| line_to(maze, here, side, target_id));
    let ahead = corridors.chain(lines);
    let earlier = route.iter().position(|&cell| cell == target);
    let back = earlier.map(|nth| route[nth..].iter().rev().skip(1).copied().collect());
    // A pipe cannot be gone back through.
    let can_walk = |cells: &Vec<Cell>| {
        let mut moves = [&here].into_iter().chain(cells).zip(cells);
        moves.all(|(&from, to)| maze.free_neighbours(from).any(|next| next == *to))
    };
    ahead
        .chain(back.filter(can_walk))
        .min_by_key(Vec::len)
        .unwrap_or_default()
}

fn corridor_to(maze: &Maze, [from, first]: [Cell; 2], target: Cell) -> Option<Vec<Cell>> {
    let mut behind = from;
    let mut here = first;
    let mut cells = vec![first];
    while here != target {
        let mut onward = maze.free_neighbours(here).filter(|&next| next != behind);
        let (Some(next), None) = (onward.next(), onward.next()) else {
            return None;
        };
        // A ring comes back to where it began, and pipes may lead round in one.
        if here == from || cells.len() > maze.cell_count() {
            return None;
        }
        behind = here;
        here = next;
        cells.push(next);
    }
    Some(cells)
}

fn line_to(maze: &Maze, from: Cell, side: Direction, target: CellId) -> Option<Vec<Cell>> {
    let size = maze.size();
    let mut cells = Vec::new();
    let mut here = size.id(from);
    while here != target {
        if !ways_out(maze, size.cell(here)).has(side) {
            return None;
        }
        here = size.id(cell_beyond(maze, size.cell(here), side)?);
        // A ring comes back to where it began.
        if here == size.id(from) || cells.len() >= size.area() {
            return None;
        }
        cells.push(size.cell(here));
    }
    Some(cells)
}
