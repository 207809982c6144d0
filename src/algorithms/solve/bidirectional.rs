//! Two breadth-first searches, from the start and from the goals, that stop when they touch.
//!
//! The two take turns a whole layer at a time, which makes the first meeting a shortest path.

use std::ops::Range;

use super::{Terrain, prelude::*};

pub(super) const ABOUT: About = About {
    name: "bidirectional",
    title: "Bidirectional",
    method: "breadth-first from both ends",
    summary: "Spreads from the start and the goal in turn until the two meet",
};
pub(super) const ABILITIES: Abilities = Abilities {
    refusal: Terrain::refuse_pipes,
    ..Abilities::promising(Promise::FewestMoves)
};

pseudocode! {
    BEGIN:   "enqueue start; enqueue goals",
    LOOP:    "while neither queue is empty",
    TAKE:    "  cell = dequeue this side",
    CHECK:   "  if it touches the other: done",
    EXPAND:  "  enqueue, mark new neighbours",
    SWAP:    "  after each layer, swap sides",
    NO_PATH: "no path exists",
}

#[derive(Clone)]
struct Side {
    queue: Queue<Arrival>,
    marks: Marks,
    from_start: bool,
}

impl Side {
    fn enqueue_if_new(&mut self, entry: Arrival, report: &mut impl Report) {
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
        self.active
            .enqueue_if_new(Arrival::root(maze.start_id()), report);
        for &goal in maze.goal_ids() {
            if goal != maze.start_id() {
                self.resting.enqueue_if_new(Arrival::root(goal), report);
            }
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
            self.active.enqueue_if_new(neighbour, report);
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

    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        let of = |side: &Side, ahead: usize| {
            let note = if side.from_start {
                "start side"
            } else {
                "goal side"
            };
            let entries = side
                .queue
                .entries(range.start.saturating_sub(ahead)..range.end.saturating_sub(ahead));
            entries.into_iter().map(move |entry| DisplayedEntry {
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
