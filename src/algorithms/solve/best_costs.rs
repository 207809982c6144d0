//! The lowest cost at which each cell has gone into a priority queue.

use std::cell::Cell;

use super::distance::length;
use crate::maze::{CellId, Direction, Directions, Marks, Size};

/// A cache of facts that the queue and the marks hold too. The default is empty, and must be filled before use.
#[derive(Default)]
pub(super) struct BestCosts {
    /// With spare cells before and after, so that every cell has eight neighbours here.
    /// Two offers for one cell differ by a few moves at most, so their low bits are enough to compare.
    costs: Vec<u32>,
    /// Small enough for the cache, so a first offer never waits for `costs`.
    offered: Marks,
    cols: usize,
    /// The first and last cell around which offers were made.
    first: usize,
    last: usize,
}

thread_local! {
    /// The array of the last search. Wiping what a short search wrote is far quicker than getting a
    /// new array for the whole map.
    static SPARE: Cell<Vec<u32>> = const { Cell::new(Vec::new()) };
}

/// A longer array goes back to the system.
const LONGEST_SPARE: usize = 1 << 21;

/// A cell that was marked before the cache was filled has no cost either, and takes no offer.
const UNKNOWN: u32 = 0;

/// It is odd, so it is never [`UNKNOWN`].
#[inline(always)]
fn stored(cost: u64) -> u32 {
    (cost as u32) << 1 | 1
}

#[inline(always)]
fn beats(offer: u32, best: u32) -> bool {
    offer.wrapping_sub(best).cast_signed() < 0
}

impl BestCosts {
    pub fn after(marks: &Marks, size: Size) -> Self {
        let cols = size.cols() as usize;
        let places = size.area() + 2 * cols + 2;
        let spare = SPARE.try_with(Cell::take).ok();
        let spare = spare.filter(|spare| spare.len() >= places);
        Self {
            costs: spare.unwrap_or_else(|| vec![UNKNOWN; places]),
            offered: marks.clone(),
            cols,
            first: usize::MAX,
            last: 0,
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.costs.is_empty()
    }

    /// Must come before offers to `cell` or its neighbours.
    #[inline(always)]
    pub fn begin_around(&mut self, cell: CellId) {
        self.first = self.first.min(cell.index());
        self.last = self.last.max(cell.index());
    }

    /// Makes an offer, and tells whether it is the best so far.
    #[inline(always)]
    pub fn make(&mut self, cell: CellId, cost: u64) -> bool {
        let best = &mut self.costs[cell.index() + self.cols + 1];
        let is_best = self.offered.mark(cell) || (*best != UNKNOWN && beats(stored(cost), *best));
        if is_best {
            *best = stored(cost);
        }
        is_best
    }

    /// Neighbours to which a move from `cell`, reached at `cost`, is surely no better than their best
    /// offer. It has no branch for the processor to guess.
    #[inline(always)]
    pub fn losers(&self, cell: CellId, cost: u64) -> Directions {
        let around = &self.costs[cell.index()..];
        let row = |nth: usize| &around[nth * self.cols..][..3];
        let rows = [row(0), row(1), row(2)];
        let loses = |direction: Direction| {
            let best = rows[(direction.down() + 1) as usize][(direction.right() + 1) as usize];
            u8::from((best != UNKNOWN) & !beats(stored(cost + length(direction)), best))
                * direction.bit()
        };
        Directions(
            Direction::ALL
                .into_iter()
                .fold(0, |set, direction| set | loses(direction)),
        )
    }
}

impl Drop for BestCosts {
    fn drop(&mut self) {
        if self.is_empty() || self.costs.len() > LONGEST_SPARE {
            return;
        }
        // A move changes the row by one at most, and on a circle the column by any amount.
        let end = (self.last + 3 * self.cols + 2).min(self.costs.len());
        let start = self.first.saturating_sub(self.cols).min(end);
        self.costs[start..end].fill(UNKNOWN);
        // A thread that is ending has no next search.
        let _ = SPARE.try_with(|spare| spare.set(std::mem::take(&mut self.costs)));
    }
}
