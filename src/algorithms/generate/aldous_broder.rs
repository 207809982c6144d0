//! The Aldous-Broder algorithm: one random walk, which carves whenever it enters a new cell.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "aldous-broder",
    title: "Aldous-Broder",
    method: "a random walk",
    summary: "Wanders until it has been everywhere: every maze is equally likely, but slow",
};
pub(super) const ABILITIES: Shapes = Shapes::Any;

pseudocode! {
    BEGIN: "stand on a random cell; mark it",
    LOOP:  "while a cell is unmarked",
    WALK:  "  step to a random neighbour",
    CARVE: "  if unmarked: carve, mark it",
}

#[derive(Clone)]
struct AldousBroder {
    cell: CellId,
    marks: Marks,
    unmarked: usize,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    AldousBroder {
        cell: CellId::FIRST,
        marks: Marks::new(input.size),
        unmarked: 0,
    }
    .run(input)
}

impl Carver for AldousBroder {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.unmarked = tools.cell_count() - 1;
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
        let did = if log.has_run(CARVE) {
            "Carved into"
        } else if log.has_run(WALK) {
            "Passed through"
        } else {
            "Began at"
        };
        format!("{did} {}. Unmarked cells: {}.", log.here(), self.unmarked)
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
