//! The `stack` generator: a depth-first walk that keeps its way back on a stack.
//!
//! `begin` is the first line of the pseudocode, and `step` is one turn of its loop. Lines that
//! begin with `tools.report` only tell the screen what happened, so skip them at first.

use super::{
    neighbour_marks::{NeighbourMarks, UnmarkedSides},
    prelude::*,
};

pub(super) const ABOUT: About = About {
    name: "stack",
    title: "Stack",
    method: "depth-first carving",
    summary: "Carves until it is stuck, then backs up: long, winding corridors",
};
pub(super) const ABILITIES: Shapes = Shapes::Any;

pseudocode! {
    BEGIN: "push the first cell",
    LOOP:  "while the stack is not empty",
    POP:   "  cell = pop(); mark it",
    CHECK: "  if it has unmarked neighbours",
    CARVE: "    pick one; remove the wall",
    PUSH:  "    push cell; push neighbour",
}

#[derive(Clone)]
struct DepthFirst<M> {
    /// An entry is a cell, and the move that led to it.
    stack: Stack<Arrival>,
    marks: M,
}

impl<M: UnmarkedSides> Carver for DepthFirst<M> {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        // push the first cell
        tools.report.ran(BEGIN);
        self.push(Arrival::root(tools.first_cell()), tools.report);
    }

    #[inline(always)]
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        // while the stack is not empty
        tools.report.ran(LOOP);

        // cell = pop(); mark it
        let Some(entry) = self.stack.pop() else {
            return CarvingState::Done;
        };
        let cell = entry.cell();
        tools.report.ran(POP);
        tools.report.took(cell);
        let (is_new, unmarked_sides) = self.marks.mark_and_look_around(cell, tools.maze);
        if is_new {
            tools.report.visited(entry);
        }

        // if it has unmarked neighbours, pick one
        tools.report.ran(CHECK);
        tools.report_neighbours(cell, unmarked_sides);
        if let Some(side) = tools.rng.pick(unmarked_sides) {
            // remove the wall
            tools.report.ran(CARVE);
            let neighbour = tools.carve(cell, side);

            // push cell; push neighbour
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

/// Prepares the generator. On a whole rectangle of squares, marks can be stored in a faster way.
pub(super) fn run(input: GeneratorInput) -> Generation {
    let stack = Stack::new();
    if input.is_rectangle() {
        let marks = NeighbourMarks::new(input.size);
        DepthFirst { stack, marks }.run(input)
    } else {
        let marks = Marks::new(input.size);
        DepthFirst { stack, marks }.run(input)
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
