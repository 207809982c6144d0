//! Hunt-and-kill: the depth-first walk with a scan in place of the stack.

use super::{
    Generation, GeneratorInput,
    carver::{Carver, CarvingState},
    tools::CarvingTools,
};
use crate::{
    algorithms::run::{About, Container, Explain, Nothing, Report, StepLog, code},
    maze::{Arrival, CellId, Marks},
};

pub(super) const ABOUT: About = About {
    name: "hunt-and-kill",
    title: "Hunt and Kill",
    method: "walks and scans",
    summary: "Carves until it is stuck, then scans for the first unmarked cell",
};

const CODE: &[&str] = &[
    "mark the first cell",
    "while a cell is unmarked",
    "  if a neighbour is unmarked",
    "    carve to a random one",
    "  else hunt the first unmarked",
    "    join it to the maze",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const LOOK: usize = 2;
const WALK: usize = 3;
const HUNT: usize = 4;
const JOIN: usize = 5;

#[derive(Clone)]
struct HuntAndKill {
    cell: CellId,
    marks: Marks,
    unmarked: usize,
    /// The unmarked cells that touch the maze, so that no hunt has to look at every cell.
    prey: Marks,
    /// No prey lies before it.
    hunted_to: CellId,
}

pub(super) fn run(plan: GeneratorInput) -> Generation {
    HuntAndKill {
        cell: CellId::FIRST,
        marks: Marks::new(plan.size),
        unmarked: 0,
        prey: Marks::new(plan.size),
        hunted_to: CellId::FIRST,
    }
    .run(plan)
}

impl HuntAndKill {
    fn enter(&mut self, cell: CellId, tools: &mut CarvingTools<'_, impl Report>) {
        self.cell = cell;
        self.marks.mark(cell);
        tools.visit(Arrival::root(cell));
        self.unmarked -= 1;
        self.prey.unmark(cell);
        for side in tools.maze.unmarked_sides(cell, &self.marks) {
            let neighbour = tools.maze.toward(cell, side);
            self.prey.mark(neighbour);
            self.hunted_to = self.hunted_to.min(neighbour);
        }
    }
}

impl Carver for HuntAndKill {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.unmarked = tools.maze.cell_count();
        self.enter(tools.maze.start_id(), tools);
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        tools.report.ran(LOOK);
        if let Some(side) = tools
            .rng
            .pick(tools.maze.unmarked_sides(self.cell, &self.marks))
        {
            tools.report.ran(WALK);
            self.enter(tools.carve(self.cell, side).cell(), tools);
        } else if let Some(found) = self.prey.first_from(self.hunted_to) {
            tools.report.ran(HUNT);
            self.hunted_to = found;
            if let Some(side) = tools.rng.pick(tools.maze.marked_sides(found, &self.marks)) {
                tools.report.ran(JOIN);
                tools.carve(found, side);
            }
            self.enter(found, tools);
        }
        CarvingState::done_if(self.unmarked == 0)
    }
}

impl Explain for HuntAndKill {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        match [HUNT, WALK].into_iter().find(|&line| log.has_run(line)) {
            Some(HUNT) => format!(
                "The walk is stuck. The hunt found {} and joined it.",
                log.here()
            ),
            Some(_) => format!("Carved on to {}.", log.here()),
            None => format!("The walk begins at {}.", log.here()),
        }
    }

    fn container(&self) -> &dyn Container {
        &Nothing
    }

    fn bytes(&self) -> usize {
        2 * self.marks.bytes()
    }
}
