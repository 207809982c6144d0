//! Wilson's algorithm: random walks, with their loops erased, until each one meets the maze.

use std::ops::Range;

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "wilson",
    title: "Wilson",
    method: "loop-erased random walks",
    summary: "Erases the loops of random walks: every maze is equally likely, but slow if thin",
};
pub(super) const ABILITIES: Shapes = Shapes::Any;

pseudocode! {
    BEGIN:    "put a random cell in the maze",
    LOOP:     "while a cell is left outside",
    NEW_WALK: "  begin a walk from it",
    WALK:     "  step to a random neighbour",
    ERASE:    "  on the walk: erase the loop",
    CARVE:    "  on the maze: carve the walk",
}

#[derive(Clone)]
struct Wilson {
    walk: Stack<Arrival>,
    on_walk: Marks,
    in_maze: Marks,
    outside: usize,
    /// Every cell before this one is in the maze.
    first_outside: CellId,
}

pub(super) fn run(input: GeneratorInput) -> Generation {
    let marks = Marks::new(input.size);
    Wilson {
        walk: Stack::new(),
        on_walk: marks.clone(),
        in_maze: marks,
        outside: 0,
        first_outside: CellId::FIRST,
    }
    .run(input)
}

impl Wilson {
    fn extend(&mut self, arrival: Arrival, report: &mut impl Report) {
        self.walk.push(arrival);
        self.on_walk.mark(arrival.cell());
        report.added(arrival.cell());
        report.at(arrival.cell());
    }

    fn retract(&mut self, report: &mut impl Report) -> Option<Arrival> {
        let last = self.walk.pop()?;
        self.on_walk.unmark(last.cell());
        report.removed(last.cell());
        Some(last)
    }

    fn add_to_maze(&mut self, cell: CellId, report: &mut impl Report) {
        self.in_maze.mark(cell);
        self.outside -= 1;
        report.visited(Arrival::root(cell));
    }
}

impl Carver for Wilson {
    fn begin(&mut self, tools: &mut CarvingTools<'_, impl Report>) {
        tools.report.ran(BEGIN);
        self.outside = tools.cell_count();
        self.add_to_maze(tools.random_cell(), tools.report);
    }

    fn step(&mut self, tools: &mut CarvingTools<'_, impl Report>) -> CarvingState {
        tools.report.ran(LOOP);
        if self.outside == 0 {
            return CarvingState::Done;
        }
        let Some(head) = self.walk.top().map(Arrival::cell) else {
            while self.in_maze.has(self.first_outside) || tools.maze.is_missing(self.first_outside)
            {
                self.first_outside.0 += 1;
            }
            tools.report.ran(NEW_WALK);
            self.extend(Arrival::root(self.first_outside), tools.report);
            return CarvingState::More;
        };
        let Some(side) = tools.rng.pick(tools.maze.sides(head)) else {
            return CarvingState::Done;
        };
        tools.report.ran(WALK);
        let next = tools.maze.arrival(head, side);
        tools.report.at(next.cell());
        if self.in_maze.has(next.cell()) {
            tools.report.ran(CARVE);
            tools.carve(head, side);
            while let Some(walked) = self.retract(tools.report) {
                self.add_to_maze(walked.cell(), tools.report);
                if let Some(direction) = walked.direction() {
                    tools.carve(walked.cell(), direction.opposite());
                }
            }
        } else if self.on_walk.has(next.cell()) {
            tools.report.ran(ERASE);
            while self.walk.top().is_some_and(|top| top.cell() != next.cell()) {
                self.retract(tools.report);
            }
        } else {
            self.extend(next, tools.report);
        }
        CarvingState::done_if(self.outside == 0)
    }
}

impl Container for Wilson {
    fn kind(&self) -> ContainerKind {
        ContainerKind::Walk
    }

    fn len(&self) -> usize {
        self.walk.len()
    }

    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        self.walk.entries(range)
    }

    fn cells(&self, every: usize) -> Vec<CellId> {
        self.walk.cells(every)
    }
}

impl Explain for Wilson {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        let here = log.here();
        let dropped = log.list(&log.removed);
        if log.has_run(CARVE) {
            format!("Met the maze at {here}. Carved the walk: {dropped}.")
        } else if log.has_run(ERASE) {
            format!("Met its own walk at {here}. Erased the loop: {dropped}.")
        } else if log.has_run(WALK) {
            format!("Walked on to {here}.")
        } else if log.has_run(NEW_WALK) {
            format!("Began a new walk at {here}.")
        } else {
            "One random cell is the whole maze so far.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        self
    }

    fn bytes(&self) -> usize {
        2 * self.in_maze.bytes()
    }
}
