//! Sidewinder: each row is cut into runs, and each run gets one way north.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "sidewinder",
    title: "Sidewinder",
    method: "runs along each row",
    summary: "Carves runs east, each with one way north: the top row is one corridor",
};
pub(super) const ABILITIES: Shapes = Shapes::RowsOfSquares;

pseudocode! {
    LOOP:  "for each cell, row by row",
    ADD:   "  add it to the run",
    EAST:  "  heads, or top row: carve east",
    NORTH: "  else go north from a random",
    EMPTY: "    cell of the run; empty it",
}

#[derive(Clone, Default)]
struct Sidewinder {
    next: CellId,
    run: Bag<CellId>,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    Sidewinder::default().run(input)
}

impl Carver for Sidewinder {
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        let cell = self.next;
        self.next.0 += 1;
        tools.report.ran(LOOP);
        tools.visit(Arrival::root(cell));
        tools.report.ran(ADD);
        self.run.0.push(cell);
        tools.report.added(cell);

        let sides = tools.maze.sides(cell);
        if sides.has(Direction::East) && (!sides.has(Direction::North) || tools.rng.heads()) {
            tools.report.ran(EAST);
            tools.carve(cell, Direction::East);
        } else {
            if sides.has(Direction::North) {
                tools.report.ran(NORTH);
                let chosen = self.run.0[tools.rng.index(self.run.len())];
                tools.carve(chosen, Direction::North);
            }
            tools.report.ran(EMPTY);
            for done in self.run.0.drain(..) {
                tools.report.removed(done);
            }
        }
        CarvingState::done_if(cell == tools.maze.size().last())
    }
}

impl Explain for Sidewinder {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(EAST) {
            format!("Added {} to the run, and carved east.", log.here())
        } else if log.has_run(NORTH) {
            format!("The run ends at {}. Opened {}.", log.here(), log.wall())
        } else if log.has_run(EMPTY) {
            "The top row is one corridor.".to_owned()
        } else {
            "The run starts empty.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        &self.run
    }

    fn bytes(&self) -> usize {
        0
    }
}
