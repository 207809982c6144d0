//! Two breadth-first searches, from the start and from the goals, that stop when they touch.
//!
//! They take turns a whole layer at a time, which makes the first meeting a shortest path.

use std::ops::Range;

use super::Problem;
use crate::{
    algorithms::run::{
        About, Container, ContainerKind, Ending, Explain, Listed, Queue, Report, Run, StepLog,
        Stepper, code,
    },
    maze::{Arrival, CellId, Marks, Maze, NeighbourOrder, Topology},
};

pub(super) const ABOUT: About = About {
    name: "bidirectional",
    title: "Bidirectional",
    method: "breadth-first from both ends",
    summary: "Spreads from the start and the goal in turn until the two meet",
};

const CODE: &[&str] = &[
    "enqueue start; enqueue goals",
    "while neither queue is empty",
    "  cell = dequeue this side",
    "  if it touches the other: done",
    "  enqueue, mark new neighbours",
    "  after each layer, swap sides",
    "no path exists",
];
const BEGIN: usize = 0;
const LOOP: usize = 1;
const TAKE: usize = 2;
const CHECK: usize = 3;
const EXPAND: usize = 4;
const SWAP: usize = 5;
const NO_PATH: usize = 6;

#[derive(Clone)]
struct Side {
    queue: Queue<Arrival>,
    marks: Marks,
    from_start: bool,
}

impl Side {
    fn offer(&mut self, entry: Arrival, report: &mut impl Report) {
        if self.marks.mark(entry.cell()) {
            self.queue.enqueue(entry);
            report.added(entry.cell());
        }
    }
}

#[derive(Clone)]
struct Bidirectional {
    active: Side,
    resting: Side,
    left_in_layer: usize,
    neighbour_order: NeighbourOrder,
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    let side = |from_start| Side {
        queue: Queue::new(),
        marks: Marks::new(problem.maze.size()),
        from_start,
    };
    Run::new(Bidirectional {
        active: side(true),
        resting: side(false),
        left_in_layer: 1,
        neighbour_order: problem.neighbour_order(),
    })
}

impl Bidirectional {
    fn meet(&self, ours: CellId, theirs: CellId, report: &mut impl Report) -> Ending {
        // The path runs through the other side's cell, so it is examined too.
        if let Some(waiting) = self.resting.queue.find(theirs) {
            report.visited(waiting);
        }
        let (last, bridge) = if self.active.from_start {
            (ours, theirs)
        } else {
            (theirs, ours)
        };
        Ending::Solved {
            last,
            bridge: Some(bridge),
        }
    }
}

impl Stepper for Bidirectional {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        report.ran(BEGIN);
        self.active.offer(Arrival::root(maze.start_id()), report);
        for &goal in maze
            .goal_ids()
            .iter()
            .filter(|&&goal| goal != maze.start_id())
        {
            self.resting.offer(Arrival::root(goal), report);
        }
    }

    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        report.ran(LOOP);
        let Some(entry) = self.active.queue.dequeue() else {
            return Some(Ending::NoPath);
        };
        let cell = entry.cell();
        report.ran(TAKE);
        report.took(cell);
        report.visited(entry);

        report.ran(CHECK);
        if self.active.from_start && maze.is_goal(cell) {
            return Some(Ending::at(cell));
        }
        if let Some(theirs) = maze
            .neighbours(cell, self.neighbour_order)
            .find(|next| self.resting.marks.has(next.cell()))
        {
            return Some(self.meet(cell, theirs.cell(), report));
        }

        report.ran(EXPAND);
        for neighbour in maze.neighbours(cell, self.neighbour_order) {
            report.looked_at(neighbour.cell());
            self.active.offer(neighbour, report);
        }
        if self.active.queue.is_empty() || self.resting.queue.is_empty() {
            report.ran(NO_PATH);
            return Some(Ending::NoPath);
        }
        self.left_in_layer -= 1;
        if self.left_in_layer == 0 {
            report.ran(SWAP);
            std::mem::swap(&mut self.active, &mut self.resting);
            self.left_in_layer = self.active.queue.len();
        }
        None
    }
}

impl Container for Bidirectional {
    fn kind(&self) -> ContainerKind {
        ContainerKind::TwoQueues
    }

    fn len(&self) -> usize {
        self.active.queue.len() + self.resting.queue.len()
    }

    fn entries(&self, range: Range<usize>) -> Vec<Listed> {
        let of = |side: &Side, ahead: usize| {
            let note = if side.from_start {
                "start side"
            } else {
                "goal side"
            };
            let entries = side
                .queue
                .entries(range.start.saturating_sub(ahead)..range.end.saturating_sub(ahead));
            entries.into_iter().map(move |entry| Listed {
                note: Some(note.to_owned()),
                ..entry
            })
        };
        of(&self.active, 0)
            .chain(of(&self.resting, self.active.queue.len()))
            .collect()
    }
}

impl Explain for Bidirectional {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(BEGIN) {
            return "One queue begins at the start, the other at the goal.".to_owned();
        }
        let side = if self.active.from_start != log.has_run(SWAP) {
            "start"
        } else {
            "goal"
        };
        let then = if log.has_run(EXPAND) {
            log.additions("Added", "")
        } else {
            "The two sides meet.".to_owned()
        };
        format!("Took {} on the {side} side. {then}", log.here())
    }

    fn container(&self) -> &dyn Container {
        self
    }

    fn bytes(&self) -> usize {
        2 * self.active.marks.bytes()
    }
}
