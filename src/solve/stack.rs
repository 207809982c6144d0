//! The course's search with a stack: the newest cell is explored next.

use super::{
    Problem, Solver,
    course::{Agenda, CourseSearch, Words},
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

pub(super) fn run(problem: Problem<'_>) -> Run {
    CourseSearch::run(Stack::new(), problem)
}

impl Agenda for Stack<Arrival> {
    const SOLVER: Solver = Solver::Stack;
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
