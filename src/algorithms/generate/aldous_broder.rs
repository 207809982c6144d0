//! The Aldous-Broder algorithm: one random walk, which carves whenever it enters a new cell.

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{About, Container, Explain, Nothing, Report, StepLog, code},
    maze::{Arrival, CellId, Marks},
};

pub(super) const ABOUT: About = About {
    name: "aldous-broder",
    title: "Aldous-Broder",
    method: "a random walk",
    summary: "Wanders until it has been everywhere: every maze is equally likely, but slow",
};

const CODE: &[&str] = &[
    "stand on a random cell; mark it",
    "while a cell is unmarked",
    "  step to a random neighbour",
    "  if unmarked: carve, mark it",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const WALK: usize = 2;
const CARVE: usize = 3;

#[derive(Clone)]
struct AldousBroder {
    cell: CellId,
    marks: Marks,
    unmarked: usize,
}

pub(super) fn run(plan: GeneratorInput) -> Generation {
    AldousBroder {
        cell: CellId::FIRST,
        marks: Marks::new(plan.size),
        unmarked: 0,
    }
    .run(plan)
}

impl Carver for AldousBroder {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.unmarked = tools.maze.cell_count() - 1;
        self.cell = tools.random_cell();
        self.marks.mark(self.cell);
        tools.visit(Arrival::root(self.cell));
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        let Some(side) = tools.rng.pick(tools.maze.sides(self.cell)) else {
            return CarvingState::Done;
        };
        tools.report.ran(WALK);
        let next = tools.maze.toward(self.cell, side);
        if self.marks.mark(next) {
            tools.report.ran(CARVE);
            tools.carve(self.cell, side);
            tools.report.visited(Arrival::root(next));
            self.unmarked -= 1;
        }
        self.cell = next;
        tools.report.at(next);
        CarvingState::done_if(self.unmarked == 0)
    }
}

impl Explain for AldousBroder {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        let did = match [CARVE, WALK].into_iter().find(|&line| log.has_run(line)) {
            Some(CARVE) => "Carved into",
            Some(_) => "Passed through",
            None => "Began at",
        };
        format!("{did} {}. Unmarked cells: {}.", log.here(), self.unmarked)
    }

    fn container(&self) -> &dyn Container {
        &Nothing
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
