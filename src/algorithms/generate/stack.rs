//! The course's generator: a depth-first walk that keeps its way back on a stack.

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    neighbour_marks::{NeighbourMarks, UnmarkedSides},
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{About, Container, Explain, Report, Stack, StepLog, code},
    maze::{Arrival, Marks},
};

pub(super) const ABOUT: About = About {
    name: "stack",
    title: "Stack",
    method: "depth-first carving",
    summary: "Carves until it is stuck, then backs up: long, winding corridors",
};

const CODE: &[&str] = &[
    "push the first cell",
    "while the stack is not empty",
    "  cell = pop(); mark it",
    "  if it has unmarked neighbours",
    "    pick one; remove the wall",
    "    push cell; push neighbour",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const POP: usize = 2;
const LOOK: usize = 3;
const CARVE: usize = 4;
const PUSH: usize = 5;

#[derive(Clone)]
struct DepthFirst<M> {
    /// An entry is a cell, and the move that led to it.
    stack: Stack<Arrival>,
    marks: M,
}

pub(super) fn run(plan: GeneratorInput) -> Generation {
    let stack = Stack::new();
    if plan.is_plain() {
        let marks = NeighbourMarks::new(plan.size);
        DepthFirst { stack, marks }.run(plan)
    } else {
        let marks = Marks::new(plan.size);
        DepthFirst { stack, marks }.run(plan)
    }
}

impl<M: UnmarkedSides> Carver for DepthFirst<M> {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.push(Arrival::root(tools.maze.start_id()), tools.report);
    }

    /// One turn of the loop in [`CODE`]. `report` only tells the screen what happened.
    #[inline(always)]
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        let Some(entry) = self.stack.pop() else {
            return CarvingState::Done;
        };
        let cell = entry.cell();
        tools.report.ran(POP);
        tools.report.took(cell);
        let unmarked_sides = self.marks.unmarked_sides(cell, tools.maze);
        if self.marks.mark(cell) {
            tools.report.visited(entry);
        }

        tools.report.ran(LOOK);
        tools.look_through(cell, unmarked_sides);
        if let Some(side) = tools.rng.pick(unmarked_sides) {
            tools.report.ran(CARVE);
            let neighbour = tools.carve(cell, side);

            tools.report.ran(PUSH);
            self.push(entry, tools.report);
            self.push(neighbour, tools.report);
        }
        CarvingState::done_if(self.stack.is_empty())
    }
}

impl<M> DepthFirst<M> {
    #[inline(always)]
    fn push(&mut self, entry: Arrival, report: &mut impl Report) {
        self.stack.push(entry);
        report.added(entry.cell());
    }
}

impl<M: UnmarkedSides> Explain for DepthFirst<M> {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(BEGIN) {
            return format!("Pushed {}.", log.list(&log.added));
        }
        let popped = log.here();
        match log.added.last() {
            Some(&neighbour) => format!(
                "Popped {popped}. Carved to {} and pushed both.",
                log.cell(neighbour)
            ),
            None => format!("Popped {popped}. It has no unmarked neighbour, so it stays off."),
        }
    }

    #[inline]
    fn container(&self) -> &dyn Container {
        &self.stack
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
