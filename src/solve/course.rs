//! The search of both assignments. `stack` and `queue` are this loop with a different container.

use super::{Duplicates, Mark, Problem, Solver};
use crate::{
    maze::{Arrival, Compass, Directions, Marks, Maze},
    run::{Container, Ending, Explain, Report, Run, StepLog, Stepper},
};

/// The one thing in which the two solvers differ.
pub(super) trait Agenda: Container + Clone + Send + Sync + 'static {
    const SOLVER: Solver;
    const WORDS: Words;
    fn put(&mut self, entry: Arrival);
    fn take(&mut self) -> Option<Arrival>;
}

/// How pseudocode and narration speak of a container.
pub(super) struct Words {
    pub put: &'static str,
    pub take: &'static str,
    pub did_put: &'static str,
    pub put_where: &'static str,
    pub did_take: &'static str,
    pub take_where: &'static str,
}

const MAX_REPEATS: u32 = 5_000_000;
const TOO_MANY_REPEATS: &str = "it examined 5,000,000 duplicates, the cap. Each kept duplicate adds its \
    neighbours again, so their number explodes in open rooms. Skip duplicates, or mark cells as they go in";

const PUT_START: usize = 0;
const LOOP: usize = 1;
const TAKE: usize = 2;
const CHECK_MARK: usize = 3;

#[derive(Clone)]
pub(super) struct CourseSearch<A> {
    agenda: A,
    marks: Marks,
    compass: Compass,
    mark: Mark,
    duplicates: Duplicates,
    repeats: u32,
}

impl<A: Agenda> CourseSearch<A> {
    pub fn run(agenda: A, problem: Problem<'_>) -> Run {
        Run::new(Self {
            agenda,
            marks: Marks::new(problem.maze.size()),
            compass: problem.compass(),
            mark: A::SOLVER.marking(problem.settings).unwrap_or(Mark::Push),
            duplicates: problem.settings.duplicates,
            repeats: 0,
        })
    }

    /// Marking on the way out takes a line of its own, which moves the rest down.
    fn check_goal_line(&self) -> usize {
        CHECK_MARK + usize::from(self.mark == Mark::Pop)
    }

    fn expand_line(&self) -> usize {
        self.check_goal_line() + 1
    }

    #[inline]
    fn put(&mut self, entry: Arrival, report: &mut impl Report) {
        if self.mark == Mark::Push {
            self.marks.mark(entry.cell());
        }
        self.agenda.put(entry);
        report.added(entry.cell());
    }

    #[inline]
    fn end_if_empty(&self, report: &mut impl Report) -> Option<Ending> {
        (self.agenda.len() == 0).then(|| {
            report.ran(self.expand_line() + 1);
            Ending::NoPath
        })
    }
}

impl<A: Agenda> Stepper for CourseSearch<A> {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        report.ran(PUT_START);
        self.put(Arrival::root(maze.start_id()), report);
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze, report: &mut impl Report) -> Option<Ending> {
        report.ran(LOOP);
        let Some(entry) = self.agenda.take() else {
            return Some(Ending::NoPath);
        };
        let cell = entry.cell();
        report.ran(TAKE);
        report.took(cell);

        report.ran(CHECK_MARK);
        let is_duplicate = self.mark == Mark::Pop && !self.marks.mark(cell);
        if !is_duplicate {
            report.visited(entry);
        } else if self.duplicates == Duplicates::Skip {
            return self.end_if_empty(report);
        } else if self.repeats == MAX_REPEATS {
            return Some(Ending::GaveUp(TOO_MANY_REPEATS));
        } else {
            self.repeats += 1;
            report.revisited(cell);
        }

        report.ran(self.check_goal_line());
        if maze.is_goal(cell) {
            return Some(Ending::at(cell));
        }

        report.ran(self.expand_line());
        // The cell that it came from is marked, so it is not even looked at.
        for direction in self.compass.arrange(
            maze.moves(cell, self.compass.diagonal)
                .without(Directions::back_from(entry)),
        ) {
            let neighbour = maze.arrival(cell, direction);
            if !self.marks.has(neighbour.cell()) {
                self.put(neighbour, report);
            }
        }
        self.end_if_empty(report)
    }
}

impl<A: Agenda> Explain for CourseSearch<A> {
    fn code(&self) -> Vec<String> {
        let Words { put, take, .. } = A::WORDS;
        let and_mark = if self.mark == Mark::Push {
            " and mark"
        } else {
            ""
        };
        let mut code = vec![
            format!("{put}{and_mark} the start"),
            format!("while the {} is not empty", self.agenda.shape().name()),
            format!("  cell = {take}()"),
        ];
        match (self.mark, self.duplicates) {
            (Mark::Push, _) => {}
            (Mark::Pop, Duplicates::Skip) => {
                code.push("  if marked: skip, else mark it".to_owned())
            }
            (Mark::Pop, Duplicates::Keep) => code.push("  mark cell".to_owned()),
        }
        code.push("  if cell is a goal: done".to_owned());
        code.push(match self.mark {
            Mark::Push => format!("  {put}, mark new neighbours"),
            Mark::Pop => format!("  {put} unmarked neighbours"),
        });
        code.push("no path exists".to_owned());
        code
    }

    fn narrate(&self, log: &StepLog) -> String {
        let Words {
            did_put,
            put_where,
            did_take,
            take_where,
            ..
        } = A::WORDS;
        if log.has_run(PUT_START) {
            return format!("{did_put} the start, {}.", log.list(&log.added));
        }
        let again = if log.revisited.is_some() {
            " again"
        } else {
            ""
        };
        let then = if log.has_run(self.expand_line()) {
            log.additions(did_put, put_where)
        } else if log.has_run(self.check_goal_line()) {
            "It is a goal.".to_owned()
        } else {
            "It is marked already, so it is discarded.".to_owned()
        };
        format!("{did_take} {}{take_where}{again}. {then}", log.here())
    }

    #[inline]
    fn container(&self) -> &dyn Container {
        &self.agenda
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
