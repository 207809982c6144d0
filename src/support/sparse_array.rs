//! An array in which most places are empty, and take about a quarter of a byte each.

const WORDS: usize = 4;
const BLOCK: usize = WORDS * 64;
/// A block makes room for this many values at a time. Doubling would leave a third of it unused.
const GROWTH: usize = 16;

#[derive(Clone)]
pub(crate) struct SparseArray<T> {
    blocks: Vec<Block<T>>,
}

#[derive(Clone)]
struct Block<T> {
    /// A bit for each place that has a value.
    filled: [u64; WORDS],
    /// For each word of `filled`, how many values come before it.
    before: [u8; WORDS],
    /// In the order of their places.
    values: Vec<T>,
}

impl<T> Block<T> {
    #[inline]
    fn has(&self, place: usize) -> bool {
        self.filled[place / 64] >> (place % 64) & 1 == 1
    }

    /// How many values come before `place`.
    #[inline]
    fn rank(&self, place: usize) -> usize {
        let earlier_bits = self.filled[place / 64] & ((1 << (place % 64)) - 1);
        usize::from(self.before[place / 64]) + earlier_bits.count_ones() as usize
    }
}

impl<T> Default for SparseArray<T> {
    fn default() -> Self {
        Self { blocks: Vec::new() }
    }
}

impl<T: Copy> SparseArray<T> {
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<T> {
        let block = self.blocks.get(index / BLOCK)?;
        let place = index % BLOCK;
        if block.has(place) {
            block.values.get(block.rank(place)).copied()
        } else {
            None
        }
    }

    pub fn set(&mut self, index: usize, value: T) {
        if self.blocks.len() <= index / BLOCK {
            self.blocks.resize_with(index / BLOCK + 1, || Block {
                filled: [0; WORDS],
                before: [0; WORDS],
                values: Vec::new(),
            });
        }
        let block = &mut self.blocks[index / BLOCK];
        let place = index % BLOCK;
        let rank = block.rank(place);
        if block.has(place) {
            block.values[rank] = value;
            return;
        }
        if block.values.len() == block.values.capacity() {
            block
                .values
                .reserve_exact(GROWTH.min(block.values.len() + 2));
        }
        block.values.insert(rank, value);
        block.filled[place / 64] |= 1 << (place % 64);
        for count in &mut block.before[place / 64 + 1..] {
            *count += 1;
        }
    }

    /// In the order of their indices.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.blocks.iter().flat_map(|block| &block.values).copied()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #[test]
        fn it_holds_what_a_map_would(writes in vec((0..3 * BLOCK, any::<u32>()), 0..600)) {
            let mut array = SparseArray::default();
            for &(index, value) in &writes {
                array.set(index, value);
            }
            let map: BTreeMap<usize, u32> = writes.into_iter().collect();
            for index in 0..4 * BLOCK {
                prop_assert_eq!(array.get(index), map.get(&index).copied());
            }
            prop_assert_eq!(array.is_empty(), map.is_empty());
            prop_assert!(array.values().eq(map.into_values()));
        }
    }
}
