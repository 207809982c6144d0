//! Choosing pairs of cells to join by portals.

use super::rng::SeededRng;
use crate::maze::{CellId, Link, LinkKind, Maze, PortalLabel};

/// The cells from which the farthest is chosen as a portal's other end.
const PARTNERS_TRIED: usize = 4;

/// Where a portal is easiest to see, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    DeadEnd,
    Corridor,
    /// The cell shows something else too.
    Crowded,
}

fn place_of(maze: &Maze, cell: CellId) -> Place {
    let is_end = cell == maze.start_id() || maze.is_goal(cell);
    if is_end || maze.link_ends(cell).next().is_some() || !maze.bridged_sides(cell).is_empty() {
        Place::Crowded
    } else if maze.is_dead_end(cell) {
        Place::DeadEnd
    } else {
        Place::Corridor
    }
}

/// `count` portals, or as many as fit. No cell gets two.
pub(super) fn choose(maze: &Maze, count: u8, rng: &mut SeededRng) -> Vec<Link> {
    if count == 0 {
        return Vec::new();
    }
    let mut free: Vec<CellId> = maze.ids().filter(|&cell| !maze.is_solid(cell)).collect();
    rng.shuffle(&mut free);
    free.sort_by_cached_key(|&cell| place_of(maze, cell));
    // The best come last, where taking one out is cheap.
    free.reverse();

    let mut portals = Vec::new();
    let mut labels = PortalLabel::all().take(count.into()).peekable();
    while let (Some(&label), Some(from)) = (labels.peek(), free.pop()) {
        let portal_to = |to| Link {
            from,
            to,
            kind: LinkKind::Portal(label),
        };
        let cell = |id| maze.size().cell(id);
        let distance = |nth: usize| cell(from).steps_to(cell(free[nth]));
        let can_join = |&nth: &usize| maze.check_link(portal_to(free[nth])).is_ok();
        let partners = (0..free.len()).rev().filter(can_join).take(PARTNERS_TRIED);
        let merit = |&nth: &usize| (place_of(maze, free[nth]) != Place::Crowded, distance(nth));
        if let Some(nth) = partners.max_by_key(merit) {
            portals.push(portal_to(free.remove(nth)));
            labels.next();
        }
    }
    portals
}
