//! Dead-end filling. Without loops only the path is left; with them, a queue walks what is left.

use super::{Terrain, prelude::*};

pub(super) const ABOUT: About = About {
    name: "dead-end-fill",
    title: "Dead-End Fill",
    method: "elimination",
    summary: "Fills dead ends until none is left, then walks the cells that remain",
};
pub(super) const ABILITIES: Abilities = Abilities {
    can_move_diagonally: false,
    refusal: Terrain::refuse_pipes,
    ..Abilities::promising(Promise::FewestMoves)
};

pseudocode! {
    BEGIN:  "enqueue every dead end",
    LOOP:   "while a dead end waits",
    FILL:   "  dequeue it and fill it",
    FOLLOW: "  enqueue the one that makes",
    SEARCH: "search the unfilled cells",
    WALK:   "  breadth first, to a goal",
}

#[derive(Clone)]
struct DeadEndFill {
    queue: Queue<Arrival>,
    /// Filled cells, and later the cells that the search has reached.
    marks: Marks,
    neighbour_order: NeighbourOrder,
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    Run::new(DeadEndFill {
        queue: Queue::new(),
        marks: Marks::new(problem.maze.size()),
        neighbour_order: problem.neighbour_order(),
    })
}

fn may_fill(maze: &Maze, cell: CellId) -> bool {
    !(maze.is_solid(cell) || maze.is_goal(cell) || cell == maze.start_id())
}

impl DeadEndFill {
    fn enqueue(&mut self, entry: Arrival, report: &mut impl Report) {
        self.queue.enqueue(entry);
        report.added(entry.cell());
    }

    fn is_searching(&self, maze: &Maze) -> bool {
        self.marks.has(maze.start_id())
    }

    fn search_once_filled(&mut self, maze: &Maze, report: &mut impl Report) {
        if self.queue.is_empty() {
            report.ran(SEARCH);
            self.marks.mark(maze.start_id());
            self.enqueue(Arrival::root(maze.start_id()), report);
        }
    }

    fn fill(&mut self, cell: CellId, maze: &Maze, report: &mut impl Report) {
        report.ran(LOOP);
        report.ran(FILL);
        self.marks.mark(cell);
        for neighbour in maze.neighbours(cell, self.neighbour_order) {
            let next = neighbour.cell();
            let is_unfilled = |&beyond: &CellId| !self.marks.has(beyond);
            let ways_left = maze.open_neighbours(next).filter(is_unfilled).count();
            if !self.marks.has(next) && may_fill(maze, next) && ways_left == 1 {
                report.ran(FOLLOW);
                self.enqueue(Arrival::root(next), report);
            }
        }
        self.search_once_filled(maze, report);
    }
}

impl Stepper for DeadEndFill {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        report.ran(BEGIN);
        for cell in maze.size().ids() {
            if may_fill(maze, cell) && maze.open_neighbours(cell).count() <= 1 {
                self.enqueue(Arrival::root(cell), report);
            }
        }
        self.search_once_filled(maze, report);
    }

    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        let Some(entry) = self.queue.dequeue() else {
            return Some(Ending::NoPath);
        };
        let cell = entry.cell();
        report.took(cell);
        report.visited(entry);
        if !self.is_searching(&maze) {
            self.fill(cell, &maze, report);
            return None;
        }
        report.ran(WALK);
        if maze.is_goal(cell) {
            return Some(Ending::at(cell));
        }
        for next in maze.neighbours(cell, self.neighbour_order) {
            if self.marks.mark(next.cell()) {
                self.enqueue(next, report);
            }
        }
        self.queue.is_empty().then_some(Ending::NoPath)
    }
}

impl Explain for DeadEndFill {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        let here = log.here();
        let added = log.list(&log.added);
        if log.has_run(SEARCH) {
            "No dead end is left. The search begins at the start.".to_owned()
        } else if log.has_run(BEGIN) {
            format!("Queued the dead ends: {added}.")
        } else if log.has_run(FOLLOW) {
            format!("Filled {here}, which makes {added} a dead end.")
        } else if log.has_run(FILL) {
            format!("Filled {here}. That branch is done.")
        } else {
            format!("Walked to {here}, which was not filled.")
        }
    }

    fn container(&self) -> &dyn Container {
        &self.queue
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
