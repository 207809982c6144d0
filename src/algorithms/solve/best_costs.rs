//! The lowest cost at which each cell has gone into a priority queue.

use std::cell::Cell;

use super::distance::length;
use crate::maze::{CellId, Direction, Directions, Marks, Size};

/// A cache, which can be rebuilt from the queue and the marks. The default is empty, and must be
/// filled before use.
#[derive(Default)]
pub(super) struct BestCosts {
    /// With spare cells before and after, so that every cell has eight neighbours here.
    /// Two costs of one cell differ by a few moves at most, so their low bits are enough to compare.
    costs: Vec<u32>,
    /// The cells that have gone in. It fits the processor's cache, so a new cell never waits for `costs`.
    inserted: Marks,
    cols: usize,
    /// The first and last cell around which costs were written.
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

/// A cell that was marked before the cache was filled has no cost either, and is never improved.
const UNKNOWN: u32 = 0;

/// A cost as it is stored: odd, so that it is never [`UNKNOWN`].
#[inline(always)]
fn stored(cost: u64) -> u32 {
    (cost as u32) << 1 | 1
}

#[inline(always)]
fn is_lower(cost: u32, best: u32) -> bool {
    cost.wrapping_sub(best).cast_signed() < 0
}

impl BestCosts {
    pub fn after(marks: &Marks, size: Size) -> Self {
        let cols = size.cols() as usize;
        let places = size.area() + 2 * cols + 2;
        let spare = SPARE.try_with(Cell::take).ok();
        let spare = spare.filter(|spare| spare.len() >= places);
        Self {
            costs: spare.unwrap_or_else(|| vec![UNKNOWN; places]),
            inserted: marks.clone(),
            cols,
            first: usize::MAX,
            last: 0,
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.costs.is_empty()
    }

    /// Must be called before `cell` or a neighbour is improved, so that `drop` knows what to wipe.
    #[inline(always)]
    pub fn begin_around(&mut self, cell: CellId) {
        self.first = self.first.min(cell.index());
        self.last = self.last.max(cell.index());
    }

    /// Keeps `cost` if it is the cell's lowest so far, and tells whether it was.
    #[inline(always)]
    pub fn improve(&mut self, cell: CellId, cost: u64) -> bool {
        let best = &mut self.costs[cell.index() + self.cols + 1];
        let is_best =
            self.inserted.mark(cell) || (*best != UNKNOWN && is_lower(stored(cost), *best));
        if is_best {
            *best = stored(cost);
        }
        is_best
    }

    /// The moves from `cell`, reached at `cost`, that surely improve no neighbour. There is no branch
    /// for the processor to guess.
    #[inline(always)]
    pub fn useless_moves(&self, cell: CellId, cost: u64) -> Directions {
        let around = &self.costs[cell.index()..];
        let row = |nth: usize| &around[nth * self.cols..][..3];
        let rows = [row(0), row(1), row(2)];
        let useless_bit = |direction: Direction| {
            let best = rows[(direction.down() + 1) as usize][(direction.right() + 1) as usize];
            u8::from((best != UNKNOWN) & !is_lower(stored(cost + length(direction)), best))
                * direction.bit()
        };
        let directions = Direction::ALL.into_iter();
        Directions(directions.fold(0, |set, direction| set | useless_bit(direction)))
    }
}

impl Clone for BestCosts {
    /// The copy is empty, and is filled if its search ever takes a step, so checkpoints stay small.
    fn clone(&self) -> Self {
        Self::default()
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
