//! Recursive depth-first search without the recursion: the stack is always the path.

use super::Problem;
use crate::{
    algorithms::run::{
        About, Container, Ending, Explain, Report, Run, Stack, StepLog, Stepper, code,
    },
    maze::{Arrival, CellId, Marks, Maze, NeighbourOrder, Topology},
};

pub(super) const ABOUT: About = About {
    name: "backtrack",
    title: "Backtracking",
    method: "recursive depth-first search",
    summary: "Keeps the path on a stack, and backs up from each dead end",
};

const CODE: &[&str] = &[
    "push and mark the start",
    "until a goal is on top",
    "  if top has a new neighbour",
    "    push and mark the first",
    "  else pop",
    "  if empty: no path exists",
];
const PUSH_START: usize = 0;
const LOOP: usize = 1;
const LOOK: usize = 2;
const PUSH: usize = 3;
const POP: usize = 4;
const NO_PATH: usize = 5;

#[derive(Clone)]
struct Backtrack {
    path: Stack<CellId>,
    marks: Marks,
    neighbour_order: NeighbourOrder,
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    Run::new(Backtrack {
        path: Stack::new(),
        marks: Marks::new(problem.maze.size()),
        neighbour_order: problem.neighbour_order(),
    })
}

impl Backtrack {
    fn push(&mut self, arrival: Arrival, maze: &Maze, report: &mut impl Report) -> Option<Ending> {
        let cell = arrival.cell();
        self.marks.mark(cell);
        self.path.push(cell);
        report.added(cell);
        report.visited(arrival);
        report.at(cell);
        maze.is_goal(cell).then_some(Ending::at(cell))
    }
}

impl Stepper for Backtrack {
    // Pushing the start is a step here, like every other push.
    fn begin(&mut self, _maze: &Maze, _report: &mut impl Report) {}

    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        let Some(top) = self.path.top() else {
            report.ran(PUSH_START);
            return self.push(Arrival::root(maze.start_id()), &maze, report);
        };
        report.ran(LOOP);
        report.ran(LOOK);
        if let Some(next) = maze
            .neighbours(top, self.neighbour_order)
            .inspect(|next| report.looked_at(next.cell()))
            .find(|next| !self.marks.has(next.cell()))
        {
            report.ran(PUSH);
            return self.push(next, &maze, report);
        }
        report.ran(POP);
        self.path.pop();
        report.removed(top);
        report.at(self.path.top().unwrap_or(top));
        self.path.is_empty().then(|| {
            report.ran(NO_PATH);
            Ending::NoPath
        })
    }
}

impl Explain for Backtrack {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(PUSH_START) {
            format!("Pushed the start, {}.", log.here())
        } else if log.has_run(PUSH) {
            format!(
                "Pushed {}, the first unmarked neighbour of the top.",
                log.here()
            )
        } else if log.has_run(POP) {
            format!(
                "{} has no unmarked neighbour. Popped it.",
                log.list(&log.removed)
            )
        } else {
            "The stack starts empty.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        &self.path
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
