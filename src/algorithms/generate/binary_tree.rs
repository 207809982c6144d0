//! The binary tree: every cell carves north or west, and needs to know nothing else.

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{About, Container, Explain, Nothing, Report, StepLog, code},
    maze::{Arrival, CellId, Direction},
};

pub(super) const ABOUT: About = About {
    name: "binary-tree",
    title: "Binary Tree",
    method: "a coin for each cell",
    summary: "Carves north or west from every cell: the simplest, with a diagonal grain",
};

const CODE: &[&str] = &[
    "for each cell, row by row",
    "  carve north or west at random",
];
const LOOP: usize = 0;
const CARVE: usize = 1;

#[derive(Clone)]
struct BinaryTree {
    next: CellId,
}

pub(super) fn run(plan: GeneratorInput) -> Generation {
    BinaryTree {
        next: CellId::FIRST,
    }
    .run(plan)
}

impl Carver for BinaryTree {
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        let cell = self.next;
        self.next.0 += 1;
        tools.report.ran(LOOP);
        tools.visit(Arrival::root(cell));
        let choices = tools
            .maze
            .sides(cell)
            .only(|side| matches!(side, Direction::North | Direction::West));
        if let Some(side) = tools.rng.pick(choices) {
            tools.report.ran(CARVE);
            tools.carve(cell, side);
        }
        CarvingState::done_if(cell == tools.maze.size().last())
    }
}

impl Explain for BinaryTree {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(CARVE) {
            format!("Opened {}.", log.wall())
        } else {
            "(0,0) is the root: it has nothing north or west.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        &Nothing
    }

    fn bytes(&self) -> usize {
        0
    }
}
