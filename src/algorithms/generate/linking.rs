//! Adding stairs and tunnels to a carved maze, so that it still has one route between any two cells.
//!
//! A link within one region makes a loop. So this works as Kruskal's algorithm does: it joins sets
//! of cells by the links first, and then by the carved passages. A passage whose cells are in one
//! set by then is walled up.

use super::{rng::SeededRng, stairs, weave};
use crate::{
    maze::{CellId, Direction, Link, Marks, Maze},
    support::sets::Sets,
};

/// The links to add, and the walls that then close their loops.
#[derive(Default)]
pub(super) struct LinkPlan {
    pub links: Vec<Link>,
    pub walls: Vec<(CellId, Direction)>,
}

/// When a passage is joined. The last passage of a loop is the one that is walled up.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// Without it, a tunnel would lead nowhere.
    First,
    Between,
    /// Without it, a corridor flows into a tunnel, and the maze keeps its long corridors.
    Last,
}

impl LinkPlan {
    /// `weave` is the percentage of the possible tunnels to dig.
    pub fn new(maze: &Maze, weave: u8, rng: &mut SeededRng) -> Self {
        if weave == 0 && !maze.lattice().has_floors() {
            return Self::default();
        }
        let mut joined = Sets::new(maze.size().area());
        let mut links = stairs::choose(maze, rng);
        // A marker on a bridge would hide the crossing.
        let mut marked = Marks::new(maze.size());
        for &end in maze.goal_ids().iter().chain([&maze.start_id()]) {
            marked.mark(end);
        }
        for flight in &links {
            joined.join(flight.from.0, flight.to.0);
            marked.mark(flight.from);
            marked.mark(flight.to);
        }

        let mut bridges = Marks::new(maze.size());
        let mut tunnel_ends = Marks::new(maze.size());
        if weave > 0 {
            for crossing in weave::choose(maze, weave, &marked, &mut joined, rng) {
                bridges.mark(crossing.bridge);
                tunnel_ends.mark(crossing.tunnel.from);
                tunnel_ends.mark(crossing.tunnel.to);
                links.push(crossing.tunnel);
            }
        }

        let mut passages = passages_of(maze);
        passages
            .retain(|&(cell, side)| !bridges.has(cell) && !bridges.has(maze.toward(cell, side)));
        rng.shuffle(&mut passages);
        passages.sort_by_cached_key(|&(cell, side)| {
            let cells = [cell, maze.toward(cell, side)].into_iter();
            let beside_tunnels = cells.filter(|&cell| tunnel_ends.has(cell));
            let turns = beside_tunnels.map(|end| {
                if maze.is_dead_end(end) {
                    Turn::First
                } else {
                    Turn::Last
                }
            });
            turns.min().unwrap_or(Turn::Between)
        });
        passages.retain(|&(cell, side)| !joined.join(cell.0, maze.toward(cell, side).0));
        Self {
            links,
            walls: passages,
        }
    }
}

/// Each open side, from the earlier of its two cells.
fn passages_of(maze: &Maze) -> Vec<(CellId, Direction)> {
    let from = |cell| {
        let sides = maze.exits(cell).only(|side| maze.toward(cell, side) > cell);
        sides.map(move |side| (cell, side))
    };
    maze.ids().flat_map(from).collect()
}
