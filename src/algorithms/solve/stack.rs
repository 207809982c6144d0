//! The `stack` solver: depth-first search. The newest cell is explored next.
//!
//! ```text
//! push and mark the start
//! while the stack is not empty
//!   cell = pop()
//!   if cell is a goal: done
//!   push, mark new neighbours
//! no path exists
//! ```
//!
//! The loop is in `stack_queue_search.rs`, because the `queue` solver runs the same one.

use super::{
    Mark,
    prelude::*,
    stack_queue_pseudocode::ContainerWords,
    stack_queue_search::{Frontier, StackOrQueueSearch},
};

pub(super) const ABOUT: About = About {
    name: "stack",
    title: "Stack",
    method: "depth-first search",
    summary: "Explores the newest cell next, so it dives down one corridor at a time",
};
pub(super) const ABILITIES: Abilities = Abilities {
    default_mark: Some(DEFAULT_MARK),
    ..Abilities::promising(Promise::AnyPath)
};

/// A cell is marked as it is pushed, so it is never on the stack twice.
const DEFAULT_MARK: Mark = Mark::Push;

pub(super) fn run(problem: Problem<'_>) -> Run {
    StackOrQueueSearch::run(Stack::new(), DEFAULT_MARK, problem)
}

impl Frontier for Stack<Arrival> {
    #[inline]
    fn put(&mut self, entry: Arrival) {
        self.push(entry);
    }

    #[inline]
    fn take(&mut self) -> Option<Arrival> {
        self.pop()
    }

    const WORDS: ContainerWords = ContainerWords {
        put: "push",
        take: "pop",
        did_put: "Pushed",
        put_where: "",
        did_take: "Popped",
        take_where: " from the top",
    };
}
