//! The course's search with a queue: the oldest cell is explored next.

use super::{
    Mark, Problem,
    course::{CourseSearch, Frontier},
    course_words::ContainerWords,
};
use crate::{
    algorithms::run::{About, Queue, Run},
    maze::Arrival,
};

pub(super) const ABOUT: About = About {
    name: "queue",
    title: "Queue",
    method: "breadth-first search",
    summary: "Explores the oldest cell next, so it spreads evenly from the start",
};

/// When the handout marks a cell.
pub(super) const USUAL_MARK: Mark = Mark::Pop;

pub(super) fn run(problem: Problem<'_>) -> Run {
    CourseSearch::run(Queue::new(), USUAL_MARK, problem)
}

impl Frontier for Queue<Arrival> {
    const WORDS: ContainerWords = ContainerWords {
        put: "enqueue",
        take: "dequeue",
        did_put: "Added",
        put_where: " at the back",
        did_take: "Took",
        take_where: " from the front",
    };

    #[inline]
    fn put(&mut self, entry: Arrival) {
        self.enqueue(entry);
    }

    #[inline]
    fn take(&mut self) -> Option<Arrival> {
        self.dequeue()
    }
}
