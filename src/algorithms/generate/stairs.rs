//! Choosing where stairs join each floor to the next.

use super::rng::SeededRng;
use crate::maze::{CellId, Link, LinkKind, Maze};

/// The places that are tried for each flight of stairs.
const TRIES: usize = 12;

/// With three flights between two floors, the path can go down as well as up. Many would hide it.
fn flights_between_floors(cells_a_floor: usize) -> usize {
    (cells_a_floor.isqrt() * 3 / 8).clamp(1, 5)
}

/// Stairs that lead straight up.
pub(super) fn choose(maze: &Maze, rng: &mut SeededRng) -> Vec<Link> {
    let lattice = maze.lattice();
    let addresses = lattice.ids_of_floor(0).len() as u32;
    let mut stairs: Vec<Link> = Vec::new();
    for floor in 0..lattice.floors.count() - 1 {
        let on_floor = lattice.ids_of_floor(floor);
        let cells: Vec<CellId> = on_floor.filter(|&cell| !maze.is_missing(cell)).collect();
        for _ in 0..flights_between_floors(cells.len()) {
            let random_flight = |_| {
                let from = cells[rng.index(cells.len())];
                Link {
                    from,
                    to: CellId(from.0 + addresses),
                    kind: LinkKind::Stairs,
                }
            };
            let tries = (0..TRIES).map(random_flight);
            let best = tries.max_by_key(|&flight| room_round(flight, &stairs, maze));
            stairs.extend(best.filter(|best| !stairs.contains(best)));
        }
    }
    stairs
}

/// The moves from a flight to the nearest start, goal or other stairs on its two floors, up to a few.
fn room_round(flight: Link, stairs: &[Link], maze: &Maze) -> u32 {
    const ENOUGH: u32 = 4;
    let lattice = maze.lattice();
    let ends = [flight.from, flight.to].map(|id| maze.size().cell(id));
    let others = stairs.iter().flat_map(|other| [other.from, other.to]);
    let others = others.map(|id| maze.size().cell(id));
    let mut room = ENOUGH;
    for other in others.chain(maze.goals()).chain([maze.start()]) {
        for end in ends {
            if lattice.floor_of(end) == lattice.floor_of(other) {
                room = room.min(lattice.moves_between(end, other));
            }
        }
    }
    room
}
