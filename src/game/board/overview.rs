//! When each block of cells was first visited, for views in which a pixel covers many cells.

use crate::{
    maze::{Cell, CellId, Size},
    run::NEVER,
    timeline::Timeline,
};

/// Level `n` has blocks of `1 << n` cells a side. Level 0 is the timeline's own record.
pub(in crate::game) struct Overview {
    levels: Vec<Vec<u32>>,
}

fn halved(size: Size, stamps: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut blocks = vec![NEVER; size.blocks(1).area()];
    let mut stamps = stamps;
    for row in 0..size.rows() {
        let first = size.block_of(Cell::new(row, 0), 1).index();
        for (col, stamp) in stamps.by_ref().take(size.cols() as usize).enumerate() {
            blocks[first + col / 2] = blocks[first + col / 2].min(stamp);
        }
    }
    blocks
}

impl Overview {
    pub fn of(timeline: &Timeline) -> Self {
        let mut size = timeline.final_maze().size();
        let mut levels = vec![halved(
            size,
            timeline.record().stamps.iter().map(|stamps| stamps.visited),
        )];
        while let Some(finer) = levels.last().filter(|finer| finer.len() > 1) {
            size = size.blocks(1);
            levels.push(halved(size, finer.iter().copied()));
        }
        Self { levels }
    }

    /// The level at which a block is at least a pixel, so that none is skipped.
    pub fn level_for(pitch: f64) -> u32 {
        ((1.0 / pitch).log2().ceil() as u32).min(28)
    }

    #[inline]
    pub fn first_visit(&self, level: u32, block: CellId) -> u32 {
        self.levels[(level as usize).min(self.levels.len()) - 1][block.index()]
    }
}
