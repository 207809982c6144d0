//! The two cells that are the most moves apart.

use super::{CellId, Census, Distances, Maze};
use crate::support::work;

/// The most cells that are measured, over all the searches after the first two.
const MOST_MEASURED: usize = 1 << 24;

/// Bounds on the moves from one cell to the cell that is farthest from it.
#[derive(Clone, Copy)]
struct DistanceBounds {
    cell: CellId,
    least: u32,
    most: u32,
}

/// The two cells, in reading order. Without loops, two searches find them. With loops, more searches
/// go on until no cell can do better, which up to 4,096 cells always fits in [`MOST_MEASURED`].
pub(crate) fn farthest_apart(maze: &Maze) -> [CellId; 2] {
    let measure = |from: CellId| work::finish(Distances::measure(maze, &[from]));
    let one = measure(maze.start_id()).farthest_cell;
    let mut distances = measure(one);
    let mut ends = [one, distances.farthest_cell];
    let mut longest = distances.farthest;

    let searches = MOST_MEASURED / maze.cell_count();
    let mut candidates = Vec::new();
    if searches > 0 && Census::of(maze).loops > 0 {
        let reached = maze.size().ids().filter(|&it| distances.to(it).is_some());
        candidates.extend(reached.map(|cell| DistanceBounds {
            cell,
            least: 0,
            most: u32::MAX,
        }));
    }
    for nth in 0..searches {
        candidates.retain_mut(|reach| {
            let moves = distances.to(reach.cell).unwrap_or(0);
            reach.least = reach.least.max(moves).max(distances.farthest - moves);
            reach.most = reach.most.min(moves + distances.farthest);
            reach.most > longest
        });
        // A central cell rules many others out, and an outlying one may do better.
        let next = match nth % 2 {
            0 => candidates.iter().min_by_key(|reach| reach.least),
            _ => candidates.iter().max_by_key(|reach| reach.most),
        };
        let Some(next) = next else {
            break;
        };
        distances = measure(next.cell);
        if distances.farthest > longest {
            longest = distances.farthest;
            ends = [next.cell, distances.farthest_cell];
        }
    }
    ends.sort_unstable();
    ends
}
