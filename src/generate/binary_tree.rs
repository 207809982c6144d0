//! The binary tree: every cell carves north or west, and needs to know nothing else.

use super::{
    Generation, Plan,
    carver::{Carver, Carving},
    site::Site,
};
use crate::{
    maze::{Arrival, CellId, Direction},
    run::{About, Container, Explain, Nothing, Report, StepLog, code},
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

pub(super) fn run(plan: Plan) -> Generation {
    BinaryTree {
        next: CellId::FIRST,
    }
    .run(plan)
}

impl Carver for BinaryTree {
    fn step(&mut self, site: &mut Site<'_, impl Report>) -> Carving {
        let cell = self.next;
        self.next.0 += 1;
        site.report.ran(LOOP);
        site.visit(Arrival::root(cell));
        let choices = site
            .maze
            .sides(cell)
            .only(|side| matches!(side, Direction::North | Direction::West));
        if let Some(side) = site.dice.pick(choices) {
            site.report.ran(CARVE);
            site.carve(cell, side);
        }
        Carving::done_if(cell == site.maze.size().last())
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
