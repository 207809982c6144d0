//! A priority queue for keys that never go down and never lie far apart, as in Dijkstra and A*.
//!
//! Keys are sorted into a ring of buckets, each a short list, so both operations take constant time
//! where a heap takes logarithmic time. Among equal keys, the newest comes out first.

use super::{best_first::KeyedEntry, distance::LARGEST_RISE};
use crate::{algorithms::run::PriorityQueue, maze::Arrival};

const KEYS_A_BUCKET: u64 = 256;
const BUCKETS: usize = 2048;
const _: () = assert!(LARGEST_RISE + KEYS_A_BUCKET < KEYS_A_BUCKET * BUCKETS as u64);
/// The link that ends every list. Its key is the greatest, so an empty bucket is no special case.
const END: u32 = 0;

#[derive(Clone, Copy)]
struct Link {
    key: u64,
    arrival: Arrival,
    next: u32,
}

#[derive(Clone)]
pub(super) struct BucketQueue {
    /// The first link of each bucket.
    heads: Box<[u32; BUCKETS]>,
    /// A bit for each bucket that has any.
    occupied: [u64; BUCKETS / 64],
    links: Vec<Link>,
    /// The first of the links that are not in use.
    spare: u32,
    /// The bucket of the last key taken. No key lies before it.
    lowest: usize,
    /// The last key taken, and the newest entry with that key, which skips the buckets.
    last_key: u64,
    ready: Option<Arrival>,
    len: usize,
}

impl Default for BucketQueue {
    fn default() -> Self {
        Self {
            heads: Box::new([END; BUCKETS]),
            occupied: [0; BUCKETS / 64],
            links: Vec::new(),
            spare: END,
            lowest: 0,
            last_key: 0,
            ready: None,
            len: 0,
        }
    }
}

impl BucketQueue {
    /// Adds spare links, each leading to the next.
    #[cold]
    fn grow(&mut self) {
        const MORE: u32 = 128;
        let first = self.links.len() as u32;
        let unused = |next| Link {
            key: u64::MAX,
            arrival: Arrival(0),
            next,
        };
        self.links.extend((first + 1..first + MORE + 1).map(unused));
        self.links[(first + MORE - 1) as usize].next = END;
        self.spare = first.max(END + 1);
    }
}

impl PriorityQueue<KeyedEntry> for BucketQueue {
    #[inline(always)]
    fn insert(&mut self, KeyedEntry { key, mut arrival }: KeyedEntry) {
        self.len += 1;
        if key == self.last_key {
            let Some(older) = self.ready.replace(arrival) else {
                return;
            };
            arrival = older;
        }
        if self.spare == END {
            self.grow();
        }
        let bucket = (key / KEYS_A_BUCKET) as usize % BUCKETS;
        let mut before = END;
        let mut next = self.heads[bucket];
        while self.links[next as usize].key < key {
            before = next;
            next = self.links[next as usize].next;
        }
        let index = self.spare;
        let link = Link { key, arrival, next };
        self.spare = std::mem::replace(&mut self.links[index as usize], link).next;
        if before == END {
            self.heads[bucket] = index;
        } else {
            self.links[before as usize].next = index;
        }
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
    }

    #[inline(always)]
    fn take_least(&mut self) -> Option<KeyedEntry> {
        self.len = self.len.checked_sub(1)?;
        if let Some(arrival) = self.ready.take() {
            return Some(KeyedEntry {
                key: self.last_key,
                arrival,
            });
        }
        let mut bucket = self.lowest % BUCKETS;
        if self.heads[bucket] == END {
            let mut word = bucket / 64;
            let mut buckets = self.occupied[word] & (u64::MAX << (bucket % 64));
            while buckets == 0 {
                word += 1;
                buckets = self.occupied[word % (BUCKETS / 64)];
            }
            bucket = (word * 64 + buckets.trailing_zeros() as usize) % BUCKETS;
        }
        let index = self.heads[bucket];
        let link = &mut self.links[index as usize];
        let next = std::mem::replace(&mut link.next, std::mem::replace(&mut self.spare, index));
        self.occupied[bucket / 64] ^= u64::from(next == END) << (bucket % 64);
        self.heads[bucket] = next;
        self.lowest = bucket;
        self.last_key = link.key;
        Some(KeyedEntry {
            key: link.key,
            arrival: link.arrival,
        })
    }

    #[inline]
    fn count(&self) -> usize {
        self.len
    }

    fn least(&self, count: usize) -> Vec<KeyedEntry> {
        let link = |index: u32| (index != END).then(|| self.links[index as usize]);
        let bucket = |nth| {
            let head = self.heads[(self.lowest + nth) % BUCKETS];
            std::iter::successors(link(head), move |before| link(before.next))
        };
        let ready = self.ready.map(|arrival| (self.last_key, arrival));
        let linked = (0..BUCKETS)
            .flat_map(bucket)
            .map(|link| (link.key, link.arrival));
        let all = ready.into_iter().chain(linked).take(count.min(self.len));
        all.map(|(key, arrival)| KeyedEntry { key, arrival })
            .collect()
    }
}
