//! The steps at which things happen to each cell of a run.

use crate::maze::{CellId, Size};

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

/// Every cell's stamps, which are most of the memory that a large run takes.
pub(super) struct StampTable {
    added_and_visited: Vec<[u32; 2]>,
    /// Most cells come out of the container in the step that visits them, and keep a zero here.
    /// The system gives no memory to zeros that are never written.
    removed: Vec<u32>,
}

/// Stands for "removed in the step that visited it". No run is this long. Removals are stored XORed
/// with it, so that this usual case is stored as zero and step 0 is not.
const AT_ITS_VISIT: u32 = NEVER - 1;

impl StampTable {
    pub fn new(size: Size) -> Self {
        Self {
            added_and_visited: vec![[NEVER; 2]; size.area()],
            removed: vec![0; size.area()],
        }
    }

    #[inline]
    pub fn of(&self, cell: CellId) -> Stamps {
        let [added, visited] = self.added_and_visited[cell.index()];
        let removed = match self.removed[cell.index()] ^ AT_ITS_VISIT {
            AT_ITS_VISIT => visited,
            step => step,
        };
        Stamps {
            added,
            removed,
            visited,
        }
    }

    #[inline]
    pub fn add(&mut self, cell: CellId, step: u32) {
        let [added, _] = &mut self.added_and_visited[cell.index()];
        *added = step.min(*added);
    }

    #[inline]
    pub fn visit(&mut self, cell: CellId, step: u32) {
        let before = self.of(cell);
        self.added_and_visited[cell.index()][1] = step;
        if before.visited != NEVER {
            self.remove(cell, before.removed);
        }
    }

    /// Stamps a removal. This writes nothing if a visit in the same step has been stamped first.
    #[inline]
    pub fn remove(&mut self, cell: CellId, step: u32) {
        if self.of(cell).removed != step {
            self.removed[cell.index()] = step ^ AT_ITS_VISIT;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    #[test]
    fn a_removal_is_kept_whether_it_comes_before_a_visit_with_it_or_after() {
        for removed in [0, 4, 5, 6, NEVER] {
            let mut table = StampTable::new(size(1, 1));
            table.visit(CellId::FIRST, 5);
            table.remove(CellId::FIRST, removed);
            assert_eq!(table.removed == [0], removed == 5);
            table.visit(CellId::FIRST, 9);
            let stamps = table.of(CellId::FIRST);
            assert_eq!([stamps.removed, stamps.visited], [removed, 9]);
        }
    }
}
