//! Prim's algorithm proper: the minimum spanning tree of a grid with random weights on its walls.

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    tools::CarvingTools,
    wall_queue::{WEIGHTS, WallQueue, Weighted},
};
use crate::{
    algorithms::run::{About, Container, Explain, Report, StepLog, code},
    maze::{Arrival, Marks},
};

pub(super) const ABOUT: About = About {
    name: "true-prim",
    title: "True Prim",
    method: "minimum spanning tree",
    summary: "Always opens the lightest wall on its edge: a ragged, branching growth",
};

const CODE: &[&str] = &[
    "insert a random cell",
    "while the queue is not empty",
    "  take the lightest wall",
    "  if its cell is marked: skip",
    "  open it; mark the cell",
    "  weigh and insert its walls",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const TAKE: usize = 2;
const CHECK: usize = 3;
const OPEN: usize = 4;
const INSERT: usize = 5;

#[derive(Clone)]
struct TruePrim {
    walls: WallQueue,
    marks: Marks,
}

pub(super) fn run(plan: GeneratorInput) -> Generation {
    TruePrim {
        walls: WallQueue::for_cells(plan.size.area()),
        marks: Marks::new(plan.size),
    }
    .run(plan)
}

impl TruePrim {
    /// Each wall is met once, so its weight can be drawn then.
    fn insert(&mut self, through: Arrival, tools: &mut CarvingTools<'_, impl Report>) {
        let weight = tools.rng.below(WEIGHTS);
        self.walls.insert(Weighted::new(weight, through));
        tools.report.added(through.cell());
    }
}

impl Carver for TruePrim {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.insert(Arrival::root(tools.random_cell()), tools);
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        let Some(through) = self.walls.take_lightest().map(Weighted::through) else {
            return CarvingState::Done;
        };
        let cell = through.cell();
        tools.report.ran(TAKE);
        tools.report.took(cell);

        tools.report.ran(CHECK);
        if self.marks.mark(cell) {
            tools.report.ran(OPEN);
            tools.report.visited(Arrival::root(cell));
            if let Some(direction) = through.direction() {
                tools.carve(cell, direction.opposite());
            }
            for side in tools.maze.unmarked_sides(cell, &self.marks) {
                tools.report.ran(INSERT);
                self.insert(tools.maze.arrival(cell, side), tools);
            }
        }
        CarvingState::done_if(self.walls.len() == 0)
    }
}

impl Explain for TruePrim {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(BEGIN) {
            format!("The maze will grow from {}.", log.list(&log.added))
        } else if log.has_run(OPEN) {
            format!(
                "The lightest wall leads to {}. Inserted walls to {}.",
                log.here(),
                log.list(&log.added)
            )
        } else {
            format!(
                "The lightest wall leads to {}, which is in the maze already.",
                log.here()
            )
        }
    }

    fn container(&self) -> &dyn Container {
        &self.walls
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
