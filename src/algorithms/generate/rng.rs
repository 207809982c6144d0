//! Random choices that never change between releases.
//!
//! Only `next_u64` is drawn from `rand`, whose ranges and shuffles may change between versions.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::maze::{Direction, Directions};

#[derive(Clone)]
pub(crate) struct SeededRng(Xoshiro256PlusPlus);

/// A die with twelve faces chooses fairly among one, two, three or four.
const FACES: u32 = 12;

/// For each face, what it picks from each of the sixteen sets of straight directions, two bits a set.
const PICKS: [u32; FACES as usize] = {
    let mut table = [0; FACES as usize];
    let mut entry = 0;
    while entry < FACES * 16 {
        let face = entry / 16;
        let set = entry % 16;
        let mut rest = set;
        let mut skipped = face * set.count_ones() / FACES;
        while skipped > 0 {
            rest &= rest - 1;
            skipped -= 1;
        }
        table[face as usize] |= (rest.trailing_zeros() % 4) << (2 * set);
        entry += 1;
    }
    table
};

impl SeededRng {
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

    /// One of the sides at random, or `None` if there are none.
    #[inline]
    pub fn pick(&mut self, mut among: Directions) -> Option<Direction> {
        if among.has_diagonal() {
            return among.nth(self.index(among.size() as usize));
        }
        if among.is_empty() {
            return None;
        }
        // The roll does not depend on the set, so the processor can make it early.
        let picks = PICKS[self.below(FACES) as usize];
        Some(Direction::numbered(picks >> (2 * (among.0 & 15)) & 3))
    }

    /// The Fisher-Yates shuffle. With the rolls made first, the swaps of a batch wait for memory together.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        const BATCH: usize = 256;
        let mut rolls = Vec::with_capacity(BATCH.min(items.len()));
        for top in (1..items.len()).rev().step_by(BATCH) {
            let lasts = (1..top + 1).rev().take(BATCH);
            rolls.clear();
            rolls.extend(lasts.clone().map(|last| self.index(last + 1)));
            for (last, &other) in lasts.zip(&rolls) {
                items.swap(last, other);
            }
        }
    }
}
