//! The route to the current cell, kept up to date by changing only its far end.

use crate::maze::{Cell, CellId, Marks, Size};

/// The side of the squares in which changes are tracked, as a power of two.
const REGION: u32 = 5;

pub(crate) struct RouteToCurrent {
    size: Size,
    cells: Vec<CellId>,
    members: Marks,
    /// The places in `cells` of those that were on the way already: jumps can cross.
    crossings: Vec<usize>,
    /// How many of the cells were traced through predecessors. The rest were appended.
    traced: usize,
    /// Goes up with every update.
    version: u32,
    /// For each region, the version that last changed it.
    changed: Vec<u32>,
    /// For each region, the cells on the way in it.
    counts: Vec<u16>,
    /// Whether the run's path is far longer than the maze is wide.
    is_tangled: bool,
}

impl RouteToCurrent {
    /// For a run whose path has this many moves, if it finds one.
    pub fn new(size: Size, moves: Option<usize>) -> Self {
        let across = (size.rows() + size.cols()) as usize;
        let changed = vec![0; size.blocks(REGION).area()];
        Self {
            size,
            cells: Vec::new(),
            members: Marks::new(size),
            crossings: Vec::new(),
            traced: 0,
            version: 0,
            counts: vec![0; changed.len()],
            changed,
            is_tangled: moves.is_none_or(|moves| moves > 12 * across),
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
        let rows = first.row >> REGION..=last.row >> REGION;
        rows.flat_map(row).copied().max().unwrap_or(0)
    }

    /// How strongly the way shows in a block, from 0 to 1. A line that crosses it shows in full. A
    /// way that winds through much of the maze would be one smear, so it shows by its density.
    #[inline]
    pub fn cover_of(&self, block: Cell, level: u32) -> f32 {
        let on_way = self.count_in(block, level);
        if on_way == 0 {
            return 0.0;
        }
        let side = (1_u64 << level) as f32;
        let full = if self.is_tangled { side * side } else { side };
        (on_way as f32 / full).min(1.0)
    }

    /// The cells on the way in one of the blocks that have `1 << level` cells a side.
    #[inline]
    pub fn count_in(&self, block: Cell, level: u32) -> u32 {
        if level >= REGION {
            let regions = self.size.blocks(REGION);
            let in_row = |(first, length): (CellId, usize)| &self.counts[first.index()..][..length];
            return rows_of(block, level - REGION, regions)
                .flat_map(in_row)
                .map(|&count| u32::from(count))
                .sum();
        }
        let corner = Cell::new(block.row << level, block.col << level);
        if self.counts[self.size.block_of(corner, REGION).index()] == 0 {
            return 0;
        }
        rows_of(block, level, self.size)
            .map(|(first, length)| self.members.count_from(first, length))
            .sum()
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
        let fork_at = fork.and_then(|fork| self.cells.iter().rposition(|&cell| cell == fork));
        self.truncate(fork_at.map_or(0, |index| index + 1));
        self.extend(fresh.into_iter().rev());
        self.traced = self.cells.len();
    }

    /// Becomes `forwards`, changing only what differs.
    pub(super) fn replace(&mut self, forwards: impl Iterator<Item = CellId> + Clone) {
        self.version += 1;
        let pairs = self.cells.iter().zip(forwards.clone());
        let same = pairs.take_while(|&(&old, new)| old == new).count();
        self.truncate(same);
        self.extend(forwards.skip(same));
    }

    pub(super) fn clear(&mut self) {
        self.follow(std::iter::empty());
    }

    /// Keeps only its first cells.
    pub(super) fn shorten(&mut self, length: usize) {
        self.version += 1;
        self.truncate(length);
    }

    pub(super) fn extend(&mut self, cells: impl Iterator<Item = CellId>) {
        for cell in cells {
            if self.members.mark(cell) {
                self.note(cell, 1);
            } else {
                self.crossings.push(self.cells.len());
            }
            self.cells.push(cell);
        }
    }

    fn truncate(&mut self, length: usize) {
        for index in (length..self.cells.len()).rev() {
            if self.crossings.pop_if(|place| *place == index).is_none() {
                self.members.unmark(self.cells[index]);
                self.note(self.cells[index], -1);
            }
        }
        self.cells.truncate(length);
    }

    #[inline]
    fn note(&mut self, cell: CellId, change: i16) {
        let region = self.size.block_of(self.size.cell(cell), REGION).index();
        self.changed[region] = self.version;
        self.counts[region] = self.counts[region].wrapping_add_signed(change);
    }
}

/// The first cell and the length of each row of a block, as far as it lies on a grid.
#[inline]
fn rows_of(block: Cell, level: u32, grid: Size) -> impl Iterator<Item = (CellId, usize)> {
    let top = block.row << level;
    let left = block.col << level;
    let length = (grid.cols() - left).min(1 << level) as usize;
    (top..grid.rows().min(top + (1 << level)))
        .map(move |row| (grid.id(Cell::new(row, left)), length))
}
