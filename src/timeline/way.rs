//! The route to the current cell, kept up to date by changing only its far end.

use crate::maze::{Cell, CellId, Marks, Size};

/// The side of the squares in which changes are tracked, as a power of two.
const REGION: u32 = 5;

pub(crate) struct Way {
    size: Size,
    cells: Vec<CellId>,
    members: Marks,
    /// How many of the cells each lead back to the one before. The rest were appended.
    traced: usize,
    /// Goes up with every update.
    version: u32,
    /// For each region, the version that last changed it.
    changed: Vec<u32>,
    /// The cells on the way in each block of the level last asked for, when that is above 0.
    counts: Vec<u32>,
    level: u32,
}

impl Way {
    pub fn new(size: Size) -> Self {
        let changed = vec![0; size.blocks(REGION).area()];
        Self {
            size,
            cells: Vec::new(),
            members: Marks::new(size),
            traced: 0,
            version: 0,
            changed,
            counts: Vec::new(),
            level: 0,
        }
    }

    pub fn cells(&self) -> &[CellId] {
        &self.cells
    }

    #[inline]
    pub fn has(&self, cell: CellId) -> bool {
        self.members.has(cell)
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    /// The version that last changed anything from corner `first` to corner `last`.
    pub fn last_change(&self, first: Cell, last: Cell) -> u32 {
        let regions = self.size.blocks(REGION);
        let row = |row| {
            &self.changed[regions.id(Cell::new(row, first.col >> REGION)).index()
                ..=regions.id(Cell::new(row, last.col >> REGION)).index()]
        };
        (first.row >> REGION..=last.row >> REGION)
            .flat_map(row)
            .copied()
            .max()
            .unwrap_or(0)
    }

    /// Starts counting the way in blocks of `1 << level` cells a side.
    pub fn count_at(&mut self, level: u32) {
        if level != self.level {
            self.level = level;
            self.counts = vec![
                0;
                if level == 0 {
                    0
                } else {
                    self.size.blocks(level).area()
                }
            ];
            for index in 0..self.cells.len() {
                self.count(self.size.cell(self.cells[index]), 1);
            }
        }
    }

    #[inline]
    pub fn count_in(&self, block: CellId) -> u32 {
        self.counts[block.index()]
    }

    /// Becomes the route that `backwards` lists from its far end, reading only what is new.
    pub(super) fn follow(&mut self, backwards: impl Iterator<Item = CellId>) {
        self.version += 1;
        self.truncate(self.traced);
        let mut fresh = Vec::new();
        let mut fork = None;
        for cell in backwards {
            if self.has(cell) {
                fork = Some(cell);
                break;
            }
            fresh.push(cell);
        }
        self.truncate(
            fork.and_then(|fork| self.cells.iter().rposition(|&cell| cell == fork))
                .map_or(0, |index| index + 1),
        );
        self.extend(fresh.into_iter().rev());
        self.traced = self.cells.len();
    }

    /// Becomes `forwards`, changing only what differs.
    pub(super) fn replace(&mut self, forwards: impl Iterator<Item = CellId> + Clone) {
        self.version += 1;
        let same = self
            .cells
            .iter()
            .zip(forwards.clone())
            .take_while(|&(&old, new)| old == new)
            .count();
        self.truncate(same);
        self.extend(forwards.skip(same));
    }

    pub(super) fn clear(&mut self) {
        self.follow(std::iter::empty());
    }

    pub(super) fn extend(&mut self, cells: impl Iterator<Item = CellId>) {
        for cell in cells {
            self.members.mark(cell);
            self.cells.push(cell);
            self.note(cell, 1);
        }
    }

    fn truncate(&mut self, length: usize) {
        for index in length..self.cells.len() {
            self.members.unmark(self.cells[index]);
            self.note(self.cells[index], -1);
        }
        self.cells.truncate(length);
    }

    #[inline]
    fn note(&mut self, cell: CellId, change: i32) {
        let cell = self.size.cell(cell);
        self.changed[self.size.block_of(cell, REGION).index()] = self.version;
        self.count(cell, change);
    }

    #[inline]
    fn count(&mut self, cell: Cell, change: i32) {
        if let Some(count) = self
            .counts
            .get_mut(self.size.block_of(cell, self.level).index())
        {
            *count = count.wrapping_add_signed(change);
        }
    }
}
