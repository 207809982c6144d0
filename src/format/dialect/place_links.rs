//! Joining floors that were made one by one, with the links that a dialect can mark.

use super::Dialect;
use crate::{
    algorithms::generate::{Recipe, SeededRng},
    format::{
        LinkRule,
        links::{floor_area, stairs},
    },
    maze::{CellId, Link, LinkKind, Marks, Maze, PortalLabel},
};

/// The mazes that are tried for one that suits, and the places that are tried for one link.
pub(super) const TRIES: u32 = 200;
/// At `--loops 100`, there is one more link for this many cells.
const CELLS_A_LINK: usize = 30;

/// The floors of the start and of the goal.
#[derive(Clone, Copy)]
pub(super) struct EndFloors {
    pub start: u32,
    pub goal: u32,
}

impl Dialect {
    /// Where any open cell leads up, a floor of rock with a few holes keeps two carved floors apart.
    pub(super) fn fill_every_second_floor(&self, maze: &mut Maze, loops: u8, rng: &mut SeededRng) {
        let lattice = maze.lattice();
        let area = floor_area(maze);
        for floor in (1..lattice.floors.count() - 1).step_by(2) {
            let joins_floors = |cell: &CellId| {
                !maze.is_solid(CellId(cell.0 - area)) && !maze.is_solid(CellId(cell.0 + area))
            };
            let mut holes: Vec<CellId> = lattice.ids_of_floor(floor).filter(joins_floors).collect();
            rng.shuffle(&mut holes);
            holes.truncate(1 + extra_links(area as usize, loops));
            for cell in lattice.ids_of_floor(floor) {
                maze.set_solid(cell, true);
            }
            for hole in holes {
                maze.set_solid(hole, false);
            }
        }
    }

    /// Links each floor to the next on the way to the goal, and then adds loops and portals.
    pub(super) fn place_links(
        &self,
        maze: &mut Maze,
        recipe: Recipe,
        ends: EndFloors,
        rng: &mut SeededRng,
    ) {
        let rule = self.link_rule();
        let count = u32::from(recipe.floors);
        let mut trips: Vec<[u32; 2]> = if ends.start < ends.goal {
            (ends.start..ends.goal)
                .map(|floor| [floor, floor + 1])
                .collect()
        } else {
            (ends.goal..ends.start)
                .map(|floor| [floor + 1, floor])
                .collect()
        };
        let more = match rule {
            LinkRule::Portals => usize::from(recipe.portals).saturating_sub(trips.len()),
            _ if count == 1 || rule == LinkRule::Open => 0,
            _ => extra_links(maze.size().area(), recipe.loops),
        };
        for _ in 0..more {
            let from = rng.below(count);
            let to = match rule {
                LinkRule::Stairs if from == 0 => 1,
                LinkRule::Stairs => from - 1,
                LinkRule::Elevators => (from + 1 + rng.below(count - 1)) % count,
                _ => rng.below(count),
            };
            trips.push([from, to]);
        }

        let area = floor_area(maze);
        let mut taken = Marks::new(maze.size());
        for &end in maze.goal_ids().iter().chain([&maze.start_id()]) {
            taken.mark(end);
        }
        let mut links = Vec::new();
        for [from, to] in trips {
            let random_link = |_| {
                let place = rng.below(area);
                let straight = stairs(CellId(from * area + place), CellId(to * area + place));
                match rule {
                    LinkRule::Pipes => Link {
                        kind: LinkKind::Pipe,
                        ..straight
                    },
                    LinkRule::Portals => Link {
                        to: CellId(to * area + rng.below(area)),
                        kind: LinkKind::Portal(PortalLabel::FIRST),
                        ..straight
                    },
                    _ => straight,
                }
            };
            let is_free = |cell: CellId| !maze.is_solid(cell) && !taken.has(cell);
            let fits = |&link: &Link| {
                is_free(link.from) && is_free(link.to) && maze.check_link(link).is_ok()
            };
            if let Some(link) = (0..TRIES).map(random_link).find(fits) {
                taken.mark(link.from);
                taken.mark(link.to);
                links.push(link);
            }
        }
        self.add_links(maze, &links);
    }
}

fn extra_links(cells: usize, loops: u8) -> usize {
    (cells * usize::from(loops)).div_ceil(100 * CELLS_A_LINK)
}
