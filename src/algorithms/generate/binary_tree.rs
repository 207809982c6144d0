//! The binary tree: every cell carves north or west, and needs to know nothing else.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "binary-tree",
    title: "Binary Tree",
    method: "a coin for each cell",
    summary: "Carves north or west from every cell: the simplest, with a diagonal grain",
};
pub(super) const ABILITIES: Shapes = Shapes::RowsOfSquares;

pseudocode! {
    LOOP:  "for each cell, row by row",
    CARVE: "  carve north or west at random",
}

#[derive(Clone, Default)]
struct BinaryTree {
    next: CellId,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    BinaryTree::default().run(input)
}

impl Carver for BinaryTree {
    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        let cell = self.next;
        self.next.0 += 1;
        tools.report.ran(LOOP);
        tools.visit(Arrival::root(cell));
        let is_north_or_west = |side| matches!(side, Direction::North | Direction::West);
        let choices = tools.maze.sides(cell).only(is_north_or_west);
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

    fn bytes(&self) -> usize {
        0
    }
}
