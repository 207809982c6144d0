//! The steps at which things happen to each cell of a run.

use crate::{
    maze::{CellId, Size},
    support::sparse_array::SparseArray,
};

/// The stamp of something that does not happen.
pub(crate) const NEVER: u32 = u32::MAX;

/// The steps at which things happened to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamps {
    /// The step at which the cell first went into the container.
    pub added: u32,
    /// The step at which it last came out.
    pub removed: u32,
    pub visited: u32,
}

impl Stamps {
    #[inline]
    pub fn is_waiting(self, step: u32) -> bool {
        self.added <= step && step < self.removed
    }

    /// Whether it is in the container, and has not been visited.
    #[inline]
    pub fn is_frontier(self, step: u32) -> bool {
        self.is_waiting(step) && self.visited > step
    }
}

/// The stamps of a usual cell, which fit in six bytes.
///
/// Such a cell is scanned and added in one step, if at all. It is visited soon after, and comes out
/// of the container in that step.
#[derive(Clone, Copy)]
struct UsualStamps {
    /// The step at which something first happens to the cell.
    first: u32,
    /// One more than the steps from `first` to its visit, or 0 if it has none.
    delay: u32,
    is_added: bool,
    is_scanned: bool,
    /// Whether some stamp is not what these say.
    has_exceptions: bool,
}

type Packed = [u8; 6];

impl UsualStamps {
    const LATEST_FIRST: u32 = (1 << 27) - 1;
    const LONGEST_DELAY: u32 = (1 << 18) - 1;

    #[inline(always)]
    fn unpacked([a, b, c, d, e, f]: Packed) -> Self {
        let bits = u64::from_le_bytes([a, b, c, d, e, f, 0, 0]);
        Self {
            first: bits as u32 & Self::LATEST_FIRST,
            delay: (bits >> 27) as u32 & Self::LONGEST_DELAY,
            is_added: bits >> 45 & 1 == 1,
            is_scanned: bits >> 46 & 1 == 1,
            has_exceptions: bits >> 47 == 1,
        }
    }

    #[inline(always)]
    fn packed(self) -> Packed {
        let bits = u64::from(self.first)
            | u64::from(self.delay) << 27
            | u64::from(self.is_added) << 45
            | u64::from(self.is_scanned) << 46
            | u64::from(self.has_exceptions) << 47;
        let [packed @ .., _, _] = bits.to_le_bytes();
        packed
    }

    #[inline(always)]
    fn stamp(self, event: CellEvent) -> u32 {
        match event {
            CellEvent::Scanned if self.is_scanned => self.first,
            CellEvent::Added if self.is_added => self.first,
            CellEvent::Visited | CellEvent::Removed if self.delay > 0 => {
                self.first + self.delay - 1
            }
            _ => NEVER,
        }
    }
}

#[derive(Clone, Copy)]
enum CellEvent {
    Scanned,
    Added,
    Visited,
    Removed,
}

/// Every cell's stamps, which are most of the memory that a large run takes.
pub(super) struct StampTable {
    /// All zeros for a cell to which nothing happens. The system gives those no memory.
    usual: Vec<Packed>,
    /// For each [`CellEvent`], the stamps that differ from the usual ones.
    exceptions: [SparseArray<u32>; 4],
}

impl StampTable {
    pub fn new(size: Size) -> Self {
        Self {
            usual: vec![Packed::default(); size.area()],
            exceptions: Default::default(),
        }
    }

    #[inline(always)]
    pub fn of(&self, cell: CellId) -> Stamps {
        Stamps {
            added: self.stamp(cell, CellEvent::Added),
            removed: self.stamp(cell, CellEvent::Removed),
            visited: self.visited(cell),
        }
    }

    #[inline(always)]
    pub fn visited(&self, cell: CellId) -> u32 {
        self.stamp(cell, CellEvent::Visited)
    }

    /// The step at which a scan first passes a cell.
    #[inline(always)]
    pub fn scanned(&self, cell: CellId) -> u32 {
        self.stamp(cell, CellEvent::Scanned)
    }

    // The writers are not inlined, because every algorithm has a copy of its loop for each grid.
    #[inline(never)]
    pub fn scan(&mut self, cell: CellId, step: u32) {
        if step < self.scanned(cell) {
            self.set(cell, CellEvent::Scanned, step);
        }
    }

    #[inline(never)]
    pub fn add(&mut self, cell: CellId, step: u32) {
        if step < self.stamp(cell, CellEvent::Added) {
            self.set(cell, CellEvent::Added, step);
        }
    }

    #[inline(never)]
    pub fn visit(&mut self, cell: CellId, step: u32) {
        if self.visited(cell) == NEVER {
            return self.set(cell, CellEvent::Visited, step);
        }
        let removed = self.stamp(cell, CellEvent::Removed);
        self.set(cell, CellEvent::Visited, step);
        self.remove(cell, removed);
    }

    /// Stamps a removal. This writes nothing if a visit in the same step has been stamped first.
    #[inline(never)]
    pub fn remove(&mut self, cell: CellId, step: u32) {
        if self.stamp(cell, CellEvent::Removed) != step {
            self.set_exception(cell, CellEvent::Removed, step);
        }
    }

    #[inline(always)]
    fn stamp(&self, cell: CellId, event: CellEvent) -> u32 {
        let usual = UsualStamps::unpacked(self.usual[cell.index()]);
        if usual.has_exceptions {
            self.exception(cell, event).unwrap_or(usual.stamp(event))
        } else {
            usual.stamp(event)
        }
    }

    #[inline(always)]
    fn exception(&self, cell: CellId, event: CellEvent) -> Option<u32> {
        let own = self.exceptions[event as usize].get(cell.index());
        match (event, own) {
            (CellEvent::Removed, None) => {
                self.exceptions[CellEvent::Visited as usize].get(cell.index())
            }
            _ => own,
        }
    }

    /// Stores a stamp in the usual way, and as an exception if it then reads back wrongly.
    #[inline(always)]
    fn set(&mut self, cell: CellId, event: CellEvent, step: u32) {
        let packed = &mut self.usual[cell.index()];
        let mut usual = UsualStamps::unpacked(*packed);
        if *packed == Packed::default() {
            usual.first = step.min(UsualStamps::LATEST_FIRST);
        }
        match event {
            CellEvent::Scanned => usual.is_scanned = true,
            CellEvent::Added => usual.is_added = true,
            CellEvent::Visited => {
                let steps = step.saturating_sub(usual.first);
                usual.delay = steps.min(UsualStamps::LONGEST_DELAY - 1) + 1;
            }
            CellEvent::Removed => {}
        }
        *packed = usual.packed();
        if self.stamp(cell, event) != step {
            self.set_exception(cell, event, step);
        }
    }

    fn set_exception(&mut self, cell: CellId, event: CellEvent, step: u32) {
        let packed = &mut self.usual[cell.index()];
        let mut usual = UsualStamps::unpacked(*packed);
        usual.has_exceptions = true;
        *packed = usual.packed();
        self.exceptions[event as usize].set(cell.index(), step);
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;
    use crate::testing::size;

    const CELL: CellId = CellId::FIRST;

    #[test]
    fn a_usual_cell_needs_no_exception() {
        let mut table = StampTable::new(size(1, 1));
        table.scan(CELL, 20_000_000);
        table.add(CELL, 20_000_000);
        table.visit(CELL, 20_200_000);
        table.remove(CELL, 20_200_000);
        assert!(table.exceptions.iter().all(SparseArray::is_empty));
    }

    /// Steps on both sides of each limit of the usual stamps.
    fn awkward_step() -> impl Strategy<Value = u32> {
        let limits = vec![0, 1 << 18, 1 << 27, (1 << 27) + (1 << 18), NEVER - 5];
        (select(limits), -3..=3).prop_map(|(limit, more)| limit.saturating_add_signed(more))
    }

    proptest! {
        #[test]
        fn any_events_read_back_as_four_plain_numbers_would(events in vec((0..4, awkward_step()), 0..8)) {
            let mut table = StampTable::new(size(1, 1));
            let mut scanned = NEVER;
            let mut added = NEVER;
            let mut visited = NEVER;
            // Until a removal is stamped, it is taken to be at the first visit.
            let mut removed = NEVER;
            for (event, step) in events {
                match event {
                    0 => {
                        table.scan(CELL, step);
                        scanned = scanned.min(step);
                    }
                    1 => {
                        table.add(CELL, step);
                        added = added.min(step);
                    }
                    2 => {
                        table.visit(CELL, step);
                        visited = step;
                        if removed == NEVER {
                            removed = step;
                        }
                    }
                    _ => {
                        table.remove(CELL, step);
                        removed = step;
                    }
                }
                prop_assert_eq!(table.scanned(CELL), scanned);
                prop_assert_eq!(table.of(CELL), Stamps { added, removed, visited });
            }
        }
    }

    #[test]
    fn a_cell_that_never_comes_out_stays_so_through_another_visit() {
        let mut table = StampTable::new(size(1, 1));
        table.visit(CELL, 5);
        table.remove(CELL, NEVER);
        table.visit(CELL, 9);
        let stamps = table.of(CELL);
        assert_eq!([stamps.removed, stamps.visited], [NEVER, 9]);
    }
}
