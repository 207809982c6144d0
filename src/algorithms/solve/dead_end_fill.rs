//! Dead-end filling. Without loops only the path is left; with them, a queue walks what is left.

use super::Problem;
use crate::{
    algorithms::run::{
        About, Container, Ending, Explain, Queue, Report, Run, StepLog, Stepper, code,
    },
    maze::{Arrival, CellId, Marks, Maze, NeighbourOrder, Topology},
};

pub(super) const ABOUT: About = About {
    name: "dead-end-fill",
    title: "Dead-End Fill",
    method: "elimination",
    summary: "Fills dead ends until none is left, then walks the cells that remain",
};

const CODE: &[&str] = &[
    "enqueue every dead end",
    "while a dead end waits",
    "  dequeue it and fill it",
    "  enqueue the one that makes",
    "search the unfilled cells",
    "  breadth first, to a goal",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const FILL: usize = 2;
const FOLLOW: usize = 3;
const SEARCH: usize = 4;
const WALK: usize = 5;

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
        for next in maze
            .neighbours(cell, self.neighbour_order)
            .map(Arrival::cell)
        {
            let ways_left = maze
                .exits(next)
                .only(|side| !self.marks.has(maze.toward(next, side)))
                .size();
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
        for cell in maze
            .size()
            .ids()
            .filter(|&cell| may_fill(maze, cell) && maze.exits(cell).size() <= 1)
        {
            self.enqueue(Arrival::root(cell), report);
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
        match [SEARCH, BEGIN, FOLLOW, FILL]
            .into_iter()
            .find(|&line| log.has_run(line))
        {
            Some(SEARCH) => "No dead end is left. The search begins at the start.".to_owned(),
            Some(BEGIN) => format!("Queued the dead ends: {}.", log.list(&log.added)),
            Some(FOLLOW) => format!(
                "Filled {here}, which makes {} a dead end.",
                log.list(&log.added)
            ),
            Some(_) => format!("Filled {here}. That branch is done."),
            None => format!("Walked to {here}, which was not filled."),
        }
    }

    fn container(&self) -> &dyn Container {
        &self.queue
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
