//! One bit a cell.

use super::{Cell, CellId, Size};

/// The cells that an algorithm has marked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(Vec<u64>);

impl Marks {
    pub fn new(size: Size) -> Self {
        Self::with_room(size.area())
    }

    pub fn with_room(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    pub fn of(size: Size, cells: &[Cell]) -> Self {
        let mut marks = Self::new(size);
        for &cell in cells {
            marks.mark(size.id(cell));
        }
        marks
    }

    /// Eight cells from each byte, the lowest bit first.
    pub fn of_bits(bytes: &[u8]) -> Self {
        let words = 0..bytes.len().div_ceil(8);
        Self(words.map(|nth| word_of(bytes, nth)).collect())
    }

    /// How many cells it could hold.
    pub fn room(&self) -> usize {
        self.0.len() * 64
    }

    /// Turns all its [room](Self::room) back to front.
    pub fn reverse(&mut self) {
        self.0.reverse();
        for word in &mut self.0 {
            *word = word.reverse_bits();
        }
    }

    /// Whether it is the default, which has no room and marks nothing.
    #[inline]
    pub fn is_unused(&self) -> bool {
        self.0.is_empty()
    }

    /// The other cells of a grid.
    pub fn inverse(&self, size: Size) -> Self {
        let mut others = Self::new(size);
        for id in size.ids().filter(|&id| !self.has(id)) {
            others.mark(id);
        }
        others
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The first marked cell, given that none lies before `least`.
    pub fn first_from(&self, least: CellId) -> Option<CellId> {
        let mut words = (least.0 / 64..).zip(self.0.get(least.index() / 64..)?);
        let (nth, word): (u32, _) = words.find(|(_, word)| **word != 0)?;
        Some(CellId(nth * 64 + word.trailing_zeros()))
    }

    /// How far it is from `cell` on to a marked one, which the caller knows there to be. It passes
    /// 64 cells with each word that it reads.
    #[inline(always)]
    pub fn distance_to_mark(&self, cell: CellId) -> u32 {
        let mut nth = cell.0 / 64;
        let mut word = self.0[nth as usize] & u64::MAX << (cell.0 % 64);
        while word == 0 {
            nth += 1;
            word = self.0[nth as usize];
        }
        nth * 64 + word.trailing_zeros() - cell.0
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

/// The `nth` eight bytes, with the first as the lowest. The last word is filled up with zeros.
#[inline(always)]
pub(super) fn word_of(bytes: &[u8], nth: usize) -> u64 {
    let rest = &bytes[8 * nth..];
    match rest.first_chunk() {
        Some(&eight) => u64::from_le_bytes(eight),
        None => rest
            .iter()
            .rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}
