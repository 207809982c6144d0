//! The growing tree: half the time a stack, half the time Prim.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "growing-tree",
    title: "Growing Tree",
    method: "newest or random",
    summary: "Grows from its newest cell or a random one: between the stack and Prim",
};
pub(super) const ABILITIES: Shapes = Shapes::Any;

pseudocode! {
    BEGIN:  "list and mark a random cell",
    LOOP:   "while the list is not empty",
    LAST:   "  heads: cell = the last entry",
    RANDOM: "  tails: cell = a random entry",
    GROW:   "  carve to, list a new cell",
    DROP:   "  if there is none: drop cell",
}

#[derive(Clone)]
struct GrowingTree {
    growing: Bag<CellId>,
    marks: Marks,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    GrowingTree {
        growing: Bag::default(),
        marks: Marks::new(input.size),
    }
    .run(input)
}

impl GrowingTree {
    fn list(&mut self, cell: CellId, report: &mut impl Report) {
        self.marks.mark(cell);
        self.growing.0.push(cell);
        report.added(cell);
        report.visited(Arrival::root(cell));
    }
}

impl Carver for GrowingTree {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.list(tools.random_cell(), tools.report);
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        let length = self.growing.len();
        let (line, index) = if tools.rng.heads() {
            (LAST, length - 1)
        } else {
            (RANDOM, tools.rng.index(length))
        };
        let cell = self.growing.0[index];
        tools.report.ran(line);
        tools.report.at(cell);
        if let Some(side) = tools.rng.pick(tools.maze.unmarked_sides(cell, &self.marks)) {
            tools.report.ran(GROW);
            self.list(tools.carve(cell, side).cell(), tools.report);
        } else {
            tools.report.ran(DROP);
            tools.report.removed(self.growing.0.swap_remove(index));
        }
        CarvingState::done_if(self.growing.0.is_empty())
    }
}

impl Explain for GrowingTree {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(BEGIN) {
            return format!("The tree will grow from {}.", log.list(&log.added));
        }
        let which = if log.has_run(LAST) {
            "the last entry"
        } else {
            "a random entry"
        };
        let carved = log.additions("Carved to", "");
        format!("Chose {which}, {}. {carved}", log.here())
    }

    fn container(&self) -> &dyn Container {
        &self.growing
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
