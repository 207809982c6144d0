//! Prim's algorithm proper: the minimum spanning tree of a grid with random weights on its walls.

use super::{
    prelude::*,
    wall_queue::{WEIGHTS, WallQueue, WeightedWall},
};

pub(super) const ABOUT: About = About {
    name: "true-prim",
    title: "True Prim",
    method: "minimum spanning tree",
    summary: "Always opens the lightest wall on its edge: a ragged, branching growth",
};
pub(super) const ABILITIES: Shapes = Shapes::Any;

pseudocode! {
    BEGIN:  "insert a random cell",
    LOOP:   "while the queue is not empty",
    TAKE:   "  take the lightest wall",
    CHECK:  "  if its cell is marked: skip",
    OPEN:   "  open it; mark the cell",
    INSERT: "  weigh and insert its walls",
}

#[derive(Clone)]
struct TruePrim {
    walls: WallQueue,
    marks: Marks,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    TruePrim {
        walls: WallQueue::for_cells(input.size.area()),
        marks: Marks::new(input.size),
    }
    .run(input)
}

impl TruePrim {
    /// Each wall is met once, so its weight can be drawn then.
    fn insert(&mut self, through: Arrival, tools: &mut CarvingTools<'_, impl Report>) {
        let weight = tools.rng.below(WEIGHTS);
        self.walls.insert(WeightedWall::new(weight, through));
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
        let Some(through) = self.walls.take_lightest().map(WeightedWall::through) else {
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
        let here = log.here();
        let added = log.list(&log.added);
        if log.has_run(BEGIN) {
            format!("The maze will grow from {added}.")
        } else if log.has_run(OPEN) {
            format!("The lightest wall leads to {here}. Inserted walls to {added}.")
        } else {
            format!("The lightest wall leads to {here}, which is in the maze already.")
        }
    }

    fn container(&self) -> &dyn Container {
        &self.walls
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
