//! The priority queue of jump point search.
//!
//! Most entries wait unsorted in a ring of buckets, and a bucket is sorted only when its turn comes.
//! Among scattered walls, that takes far less time than a heap does. A heap takes only the entries
//! that fit nowhere else, since a jump can be of any length and thousands of keys can be equal.

use std::{cmp::Ordering, num::NonZero};

use crate::{
    algorithms::run::{Heap, PriorityQueue, least_of},
    maze::Arrival,
};

const KEYS_A_BUCKET: u64 = 512;
/// [`BucketSet`] has room for exactly this many.
const BUCKETS: usize = 64 * 64;
/// The most sorted entries that a new one may push aside.
const MOST_PASSED: usize = 12;
/// The index that ends a list.
const END: u32 = u32::MAX;

/// A jump point in the queue. The fields lie in memory as they do in the number that `cmp` makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Entry {
    /// The jump point before, and the first move from it.
    pub departure: Arrival,
    /// The jump point, and the last move to it.
    pub arrival: Arrival,
    /// The cost from the start plus the distance left, as in A*.
    pub key: u64,
}

impl Ord for Entry {
    /// By key, then in reading order. As one number it compares without a branch.
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let number = |entry: &Self| {
            let rest = u64::from(entry.arrival.0) << 32 | u64::from(entry.departure.0);
            u128::from(entry.key) << 64 | u128::from(rest)
        };
        number(self).cmp(&number(other))
    }
}

impl PartialOrd for Entry {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Copy)]
struct Link {
    entry: Entry,
    next: u32,
}

#[derive(Clone)]
pub(super) struct JumpQueue {
    /// Entries of the buckets whose turn has come, with the least last.
    sorted: Vec<Entry>,
    /// The ring holds the buckets from this one on, counted from key 0.
    next_bucket: u64,
    /// The first link of each bucket's list.
    heads: Box<[u32; BUCKETS]>,
    occupied: BucketSet,
    links: Vec<Link>,
    /// The first of the links that are not in use.
    spare: u32,
    heap: Heap<Entry>,
    len: usize,
}

impl Default for JumpQueue {
    fn default() -> Self {
        Self {
            sorted: Vec::new(),
            next_bucket: 0,
            heads: Box::new([END; BUCKETS]),
            occupied: BucketSet::EMPTY,
            links: Vec::new(),
            spare: END,
            heap: Heap::default(),
            len: 0,
        }
    }
}

impl JumpQueue {
    pub fn in_any_order(&self) -> impl Iterator<Item = Entry> {
        let link = |index: u32| self.links.get(index as usize);
        let list = move |&head| std::iter::successors(link(head), move |before| link(before.next));
        let in_ring = self.heads.iter().flat_map(list).map(|link| link.entry);
        let sorted = self.sorted.iter().copied();
        sorted.chain(in_ring).chain(self.heap.in_any_order())
    }

    /// The memory that a clone takes.
    pub fn bytes(&self) -> usize {
        let entries = (self.sorted.len() + self.heap.count()) * size_of::<Entry>();
        entries + size_of_val(&*self.heads) + size_of_val(self.links.as_slice())
    }

    #[inline(always)]
    fn add_to_bucket(&mut self, entry: Entry, bucket: usize) {
        let next = self.heads[bucket];
        let link = Link { entry, next };
        if let Some(spare) = self.links.get_mut(self.spare as usize) {
            self.heads[bucket] = self.spare;
            self.spare = std::mem::replace(spare, link).next;
        } else {
            self.heads[bucket] = self.links.len() as u32;
            self.links.push(link);
        }
        self.occupied.add(bucket);
    }

    /// Whether it would go among the last few of the sorted entries.
    #[inline(always)]
    fn is_nearly_least(&self, entry: Entry) -> bool {
        let deepest = self.sorted.len().checked_sub(MOST_PASSED);
        deepest.is_none_or(|index| entry < self.sorted[index])
    }

    #[inline(always)]
    fn add_to_sorted(&mut self, entry: Entry) {
        let mut place = self.sorted.len();
        self.sorted.push(entry);
        while place > 0 && self.sorted[place - 1] < entry {
            self.sorted[place] = self.sorted[place - 1];
            place -= 1;
        }
        self.sorted[place] = entry;
    }

    /// Takes the first bucket that has entries out of the ring, and sorts it.
    #[inline(always)]
    fn sort_next_bucket(&mut self) {
        let first = self.next_bucket as usize % BUCKETS;
        let Some(bucket) = self.occupied.take_next(first) else {
            // The ring is empty, so it can move on to where the keys are.
            self.next_bucket = self.heap.peek().map_or(0, |top| top.key / KEYS_A_BUCKET);
            return;
        };
        self.next_bucket += (bucket.wrapping_sub(first) % BUCKETS) as u64 + 1;
        let mut index = std::mem::replace(&mut self.heads[bucket], END);
        while let Some(link) = self.links.get_mut(index as usize) {
            self.sorted.push(link.entry);
            let next = std::mem::replace(&mut link.next, self.spare);
            self.spare = index;
            index = next;
        }
        self.sorted.sort_unstable_by(|one, other| other.cmp(one));
    }
}

impl PriorityQueue<Entry> for JumpQueue {
    #[inline(always)]
    fn insert(&mut self, entry: Entry) {
        self.len += 1;
        let bucket = entry.key / KEYS_A_BUCKET;
        if bucket.wrapping_sub(self.next_bucket) < BUCKETS as u64 {
            self.add_to_bucket(entry, bucket as usize % BUCKETS);
        } else if bucket < self.next_bucket && self.is_nearly_least(entry) {
            self.add_to_sorted(entry);
        } else {
            self.heap.insert(entry);
        }
    }

    #[inline(always)]
    fn take_least(&mut self) -> Option<Entry> {
        self.len = self.len.checked_sub(1)?;
        if self.sorted.is_empty() {
            self.sort_next_bucket();
        }
        let top = self.heap.peek();
        let is_least = |last: &mut Entry| top.is_none_or(|top| *last < top);
        let least = self.sorted.pop_if(is_least);
        least.or_else(|| self.heap.take_least())
    }

    #[inline]
    fn count(&self) -> usize {
        self.len
    }

    fn least(&self, count: usize) -> Vec<Entry> {
        least_of(self.in_any_order().collect(), count)
    }
}

/// A bit for each bucket, and a bit for each word of those that is not zero.
#[derive(Clone)]
struct BucketSet {
    words: [u64; BUCKETS / 64],
    used_words: u64,
}

impl BucketSet {
    const EMPTY: Self = Self {
        words: [0; BUCKETS / 64],
        used_words: 0,
    };

    #[inline(always)]
    fn add(&mut self, bucket: usize) {
        self.words[bucket / 64] |= 1 << (bucket % 64);
        self.used_words |= 1 << (bucket / 64);
    }

    /// Takes out the first bucket from `from` on, going round the ring.
    #[inline(always)]
    fn take_next(&mut self, from: usize) -> Option<usize> {
        let mut word = from / 64;
        let mut buckets = self.words[word] & u64::MAX << (from % 64);
        if buckets == 0 {
            let later_words = self.used_words.rotate_right(word as u32 + 1);
            word = (word + 1 + NonZero::new(later_words)?.trailing_zeros() as usize) % 64;
            buckets = self.words[word];
        }
        let bit = buckets.trailing_zeros() as usize % 64;
        self.words[word] ^= 1 << bit;
        self.used_words ^= u64::from(self.words[word] == 0) << word;
        Some(word * 64 + bit)
    }
}
