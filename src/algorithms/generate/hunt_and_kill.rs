//! Hunt-and-kill: the depth-first walk with a scan in place of the stack.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "hunt-and-kill",
    title: "Hunt and Kill",
    method: "walks and scans",
    summary: "Carves until it is stuck, then scans for the first unmarked cell",
};
pub(super) const ABILITIES: Shapes = Shapes::Any;

pseudocode! {
    BEGIN: "mark the first cell",
    LOOP:  "while a cell is unmarked",
    CHECK: "  if a neighbour is unmarked",
    WALK:  "    carve to a random one",
    HUNT:  "  else hunt the first unmarked",
    JOIN:  "    join it to the maze",
}

#[derive(Clone)]
struct HuntAndKill {
    cell: CellId,
    marks: Marks,
    unmarked: usize,
    /// The unmarked cells that touch the maze, so that no hunt has to look at every cell.
    frontier: Marks,
    /// No cell of the frontier lies before this one.
    hunted_to: CellId,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    HuntAndKill {
        cell: CellId::FIRST,
        marks: Marks::new(input.size),
        unmarked: 0,
        frontier: Marks::new(input.size),
        hunted_to: CellId::FIRST,
    }
    .run(input)
}

impl HuntAndKill {
    fn enter(&mut self, cell: CellId, tools: &mut CarvingTools<'_, impl Report>) {
        self.cell = cell;
        self.marks.mark(cell);
        tools.visit(Arrival::root(cell));
        self.unmarked -= 1;
        self.frontier.unmark(cell);
        for side in tools.maze.unmarked_sides(cell, &self.marks) {
            let neighbour = tools.maze.toward(cell, side);
            self.frontier.mark(neighbour);
            self.hunted_to = self.hunted_to.min(neighbour);
        }
    }
}

impl Carver for HuntAndKill {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.unmarked = tools.cell_count();
        self.enter(tools.first_cell(), tools);
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        tools.report.ran(CHECK);
        let unmarked_sides = tools.maze.unmarked_sides(self.cell, &self.marks);
        if let Some(side) = tools.rng.pick(unmarked_sides) {
            tools.report.ran(WALK);
            self.enter(tools.carve(self.cell, side).cell(), tools);
        } else if let Some(found) = self.frontier.first_from(self.hunted_to) {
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
        let here = log.here();
        if log.has_run(HUNT) {
            format!("The walk is stuck. The hunt found {here} and joined it.")
        } else if log.has_run(WALK) {
            format!("Carved on to {here}.")
        } else {
            format!("The walk begins at {here}.")
        }
    }

    fn bytes(&self) -> usize {
        2 * self.marks.bytes()
    }
}
