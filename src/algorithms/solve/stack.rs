//! The course's search with a stack: the newest cell is explored next.

use super::{
    Mark, Problem,
    course::{CourseSearch, Frontier},
    course_words::ContainerWords,
};
use crate::{
    algorithms::run::{About, Run, Stack},
    maze::Arrival,
};

pub(super) const ABOUT: About = About {
    name: "stack",
    title: "Stack",
    method: "depth-first search",
    summary: "Explores the newest cell next, so it dives down one corridor at a time",
};

/// When the handout marks a cell.
pub(super) const USUAL_MARK: Mark = Mark::Push;

pub(super) fn run(problem: Problem<'_>) -> Run {
    CourseSearch::run(Stack::new(), USUAL_MARK, problem)
}

impl Frontier for Stack<Arrival> {
    const WORDS: ContainerWords = ContainerWords {
        put: "push",
        take: "pop",
        did_put: "Pushed",
        put_where: "",
        did_take: "Popped",
        take_where: " from the top",
    };

    #[inline]
    fn put(&mut self, entry: Arrival) {
        self.push(entry);
    }

    #[inline]
    fn take(&mut self) -> Option<Arrival> {
        self.pop()
    }
}
