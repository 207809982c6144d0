//! The simplified Prim: any cell of the frontier may join next.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "prim",
    title: "Prim",
    method: "a random frontier",
    summary: "Grows outward from a random frontier cell: many short dead ends",
};
pub(super) const ABILITIES: Shapes = Shapes::Any;

pseudocode! {
    BEGIN: "list a random cell",
    LOOP:  "while the list is not empty",
    TAKE:  "  cell = take a random entry",
    JOIN:  "  join it to the maze",
    LIST:  "  list its new neighbours",
}

#[derive(Clone)]
struct Prim {
    frontier: Bag<CellId>,
    listed: Marks,
    in_maze: Marks,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    Prim {
        frontier: Bag::default(),
        listed: Marks::new(input.size),
        in_maze: Marks::new(input.size),
    }
    .run(input)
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
        let index = tools.rng.index(self.frontier.len());
        let cell = self.frontier.0.swap_remove(index);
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
