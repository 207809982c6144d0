//! The loop that the `stack` and `queue` solvers share. Only the container differs.
//!
//! ```text
//! put in the start                  (and mark it, with Mark::Push)
//! while the container is not empty
//!   cell = take one out
//!   if marked: skip, else mark it   (only with Mark::Pop)
//!   if cell is a goal: done
//!   put in its unmarked neighbours  (and mark them, with Mark::Push)
//! no path exists
//! ```
//!
//! `begin` is the first line, and `step` is one turn of the loop. Lines that begin with `self.show`
//! or `report` only tell the screen what happened, so skip them at first.

use super::{
    Duplicates, Mark,
    prelude::*,
    stack_queue_pseudocode::{ContainerWords, Line, Pseudocode},
};

/// The container of the cells that wait to be explored: a stack or a queue.
pub(super) trait Frontier: Container + Clone + Send + Sync + 'static {
    fn put(&mut self, entry: Arrival);
    fn take(&mut self) -> Option<Arrival>;
    const WORDS: ContainerWords;
}

/// With `--duplicates keep`, each repeated cell adds more repeats. The search stops at this many.
const MOST_REPEATS: u32 = 5_000_000;

#[derive(Clone)]
pub(super) struct StackOrQueueSearch<F> {
    /// The stack or the queue. An entry is a cell, and the move that led to it.
    frontier: F,
    marks: Marks,
    neighbour_order: NeighbourOrder,
    mark_on: Mark,
    duplicates: Duplicates,
    repeats: u32,
}

impl<F: Frontier> Stepper for StackOrQueueSearch<F> {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        // put in the start
        self.show(Line::PutStart, report);
        self.put(Arrival::root(maze.start_id()), report);
    }

    /// Returns how the search ended, or `None` if the loop goes round again.
    #[inline(always)]
    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        // while the container is not empty
        self.show(Line::Loop, report);

        // cell = take one out
        let Some(entry) = self.frontier.take() else {
            return Some(Ending::NoPath);
        };
        let cell = entry.cell();
        self.show(Line::Take, report);
        report.took(cell);

        // if marked: skip, else mark it
        let mut is_new = true;
        if self.mark_on == Mark::Pop {
            self.show(Line::MarkCell, report);
            is_new = self.marks.mark(cell);
        }
        if is_new {
            report.visited(entry);
        } else if self.duplicates == Duplicates::Skip {
            return self.no_path_if_empty(report);
        } else {
            // `--duplicates keep` explores the cell again.
            self.repeats += 1;
            if self.repeats > MOST_REPEATS {
                return Some(Ending::GaveUp(GiveUpReason::TooManyDuplicates));
            }
            report.revisited(cell);
        }

        // if cell is a goal: done
        self.show(Line::CheckGoal, report);
        if maze.is_goal(cell) {
            return Some(Ending::at(cell));
        }

        // put in its unmarked neighbours
        self.show(Line::PutNeighbours, report);
        for neighbour in maze.neighbours_ahead(entry, self.neighbour_order) {
            report.looked_at(neighbour.cell());
            if !self.marks.has(neighbour.cell()) {
                self.put(neighbour, report);
            }
        }

        // no path exists, if nothing is left to explore
        self.no_path_if_empty(report)
    }
}

impl<F: Frontier> StackOrQueueSearch<F> {
    /// Puts a cell in the container, and with `Mark::Push` marks it.
    #[inline]
    fn put(&mut self, entry: Arrival, report: &mut impl Report) {
        if self.mark_on == Mark::Push {
            self.marks.mark(entry.cell());
        }
        self.frontier.put(entry);
        report.added(entry.cell());
    }

    #[inline]
    fn no_path_if_empty(&self, report: &mut impl Report) -> Option<Ending> {
        if self.frontier.len() > 0 {
            return None;
        }
        self.show(Line::NoPath, report);
        Some(Ending::NoPath)
    }

    /// Prepares a search with an empty container.
    pub fn run(frontier: F, default_mark: Mark, problem: Problem<'_>) -> Run {
        Run::new(Self {
            frontier,
            marks: Marks::new(problem.maze.size()),
            neighbour_order: problem.neighbour_order(),
            mark_on: problem.settings.mark.unwrap_or(default_mark),
            duplicates: problem.settings.duplicates,
            repeats: 0,
        })
    }

    /// Highlights a line of the pseudocode on screen.
    #[inline]
    fn show(&self, line: Line, report: &mut impl Report) {
        report.ran(self.pseudocode().number_of(line));
    }

    #[inline]
    fn pseudocode(&self) -> Pseudocode {
        Pseudocode {
            words: F::WORDS,
            mark_on: self.mark_on,
            duplicates: self.duplicates,
        }
    }
}

impl<F: Frontier> Explain for StackOrQueueSearch<F> {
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
