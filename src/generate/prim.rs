//! The simplified Prim: any cell of the frontier may join next.

use super::{
    Generation, Plan,
    carver::{Carver, Carving},
    site::Site,
};
use crate::{
    maze::{Arrival, CellId, Marks},
    run::{About, Bag, Container, Explain, Report, StepLog, code},
};

pub(super) const ABOUT: About = About {
    name: "prim",
    title: "Prim",
    method: "a random frontier",
    summary: "Grows outward from a random frontier cell: many short dead ends",
};

const CODE: &[&str] = &[
    "list a random cell",
    "while the list is not empty",
    "  cell = take a random entry",
    "  join it to the maze",
    "  list its new neighbours",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const TAKE: usize = 2;
const JOIN: usize = 3;
const LIST: usize = 4;

#[derive(Clone)]
struct Prim {
    frontier: Bag<CellId>,
    listed: Marks,
    in_maze: Marks,
}

pub(super) fn run(plan: Plan) -> Generation {
    Prim {
        frontier: Bag(Vec::new()),
        listed: Marks::new(plan.size),
        in_maze: Marks::new(plan.size),
    }
    .run(plan)
}

impl Prim {
    fn list(&mut self, cell: CellId, report: &mut impl Report) {
        self.listed.mark(cell);
        self.frontier.0.push(cell);
        report.added(cell);
    }
}

impl Carver for Prim {
    fn begin(&mut self, site: &mut Site<'_, impl Report>) {
        site.report.ran(BEGIN);
        self.list(site.random_cell(), site.report);
    }

    fn step(&mut self, site: &mut Site<'_, impl Report>) -> Carving {
        site.report.ran(LOOP);
        site.report.ran(TAKE);
        let cell = self
            .frontier
            .0
            .swap_remove(site.dice.index(self.frontier.len()));
        site.report.removed(cell);

        site.report.ran(JOIN);
        if let Some(side) = site.dice.pick(site.maze.marked_sides(cell, &self.in_maze)) {
            site.carve(cell, side);
        }
        self.in_maze.mark(cell);
        site.visit(Arrival::root(cell));

        for side in site.maze.unmarked_sides(cell, &self.listed) {
            site.report.ran(LIST);
            self.list(site.maze.toward(cell, side), site.report);
        }
        Carving::done_if(self.frontier.0.is_empty())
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
