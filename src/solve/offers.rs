//! The lowest cost at which each cell has gone into a priority queue.

use super::distance::length;
use crate::maze::{CellId, Direction, Directions, Marks, Size};

/// A cache of facts that the queue and the marks hold too. The default is empty, and must be
/// filled before use.
#[derive(Default)]
pub(super) struct Offers {
    /// With spare cells before and after, so that every cell has eight neighbours here.
    /// Two offers for one cell differ by a few moves at most, so their low bits are enough to compare.
    costs: Vec<u32>,
    /// Small enough for the cache, so a first offer never waits for `costs`.
    offered: Marks,
    cols: usize,
}

/// Set in every cost that is known. A cell that was marked before the cache was filled has none, and is closed.
const KNOWN: u32 = 1 << 31;

#[inline(always)]
fn stored(cost: u64) -> u32 {
    cost as u32 | KNOWN
}

impl Offers {
    pub fn after(marks: &Marks, size: Size) -> Self {
        let cols = size.cols() as usize;
        Self {
            costs: vec![0; size.area() + 2 * cols + 2],
            offered: marks.clone(),
            cols,
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.costs.is_empty()
    }

    /// Makes an offer, and tells whether it is the best so far.
    #[inline(always)]
    pub fn make(&mut self, cell: CellId, cost: u64) -> bool {
        let best = &mut self.costs[cell.index() + self.cols + 1];
        let is_best = self.offered.mark(cell)
            || (*best >= KNOWN && (best.wrapping_sub(stored(cost)) << 1).cast_signed() > 0);
        if is_best {
            *best = stored(cost);
        }
        is_best
    }

    /// Neighbours to which a move from `cell`, reached at `cost`, is surely no better than their best
    /// offer. It may miss some, and has no branch for the processor to guess.
    #[inline(always)]
    pub fn losers(&self, cell: CellId, cost: u64) -> Directions {
        let around = &self.costs[cell.index()..];
        let rows = [0, 1, 2].map(|row| &around[row * self.cols..][..3]);
        let loses = |direction: Direction| {
            let best = rows[(direction.down() + 1) as usize][(direction.right() + 1) as usize];
            u8::from(stored(cost + length(direction)).wrapping_sub(best) < KNOWN / 2)
                * direction.bit()
        };
        Directions(
            Direction::ALL
                .into_iter()
                .fold(0, |set, direction| set | loses(direction)),
        )
    }
}
