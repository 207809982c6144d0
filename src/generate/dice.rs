//! Random choices that never change between releases.
//!
//! Only `next_u64` is drawn from `rand`, whose ranges and shuffles may change between versions.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::maze::{Direction, Directions};

#[derive(Clone)]
pub(super) struct Dice(Xoshiro256PlusPlus);

/// For each set of straight directions, its members in order.
const MEMBERS: [[Direction; 4]; 16] = {
    let mut table = [Direction::STRAIGHT; 16];
    let mut set = 0;
    while set < 16 {
        let (mut count, mut index) = (0, 0);
        while index < 4 {
            if set >> index & 1 == 1 {
                table[set][count] = Direction::STRAIGHT[index];
                count += 1;
            }
            index += 1;
        }
        set += 1;
    }
    table
};

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number below `bound`. With 64 random bits, the bias is under one part in four billion.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    pub fn heads(&mut self) -> bool {
        self.below(2) == 0
    }

    /// One of some straight directions.
    #[inline]
    pub fn pick(&mut self, among: Directions) -> Option<Direction> {
        (!among.is_empty()).then(|| {
            // The sizes of the sixteen sets, four bits each. Not every processor can count bits.
            const SIZES: u64 = 0x4332_3221_3221_2110;
            let set = among.0 & 15;
            MEMBERS[usize::from(set)][self.below((SIZES >> (4 * set) & 15) as u32) as usize & 3]
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
