//! When each square block of cells is first visited or scanned, for blocks of every size.

use crate::{
    algorithms::run::{NEVER, Record},
    maze::{Cell, CellId, Size},
};

pub(super) struct FirstVisits {
    /// For blocks of 2 cells a side, then 4, and so on until one block covers the maze.
    levels: Vec<Vec<u32>>,
}

impl FirstVisits {
    pub fn of_record(record: &Record, mut size: Size) -> Self {
        let mut levels = vec![halved(size, size.ids().map(|cell| record.reached(cell)))];
        while let Some(finer) = levels.last().filter(|finer| finer.len() > 1) {
            size = size.blocks(1);
            levels.push(halved(size, finer.iter().copied()));
        }
        Self { levels }
    }

    /// The first step in a block with `1 << level` cells a side. `level` is at least 1.
    #[inline]
    pub fn of(&self, block: CellId, level: u32) -> u32 {
        self.levels[(level as usize).min(self.levels.len()) - 1][block.index()]
    }
}

fn halved(size: Size, mut stamps: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut blocks = vec![NEVER; size.blocks(1).area()];
    for row in 0..size.rows() {
        let first = size.block_of(Cell::new(row, 0), 1).index();
        for (col, stamp) in stamps.by_ref().take(size.cols() as usize).enumerate() {
            blocks[first + col / 2] = blocks[first + col / 2].min(stamp);
        }
    }
    blocks
}
