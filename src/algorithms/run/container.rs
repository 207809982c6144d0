//! The containers that algorithms keep their work in, and how they show their contents.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
    ops::Range,
};

use crate::maze::{Arrival, CellId};

/// The rule by which entries leave a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContainerKind {
    Stack,
    Queue,
    TwoQueues,
    Priority,
    List,
    /// A stack that is also a route through the maze.
    Walk,
    Nothing,
}

impl ContainerKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Stack => "stack",
            Self::Queue => "queue",
            Self::TwoQueues => "queues",
            Self::Priority => "priority queue",
            Self::List => "list",
            Self::Walk => "walk",
            Self::Nothing => "no container",
        }
    }
}

/// An entry as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DisplayedEntry {
    pub cell: CellId,
    /// The entry's key, set or side.
    pub note: Option<String>,
    /// The coordinates of a student's entry that is outside the maze. `cell` is the nearest to it.
    pub outside: Option<String>,
}

impl DisplayedEntry {
    pub fn new(cell: CellId, note: Option<String>) -> Self {
        Self {
            cell,
            note,
            outside: None,
        }
    }
}

/// The two parts of an entry's key in a priority queue, in whole moves. One that is not used is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key {
    pub cost: u64,
    pub estimate: u64,
}

impl Key {
    pub fn total(self) -> u64 {
        self.cost + self.estimate
    }
}

/// Something that a container holds.
pub(crate) trait Item: Copy {
    fn cell(self) -> CellId;

    fn note(self) -> Option<String> {
        None
    }

    fn listed(self) -> DisplayedEntry {
        DisplayedEntry::new(self.cell(), self.note())
    }
}

impl Item for CellId {
    fn cell(self) -> CellId {
        self
    }
}

impl Item for Arrival {
    fn cell(self) -> CellId {
        Arrival::cell(self)
    }
}

/// A read-only view of a container, for the panels.
pub(crate) trait Container {
    fn kind(&self) -> ContainerKind;
    fn len(&self) -> usize;
    /// The entries in a range of their true order, where 0 is the top or the front.
    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry>;

    /// What a student's program calls it.
    fn own_name(&self) -> Option<String> {
        None
    }

    /// How many entries have come out, if that is not one in each step.
    fn taken(&self) -> Option<usize> {
        None
    }

    /// The keys of all the entries in their true order, or nothing if entries have no keys.
    fn keys(&self) -> Vec<Key> {
        Vec::new()
    }

    /// A sample of the cells: one entry out of each `every`.
    fn cells(&self, every: usize) -> Vec<CellId> {
        (0..self.len())
            .step_by(every)
            .flat_map(|index| self.entries(index..index + 1))
            .map(|entry| entry.cell)
            .collect()
    }

    fn bytes(&self) -> usize {
        self.len() * size_of::<CellId>()
    }
}

/// The part of `all` that lies in `range`.
pub(crate) fn part<T>(
    all: impl Iterator<Item = T>,
    range: Range<usize>,
) -> impl Iterator<Item = T> {
    all.skip(range.start).take(range.len())
}

/// The items that lie in `range`, as they are shown.
pub(crate) fn list_range(
    all: impl Iterator<Item: Item>,
    range: Range<usize>,
) -> Vec<DisplayedEntry> {
    part(all, range).map(Item::listed).collect()
}

/// Last in, first out.
#[derive(Clone, Debug)]
pub(crate) struct Stack<T>(Vec<T>);

impl<T: Item> Stack<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }
    #[inline]
    pub fn push(&mut self, item: T) {
        self.0.push(item);
    }
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }
    pub fn top(&self) -> Option<T> {
        self.0.last().copied()
    }
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: Item> Container for Stack<T> {
    fn kind(&self) -> ContainerKind {
        ContainerKind::Stack
    }
    fn len(&self) -> usize {
        self.0.len()
    }
    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        list_range(self.0.iter().rev().copied(), range)
    }
    fn cells(&self, every: usize) -> Vec<CellId> {
        let from_top = self.0.iter().rev();
        from_top.step_by(every).map(|item| item.cell()).collect()
    }
}

/// First in, first out.
#[derive(Clone, Debug)]
pub(crate) struct Queue<T>(VecDeque<T>);

impl<T: Item> Queue<T> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }
    #[inline]
    pub fn enqueue(&mut self, item: T) {
        self.0.push_back(item);
    }
    #[inline]
    pub fn dequeue(&mut self) -> Option<T> {
        self.0.pop_front()
    }
    pub fn find(&self, cell: CellId) -> Option<T> {
        self.0.iter().copied().find(|item| item.cell() == cell)
    }
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: Item> Container for Queue<T> {
    fn kind(&self) -> ContainerKind {
        ContainerKind::Queue
    }
    fn len(&self) -> usize {
        self.0.len()
    }
    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        list_range(self.0.iter().copied(), range)
    }
}

/// A list from which any entry may leave. The newest is shown first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bag<T>(pub Vec<T>);

impl<T: Item> Container for Bag<T> {
    fn kind(&self) -> ContainerKind {
        ContainerKind::List
    }
    fn len(&self) -> usize {
        self.0.len()
    }
    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        list_range(self.0.iter().rev().copied(), range)
    }
}

/// A container from which the least item comes out first.
pub(crate) trait PriorityQueue<T> {
    fn insert(&mut self, item: T);
    fn take_least(&mut self) -> Option<T>;
    fn count(&self) -> usize;
    /// The first `count` items, in the order in which they would leave.
    fn least(&self, count: usize) -> Vec<T>;
}

/// The usual priority queue.
#[derive(Clone, Debug)]
pub(crate) struct Heap<T>(BinaryHeap<Reverse<T>>);

impl<T: Ord> Default for Heap<T> {
    fn default() -> Self {
        Self(BinaryHeap::new())
    }
}

impl<T: Copy> Heap<T> {
    /// The least item, which stays in the heap.
    #[inline]
    pub fn peek(&self) -> Option<T> {
        self.0.peek().map(|least| least.0)
    }

    pub fn in_any_order(&self) -> impl Iterator<Item = T> {
        self.0.iter().map(|item| item.0)
    }
}

impl<T: Copy + Ord> PriorityQueue<T> for Heap<T> {
    #[inline]
    fn insert(&mut self, item: T) {
        self.0.push(Reverse(item));
    }

    #[inline]
    fn take_least(&mut self) -> Option<T> {
        self.0.pop().map(|least| least.0)
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn least(&self, count: usize) -> Vec<T> {
        least_of(self.in_any_order().collect(), count)
    }
}

/// The `count` least items, in order.
pub(crate) fn least_of<T: Ord>(mut items: Vec<T>, count: usize) -> Vec<T> {
    if count < items.len() {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
    items.sort_unstable();
    items
}

/// The container of an algorithm that needs none.
pub(crate) struct Nothing;

impl Container for Nothing {
    fn kind(&self) -> ContainerKind {
        ContainerKind::Nothing
    }
    fn len(&self) -> usize {
        0
    }
    fn entries(&self, _range: Range<usize>) -> Vec<DisplayedEntry> {
        Vec::new()
    }
}
