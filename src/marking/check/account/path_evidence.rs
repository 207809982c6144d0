//! What shows that some cells of an output are meant as a path, even where they are a wrong one.
//!
//! To be a right path on several mazes shows that the cells are read rightly. Any search goes into
//! a dead end on most mazes that have some, so cells that keep out of them are no search's record.

use super::example::Example;
use crate::maze::CellId;

/// Each number counts examples.
#[derive(Clone, Copy, Default)]
pub(super) struct PathEvidence {
    /// Right paths that are too long to be right by chance.
    long_paths: usize,
    with_dead_ends: usize,
    enters_dead_end: usize,
}

impl PathEvidence {
    pub fn count(&mut self, example: &Example<'_>, cells: &[CellId], is_path: bool) {
        let is_long = example.case.shortest.is_some_and(|moves| moves >= 4);
        self.long_paths += usize::from(is_path && is_long);
        if example.routes.has_dead_end && !example.case.denies_path() {
            let is_astray = cells.iter().any(|&it| example.routes.is_in_dead_end(it));
            self.with_dead_ends += 1;
            self.enters_dead_end += usize::from(is_astray);
        }
    }

    pub fn is_read_rightly(self) -> bool {
        self.long_paths >= 2
    }

    pub fn shows_path(self) -> bool {
        const FEWEST_EXAMPLES: usize = 8;
        self.is_read_rightly()
            && self.with_dead_ends >= FEWEST_EXAMPLES
            && FEWEST_EXAMPLES * self.enters_dead_end <= self.with_dead_ends
    }
}
