//! When each square block of cells is first visited or scanned, for blocks of every size.

use crate::{
    algorithms::run::{NEVER, Record},
    maze::{Cell, Size},
};

/// Blocks of 2x2 take three times the memory of all the others, so a larger maze does not store them.
const MOST_CELLS_FOR_ALL_LEVELS: usize = 1 << 22;

/// A block of level `n` has `1 << n` cells a side.
pub(super) struct FirstVisits {
    size: Size,
    /// The lowest level that is stored.
    lowest: u32,
    /// From that level on, until one block covers the maze.
    levels: Vec<Vec<u32>>,
}

impl FirstVisits {
    pub fn of_record(record: &Record, size: Size) -> Self {
        let is_huge = size.area() > MOST_CELLS_FOR_ALL_LEVELS;
        Self::from_level(if is_huge { 2 } else { 1 }, record, size)
    }

    pub fn from_level(lowest: u32, record: &Record, size: Size) -> Self {
        let stamps = size.ids().map(|cell| record.reached(cell));
        let mut levels = vec![least_in_blocks(size, stamps, lowest)];
        let mut blocks = size.blocks(lowest);
        while let Some(finer) = levels.last().filter(|finer| finer.len() > 1) {
            levels.push(least_in_blocks(blocks, finer.iter().copied(), 1));
            blocks = blocks.blocks(1);
        }
        Self {
            size,
            lowest,
            levels,
        }
    }

    #[inline]
    pub fn of(&self, block: Cell, level: u32, record: &Record) -> u32 {
        let Some(nth) = level.checked_sub(self.lowest) else {
            return self.least_of_cells(block, level, record);
        };
        let blocks = &self.levels[(nth as usize).min(self.levels.len() - 1)];
        blocks[self.size.blocks(level).id(block).index()]
    }

    fn least_of_cells(&self, block: Cell, level: u32, record: &Record) -> u32 {
        let span = |first: u32, count: u32| first << level..count.min((first + 1) << level);
        let mut least = NEVER;
        for row in span(block.row, self.size.rows()) {
            for col in span(block.col, self.size.cols()) {
                least = least.min(record.reached(self.size.id(Cell::new(row, col))));
            }
        }
        least
    }
}

fn least_in_blocks(size: Size, mut stamps: impl Iterator<Item = u32>, level: u32) -> Vec<u32> {
    let mut blocks = vec![NEVER; size.blocks(level).area()];
    for row in 0..size.rows() {
        let first = size.block_of(Cell::new(row, 0), level).index();
        for (col, stamp) in stamps.by_ref().take(size.cols() as usize).enumerate() {
            let block = &mut blocks[first + (col >> level)];
            *block = stamp.min(*block);
        }
    }
    blocks
}
