//! The `queue` solver: breadth-first search. The oldest cell is explored next.
//!
//! ```text
//! enqueue the start
//! while the queue is not empty
//!   cell = dequeue()
//!   if marked: skip, else mark it
//!   if cell is a goal: done
//!   enqueue unmarked neighbours
//! no path exists
//! ```
//!
//! The loop is in `stack_queue_search.rs`, because the `stack` solver runs the same one.

use super::{
    Mark,
    prelude::*,
    stack_queue_pseudocode::ContainerWords,
    stack_queue_search::{Frontier, StackOrQueueSearch},
};

pub(super) const ABOUT: About = About {
    name: "queue",
    title: "Queue",
    method: "breadth-first search",
    summary: "Explores the oldest cell next, so it spreads evenly from the start",
};
pub(super) const ABILITIES: Abilities = Abilities {
    default_mark: Some(DEFAULT_MARK),
    ..Abilities::promising(Promise::FewestMoves)
};

/// A cell is marked as it is dequeued, so it can wait in the queue twice.
const DEFAULT_MARK: Mark = Mark::Pop;

pub(super) fn run(problem: Problem<'_>) -> Run {
    StackOrQueueSearch::run(Queue::new(), DEFAULT_MARK, problem)
}

impl Frontier for Queue<Arrival> {
    #[inline]
    fn put(&mut self, entry: Arrival) {
        self.enqueue(entry);
    }

    #[inline]
    fn take(&mut self) -> Option<Arrival> {
        self.dequeue()
    }

    const WORDS: ContainerWords = ContainerWords {
        put: "enqueue",
        take: "dequeue",
        did_put: "Added",
        put_where: " at the back",
        did_take: "Took",
        take_where: " from the front",
    };
}
