//! How much a grid of solid and open cells looks like a maze.

use std::collections::VecDeque;

use super::{
    ends::Ends,
    penalty::{self, Penalty},
    unplaced::walled_share,
};
use crate::{
    maze::{Marks, Maze},
    support::work::Budget,
};

/// A smaller maze has too little inside its border for the border to mean anything.
const LEAST_SIDE: u32 = 5;
/// A few open cells may well be apart, so below this many that counts for less.
const ENOUGH_CELLS: f32 = 12.0;

pub(super) async fn penalty_of(maze: &Maze, ends: &Ends<'_>) -> Penalty {
    let size = maze.size();
    let mut seen = Marks::new(size);
    let mut budget = Budget::default();
    let mut waiting = VecDeque::new();
    let mut open = 0;
    let mut regions = 0;
    let mut largest = 0;
    let mut is_solvable = None;
    // The start's region is flooded first, which shows whether a goal can be reached.
    for first in std::iter::once(ends.start).chain(size.ids()) {
        if maze.is_solid(first) || !seen.mark(first) {
            continue;
        }
        let mut region = 0;
        waiting.push_back(first);
        while let Some(cell) = waiting.pop_front() {
            region += 1;
            waiting.extend(maze.joined_cells(cell).filter(|&next| seen.mark(next)));
            budget.spend(1).await;
        }
        open += region;
        regions += 1;
        largest = largest.max(region);
        is_solvable.get_or_insert_with(|| ends.goals.iter().any(|&goal| seen.has(goal)));
    }

    let open_share = open as f32 / size.area() as f32;
    let walled = walled_share(maze);
    let floor = maze.lattice().one_floor().size;
    let is_roomy = floor.rows().min(floor.cols()) >= LEAST_SIDE;
    let is_framed = is_roomy && walled >= 0.7;
    let inner_area = (size.rows().saturating_sub(2) * size.cols().saturating_sub(2)) as usize;
    let is_crowded = (size.area() - open) * 3 > inner_area;
    let mut cut_off = (open - largest) as f32 / (open as f32).max(ENOUGH_CELLS);
    // A maze that is walled all round, or is only cut in two, has paid enough for being unsolvable.
    if is_framed && (walled == 1.0 || regions <= 3) {
        cut_off /= 4.0;
    }
    // A maze may well have a path all round it if it is small, or if walls cut that path.
    let is_chance = size.area() < 50 || walled > 0.02;
    let inside_out = penalty::INSIDE_OUT / if is_chance { 2 } else { 1 };
    let faults = [
        (is_solvable != Some(true), penalty::UNSOLVABLE),
        (is_roomy && open_share < 0.2, penalty::MOSTLY_WALL),
        (is_roomy && !is_framed, penalty::NO_BORDER),
        (is_roomy && walled <= 0.12 && is_crowded, inside_out),
    ];
    let found = faults.into_iter().filter(|&(is_found, _)| is_found);
    found.map(|(_, penalty)| penalty).sum::<Penalty>()
        + (cut_off * penalty::IN_PIECES as f32) as Penalty
}
