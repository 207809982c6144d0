//! The course's search with a stack: the newest cell is explored next.

use super::{
    Mark, Problem,
    course::{Agenda, CourseSearch},
    course_words::Words,
};
use crate::{
    maze::Arrival,
    run::{About, Run, Stack},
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

impl Agenda for Stack<Arrival> {
    const WORDS: Words = Words {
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
