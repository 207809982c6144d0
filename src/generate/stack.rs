//! The course's generator: a depth-first walk that keeps its way back on a stack.

use super::{
    Recipe,
    carver::{Carver, Progress, Site},
    neighbour_marks::NeighbourMarks,
};
use crate::{
    maze::{Arrival, CellId},
    run::{About, Container, Explain, Report, Run, Stack, StepLog, code},
};

pub(super) const ABOUT: About = About {
    name: "stack",
    title: "Stack",
    method: "depth-first carving",
    summary: "Carves until it is stuck, then backs up: long, winding corridors",
};

const CODE: &[&str] = &[
    "push (0,0)",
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
struct DepthFirst {
    stack: Stack<Arrival>,
    marks: NeighbourMarks,
}

pub(super) fn run(recipe: Recipe) -> Run {
    DepthFirst {
        stack: Stack::new(),
        marks: NeighbourMarks::new(recipe.size),
    }
    .run(recipe)
}

impl Carver for DepthFirst {
    fn begin(&mut self, site: &mut Site<'_, impl Report>) {
        site.report.ran(BEGIN);
        self.stack.push(Arrival::root(CellId::FIRST));
        site.report.added(CellId::FIRST);
    }

    #[inline(always)]
    fn step(&mut self, site: &mut Site<'_, impl Report>) -> Progress {
        site.report.ran(LOOP);
        // A cell that is popped and pushed again never has to move.
        let Some(entry) = self.stack.top() else {
            return Progress::Done;
        };
        let cell = entry.cell();
        site.report.ran(POP);
        site.report.took(cell);
        let unmarked = self.marks.unmarked_sides(cell);
        if self.marks.mark(cell) {
            site.report.visited(entry);
        }

        site.report.ran(LOOK);
        if let Some(side) = site.dice.pick(unmarked) {
            site.report.ran(CARVE);
            let neighbour = site.carve(cell, side);
            site.report.ran(PUSH);
            self.stack.push(neighbour);
            site.report.added(cell);
            site.report.added(neighbour.cell());
            return Progress::More;
        }
        self.stack.pop();
        Progress::done_if(self.stack.is_empty())
    }
}

impl Explain for DepthFirst {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        match log.added.as_slice() {
            [_] => "Pushed (0,0).".to_owned(),
            &[_, neighbour] => format!(
                "Popped {}. Carved to {} and pushed both.",
                log.here(),
                log.cell(neighbour)
            ),
            _ => format!(
                "Popped {}. It has no unmarked neighbour, so it stays off.",
                log.here()
            ),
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
