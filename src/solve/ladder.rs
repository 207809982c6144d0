//! A priority queue for keys that never go down and never lie far apart, as in Dijkstra and A*.
//!
//! Keys are sorted onto a ring of rungs, each a short list, so both operations take constant time
//! where a heap takes logarithmic time. Among equal keys, the newest comes out first.

use super::{
    best_first::{Keyed, Ranked},
    distance::LARGEST_RISE,
};
use crate::maze::Arrival;

const KEYS_A_RUNG: u64 = 256;
const RUNGS: usize = 2048;
const _: () = assert!(LARGEST_RISE + KEYS_A_RUNG < KEYS_A_RUNG * RUNGS as u64);
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Link {
    key: u64,
    arrival: Arrival,
    next: u32,
}

#[derive(Clone)]
pub(super) struct Ladder {
    /// The first link of each rung.
    heads: Box<[u32; RUNGS]>,
    /// A bit for each rung that has any.
    occupied: [u64; RUNGS / 64],
    links: Vec<Link>,
    /// The first of the links that are not in use.
    spare: u32,
    /// The rung of the last key taken. No key lies before it.
    lowest: usize,
    /// The last key taken, and the newest entry with that key, which skips the rungs.
    last_key: u64,
    ready: Option<Arrival>,
    len: usize,
}

impl Default for Ladder {
    fn default() -> Self {
        Self {
            heads: Box::new([END; RUNGS]),
            occupied: [0; RUNGS / 64],
            links: Vec::new(),
            spare: END,
            lowest: 0,
            last_key: 0,
            ready: None,
            len: 0,
        }
    }
}

impl Ranked for Ladder {
    #[inline(always)]
    fn insert(&mut self, Keyed { key, mut arrival }: Keyed) {
        self.len += 1;
        if key == self.last_key {
            let Some(older) = self.ready.replace(arrival) else {
                return;
            };
            arrival = older;
        }
        let rung = (key / KEYS_A_RUNG) as usize % RUNGS;
        let mut before = END;
        let mut next = self.heads[rung];
        while let Some(lesser) = self.links.get(next as usize).filter(|link| link.key < key) {
            before = next;
            next = lesser.next;
        }
        let link = Link { key, arrival, next };
        let mut index = self.spare;
        match self.links.get_mut(index as usize) {
            Some(spare) => self.spare = std::mem::replace(spare, link).next,
            None => {
                index = self.links.len() as u32;
                self.links.push(link);
            }
        }
        *self
            .links
            .get_mut(before as usize)
            .map_or(&mut self.heads[rung], |before| &mut before.next) = index;
        self.occupied[rung / 64] |= 1 << (rung % 64);
    }

    #[inline(always)]
    fn take_least(&mut self) -> Option<Keyed> {
        self.len = self.len.checked_sub(1)?;
        if let Some(arrival) = self.ready.take() {
            return Some(Keyed {
                key: self.last_key,
                arrival,
            });
        }
        let mut rung = self.lowest % RUNGS;
        if self.heads[rung] == END {
            let mut word = rung / 64;
            let mut rungs = self.occupied[word] & (u64::MAX << (rung % 64));
            while rungs == 0 {
                word += 1;
                rungs = self.occupied[word % (RUNGS / 64)];
            }
            rung = (word * 64 + rungs.trailing_zeros() as usize) % RUNGS;
        }
        let index = self.heads[rung];
        let link = &mut self.links[index as usize];
        let next = std::mem::replace(&mut link.next, std::mem::replace(&mut self.spare, index));
        self.occupied[rung / 64] ^= u64::from(next == END) << (rung % 64);
        self.heads[rung] = next;
        self.lowest = rung;
        self.last_key = link.key;
        Some(Keyed {
            key: link.key,
            arrival: link.arrival,
        })
    }

    #[inline]
    fn count(&self) -> usize {
        self.len
    }

    fn least(&self, count: usize) -> Vec<Keyed> {
        let rung = |nth| {
            std::iter::successors(
                self.links
                    .get(self.heads[(self.lowest + nth) % RUNGS] as usize),
                |link| self.links.get(link.next as usize),
            )
        };
        let ready = self.ready.map(|arrival| Keyed {
            key: self.last_key,
            arrival,
        });
        ready
            .into_iter()
            .chain((0..RUNGS).flat_map(rung).map(|link| Keyed {
                key: link.key,
                arrival: link.arrival,
            }))
            .take(count)
            .collect()
    }
}
