//! Jump point search: A* that puts only jump points into its queue, and scans over all the cells
//! between them. [`Scanner`] says what a jump point is.

use std::ops::Range;

use super::{
    Terrain,
    distance::{Estimate, as_sum},
    goal_lines::GoalLines,
    jump_queue::{Entry, JumpQueue},
    prelude::*,
    scanner::{JumpPoint, Scanner},
};
use crate::{maze::grid::Grid, support::words::listed};

pub(super) const ABOUT: About = About {
    name: "jps",
    title: "Jump Point",
    method: "A* from corner to corner",
    summary: "Scans over open ground, and queues only the corners",
};
pub(super) const ABILITIES: Abilities = Abilities {
    visits_whole_path: false,
    refusal,
    ..Abilities::promising(Promise::CheapestWithoutMud)
};

pseudocode! {
    BEGIN:      "insert the start",
    LOOP:       "while the queue is not empty",
    TAKE:       "  cell = take the least key",
    CHECK_MARK: "  if marked: skip, else mark it",
    CHECK_GOAL: "  if cell is a goal: done",
    SCAN:       "  scan ahead and round corners",
    INSERT:     "    insert each jump point",
    NO_PATH:    "no path exists",
}

#[derive(Clone)]
struct JumpPointSearch {
    queue: JumpQueue,
    marks: Marks,
    estimate: Estimate,
    goals: GoalLines,
    neighbour_order: NeighbourOrder,
    size: Size,
}

/// Why it cannot search a maze, if it cannot.
fn refusal(terrain: Terrain) -> Option<GiveUpReason> {
    match terrain.grid {
        Grid::Square if terrain.has_links => Some(GiveUpReason::JumpsPastLinks),
        Grid::Square if terrain.has_even_costs => None,
        Grid::Square => Some(GiveUpReason::UnevenCosts),
        _ => Some(GiveUpReason::NotSquares),
    }
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    let Problem { maze, settings } = problem;
    Run::new(JumpPointSearch {
        queue: JumpQueue::default(),
        marks: Marks::new(maze.size()),
        estimate: Estimate::new(maze, settings.diagonal),
        goals: GoalLines::of(maze),
        neighbour_order: problem.neighbour_order(),
        size: maze.size(),
    })
}

impl Stepper for JumpPointSearch {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        report.ran(BEGIN);
        let start = Arrival::root(maze.start_id());
        self.queue.insert(Entry {
            key: self.estimate.from(maze.start()),
            arrival: start,
            departure: start,
        });
        report.added(start.cell());
    }

    #[inline(always)]
    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        report.ran(LOOP);
        let Some(least) = self.queue.take_least() else {
            return Some(Ending::NoPath);
        };
        let cell = least.arrival.cell();
        report.ran(TAKE);
        report.took(cell);

        report.ran(CHECK_MARK);
        if self.marks.mark(cell) {
            least.report_visit(report);
            report.ran(CHECK_GOAL);
            if maze.is_goal(cell) {
                return Some(Ending::at(cell));
            }
            self.expand(least, maze, report);
        }
        if self.queue.count() == 0 {
            report.ran(NO_PATH);
            return Some(Ending::NoPath);
        }
        None
    }
}

impl JumpPointSearch {
    #[inline(always)]
    fn expand<T: Topology, R: Report>(&mut self, taken: Entry, maze: T, report: &mut R) {
        // The search has given up on any other grid, so no scans need be compiled for one.
        if !T::IS_SQUARE {
            return;
        }
        let scanner = Scanner {
            maze,
            lines: maze.sightlines(),
            goals: &self.goals,
            diagonal: self.neighbour_order.diagonal,
        };
        let from = self.size.cell(taken.arrival.cell());
        let so_far = taken.key - self.estimate.on_squares(from);
        let ways = scanner.ways_on::<R>(from, taken.arrival);
        for way in self.neighbour_order.arrange(ways) {
            report.ran(SCAN);
            report.set_out(way);
            scanner.sweep(
                from,
                way,
                report,
                #[inline(always)]
                |found: JumpPoint, report| {
                    let cell = self.size.id(found.cell);
                    if !self.marks.has(cell) {
                        report.ran(INSERT);
                        self.queue.insert(Entry {
                            key: so_far + found.length + self.estimate.on_squares(found.cell),
                            arrival: Arrival::by(found.last_move, cell),
                            departure: Arrival::by(way, taken.arrival.cell()),
                        });
                        report.added(cell);
                    }
                },
            );
        }
    }
}

impl Entry {
    #[inline(always)]
    fn report_visit(self, report: &mut impl Report) {
        let to = self.arrival.cell();
        if self.departure.cell() != to {
            let departure = self.departure;
            report.jumped(Jump { departure, to });
        }
        report.visited(Arrival::root(to));
    }
}

impl Container for JumpPointSearch {
    fn kind(&self) -> ContainerKind {
        ContainerKind::Priority
    }

    #[inline]
    fn len(&self) -> usize {
        self.queue.count()
    }

    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        let listed = |entry: Entry| {
            let cell = entry.arrival.cell();
            let left = self.estimate.from(self.size.cell(cell));
            let note = Some(as_sum(entry.key, left));
            DisplayedEntry::new(cell, note)
        };
        let least = self.queue.least(range.end);
        least.into_iter().skip(range.start).map(listed).collect()
    }

    fn cells(&self, every: usize) -> Vec<CellId> {
        let entries = self.queue.in_any_order().step_by(every);
        entries.map(|entry| entry.arrival.cell()).collect()
    }

    fn bytes(&self) -> usize {
        self.queue.bytes()
    }
}

impl Explain for JumpPointSearch {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(BEGIN) {
            return format!("Inserted the start, {}.", log.list(&log.added));
        }

        let ways: Vec<&str> = log.sweeps.iter().map(|sweep| sweep.way.name()).collect();
        let ways = match ways.len() {
            ..=3 => listed(&ways),
            count => format!("{count} ways"),
        };
        let then = match log.added.len() {
            _ if !log.has_run(CHECK_GOAL) => "It is marked already, so it is discarded.".to_owned(),
            _ if log.sweeps.is_empty() && log.has_run(NO_PATH) => "It has no way on.".to_owned(),
            _ if log.sweeps.is_empty() => "It is a goal.".to_owned(),
            0 => format!("Scanned {ways}, and found no new jump point."),
            1 | 2 => format!("Scanned {ways}, and inserted {}.", log.list(&log.added)),
            count => format!("Scanned {ways}, and inserted {count} jump points."),
        };
        format!("Took {}, whose key is least. {then}", log.here())
    }

    #[inline]
    fn container(&self) -> &dyn Container {
        self
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
