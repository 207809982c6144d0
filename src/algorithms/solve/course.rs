//! The search of both assignments. `stack` and `queue` are this loop with a different container.
//!
//! ```text
//! put the start in the container
//! while the container is not empty
//!   cell = take one out
//!   if it is marked already: skip it
//!   if it is a goal: done
//!   put in its unmarked neighbours
//! no path exists
//! ```
//!
//! [`CourseSearch::step`] is one turn of that loop. `report` only tells the screen what happened,
//! so the lines that use it can be read past.

use super::{
    Duplicates, Mark, Problem,
    course_words::{ContainerWords, Line, Pseudocode},
};
use crate::{
    algorithms::run::{Container, Ending, Explain, GiveUpReason, Report, Run, StepLog, Stepper},
    maze::{Arrival, Marks, Maze, NeighbourOrder, Topology},
};

/// The one thing in which the two solvers differ: which entry comes out next.
pub(super) trait Frontier: Container + Clone + Send + Sync + 'static {
    const WORDS: ContainerWords;
    fn put(&mut self, entry: Arrival);
    fn take(&mut self) -> Option<Arrival>;
}

const MOST_REPEATS: u32 = 5_000_000;

#[derive(Clone)]
pub(super) struct CourseSearch<A> {
    /// The stack or the queue. An entry is a cell, and the move that led to it.
    frontier: A,
    marks: Marks,
    /// The order in which neighbours are tried.
    neighbour_order: NeighbourOrder,
    mark_on: Mark,
    duplicates: Duplicates,
    repeats: u32,
}

impl<A: Frontier> Stepper for CourseSearch<A> {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        self.ran(Line::PutStart, report);
        self.put(Arrival::root(maze.start_id()), report);
    }

    #[inline(always)]
    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        self.ran(Line::Loop, report);
        let Some(entry) = self.take(report) else {
            return Some(Ending::NoPath);
        };
        let cell = entry.cell();

        if self.is_first_time_out(entry, report) {
            report.visited(entry);
        } else if self.duplicates == Duplicates::Skip {
            return self.end_if_empty(report);
        } else if self.may_repeat() {
            report.revisited(cell);
        } else {
            return Some(Ending::GaveUp(GiveUpReason::TooManyDuplicates));
        }

        self.ran(Line::CheckGoal, report);
        if maze.is_goal(cell) {
            return Some(Ending::at(cell));
        }

        self.ran(Line::PutNeighbours, report);
        for neighbour in maze.neighbours_ahead(entry, self.neighbour_order) {
            report.looked_at(neighbour.cell());
            if !self.marks.has(neighbour.cell()) {
                self.put(neighbour, report);
            }
        }
        self.end_if_empty(report)
    }
}

impl<A: Frontier> CourseSearch<A> {
    pub fn run(frontier: A, usual_mark: Mark, problem: Problem<'_>) -> Run {
        Run::new(Self {
            frontier,
            marks: Marks::new(problem.maze.size()),
            neighbour_order: problem.neighbour_order(),
            mark_on: problem.settings.mark.unwrap_or(usual_mark),
            duplicates: problem.settings.duplicates,
            repeats: 0,
        })
    }

    #[inline]
    fn put(&mut self, entry: Arrival, report: &mut impl Report) {
        if self.mark_on == Mark::Push {
            self.marks.mark(entry.cell());
        }
        self.frontier.put(entry);
        report.added(entry.cell());
    }

    #[inline]
    fn take(&mut self, report: &mut impl Report) -> Option<Arrival> {
        let entry = self.frontier.take()?;
        self.ran(Line::Take, report);
        report.took(entry.cell());
        Some(entry)
    }

    /// A cell that is marked on its way in goes in only once. One that is marked on its way out,
    /// which happens here, may have gone in several times.
    #[inline]
    fn is_first_time_out(&mut self, entry: Arrival, report: &mut impl Report) -> bool {
        if self.mark_on == Mark::Push {
            return true;
        }
        self.ran(Line::MarkCell, report);
        self.marks.mark(entry.cell())
    }

    /// Kept duplicates multiply, so they are counted against a cap.
    fn may_repeat(&mut self) -> bool {
        self.repeats += 1;
        self.repeats <= MOST_REPEATS
    }

    #[inline]
    fn end_if_empty(&self, report: &mut impl Report) -> Option<Ending> {
        if self.frontier.len() > 0 {
            return None;
        }
        self.ran(Line::NoPath, report);
        Some(Ending::NoPath)
    }

    #[inline]
    fn ran(&self, line: Line, report: &mut impl Report) {
        report.ran(self.pseudocode().number_of(line));
    }

    #[inline]
    fn pseudocode(&self) -> Pseudocode {
        Pseudocode {
            words: A::WORDS,
            mark_on: self.mark_on,
            duplicates: self.duplicates,
        }
    }
}

impl<A: Frontier> Explain for CourseSearch<A> {
    fn code(&self) -> Vec<String> {
        self.pseudocode().lines(self.frontier.kind())
    }

    fn narrate(&self, log: &StepLog) -> String {
        self.pseudocode().narrate(log)
    }

    #[inline]
    fn narrate_test(&self, line: usize, log: &StepLog) -> Option<String> {
        let name = self.frontier.kind().name();
        self.pseudocode().narrate_test(line, log, name)
    }

    fn container(&self) -> &dyn Container {
        &self.frontier
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
