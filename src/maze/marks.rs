//! One bit a cell.

use super::{Cell, CellId, Size};

/// The cells that an algorithm has marked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(Vec<u64>);

impl Marks {
    pub fn new(size: Size) -> Self {
        Self(vec![0; size.area().div_ceil(64)])
    }

    pub fn of(size: Size, cells: &[Cell]) -> Self {
        let mut marks = Self::new(size);
        for &cell in cells {
            marks.mark(size.id(cell));
        }
        marks
    }

    /// A cell past the end of the grid is never marked.
    #[inline]
    pub fn has(&self, cell: CellId) -> bool {
        self.0
            .get(cell.index() / 64)
            .is_some_and(|word| word >> (cell.0 % 64) & 1 != 0)
    }

    /// Marks a cell, and tells whether it was unmarked before.
    #[inline]
    pub fn mark(&mut self, cell: CellId) -> bool {
        let word = &mut self.0[cell.index() / 64];
        let bit = 1 << (cell.0 % 64);
        let fresh = *word & bit == 0;
        *word |= bit;
        fresh
    }

    #[inline]
    pub fn unmark(&mut self, cell: CellId) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }

    /// How many of `length` cells in reading order, from `first` on, are marked.
    #[inline]
    pub fn count_from(&self, first: CellId, length: usize) -> u32 {
        let end = first.index() + length;
        let mut at = first.index();
        let mut count = 0;
        while at < end {
            let taken = (64 - at % 64).min(end - at);
            let bits = self.0[at / 64] >> (at % 64) << (64 - taken);
            count += bits.count_ones();
            at += taken;
        }
        count
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
