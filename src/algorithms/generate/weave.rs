//! Choosing where tunnels run under straight corridors.

use super::rng::SeededRng;
use crate::{
    maze::{
        CellId,
        Direction::{East, North, South, West},
        Directions, Link, LinkKind, Marks, Maze,
    },
    support::sets::Sets,
};

/// A tunnel, and the corridor that it runs under.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub tunnel: Link,
    pub bridge: CellId,
}

/// The crossing under `bridge`, if that cell is a straight corridor with a cell behind both walls.
fn crossing_under(maze: &Maze, bridge: CellId) -> Option<Crossing> {
    let walls = maze.sides(bridge).without(maze.exits(bridge));
    let is_walled = |sides: &[_; 2]| walls == Directions::of(*sides);
    let [one, other] = [[West, East], [North, South]].into_iter().find(is_walled)?;
    let tunnel = Link {
        from: maze.toward(bridge, one),
        to: maze.toward(bridge, other),
        kind: LinkKind::Tunnel,
    };
    (maze.exits(bridge).size() == 2).then_some(Crossing { tunnel, bridge })
}

/// Crossings under up to `percent` of the straight corridors that are not `taken`.
///
/// `joined` holds the cells that passages which must stay open have joined already. A crossing's
/// tunnel and bridge must stay open too, so it fits only if they close no loop among those.
pub(super) fn choose(
    maze: &Maze,
    percent: u8,
    taken: &Marks,
    joined: &mut Sets,
    rng: &mut SeededRng,
) -> Vec<Crossing> {
    let free = maze.ids().filter(|&cell| !taken.has(cell));
    let mut possible: Vec<Crossing> = free.filter_map(|it| crossing_under(maze, it)).collect();
    rng.shuffle(&mut possible);
    let wanted = possible.len() * usize::from(percent.min(100)) / 100;

    let mut bridges = Marks::new(maze.size());
    let mut tunnel_ends = Marks::new(maze.size());
    let mut chosen = Vec::new();
    for crossing in possible {
        if chosen.len() == wanted {
            break;
        }
        let Crossing { tunnel, bridge } = crossing;
        if tunnel_ends.has(bridge) || bridges.has(tunnel.from) || bridges.has(tunnel.to) {
            continue;
        }
        // A neighbouring bridge has already kept the passage between the two.
        let banks = maze.open_neighbours(bridge).filter(|&it| !bridges.has(it));
        let mut passages = Vec::from_iter(banks.map(|bank| [bridge, bank]));
        passages.push([tunnel.from, tunnel.to]);
        if closes_a_loop(&passages, joined) {
            continue;
        }
        for [one, other] in passages {
            joined.join(one.0, other.0);
        }
        bridges.mark(bridge);
        tunnel_ends.mark(tunnel.from);
        tunnel_ends.mark(tunnel.to);
        chosen.push(crossing);
    }
    chosen
}

/// Whether a few more passages would close a loop. It changes no set.
fn closes_a_loop(passages: &[[CellId; 2]], joined: &Sets) -> bool {
    let cells = passages.as_flattened().iter();
    let mut sets: Vec<u32> = cells.map(|cell| joined.find(cell.0)).collect();
    for nth in 0..passages.len() {
        let kept = sets[2 * nth];
        let merged = sets[2 * nth + 1];
        if kept == merged {
            return true;
        }
        for set in sets.iter_mut().filter(|set| **set == merged) {
            *set = kept;
        }
    }
    false
}
