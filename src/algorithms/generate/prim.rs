//! The simplified Prim: any cell of the frontier may join next.

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{About, Bag, Container, Explain, Report, StepLog, code},
    maze::{Arrival, CellId, Marks},
};

pub(super) const ABOUT: About = About {
    name: "prim",
    title: "Prim",
    method: "a random frontier",
    summary: "Grows outward from a random frontier cell: many short dead ends",
};

const CODE: &[&str] = &[
    "list a random cell",
    "while the list is not empty",
    "  cell = take a random entry",
    "  join it to the maze",
    "  list its new neighbours",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const TAKE: usize = 2;
const JOIN: usize = 3;
const LIST: usize = 4;

#[derive(Clone)]
struct Prim {
    frontier: Bag<CellId>,
    listed: Marks,
    in_maze: Marks,
}

pub(super) fn run(plan: GeneratorInput) -> Generation {
    Prim {
        frontier: Bag(Vec::new()),
        listed: Marks::new(plan.size),
        in_maze: Marks::new(plan.size),
    }
    .run(plan)
}

impl Prim {
    fn list(&mut self, cell: CellId, report: &mut impl Report) {
        self.listed.mark(cell);
        self.frontier.0.push(cell);
        report.added(cell);
    }
}

impl Carver for Prim {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.list(tools.random_cell(), tools.report);
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        tools.report.ran(TAKE);
        let cell = self
            .frontier
            .0
            .swap_remove(tools.rng.index(self.frontier.len()));
        tools.report.removed(cell);

        tools.report.ran(JOIN);
        if let Some(side) = tools.rng.pick(tools.maze.marked_sides(cell, &self.in_maze)) {
            tools.carve(cell, side);
        }
        self.in_maze.mark(cell);
        tools.visit(Arrival::root(cell));

        for side in tools.maze.unmarked_sides(cell, &self.listed) {
            tools.report.ran(LIST);
            self.list(tools.maze.toward(cell, side), tools.report);
        }
        CarvingState::done_if(self.frontier.0.is_empty())
    }
}

impl Explain for Prim {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        let listed = format!("Listed {}.", log.list(&log.added));
        if log.has_run(BEGIN) {
            listed
        } else {
            format!("Joined {} to the maze. {listed}", log.here())
        }
    }

    fn container(&self) -> &dyn Container {
        &self.frontier
    }

    fn bytes(&self) -> usize {
        2 * self.listed.bytes()
    }
}
