//! The search with a priority queue. `dijkstra`, `astar` and `greedy` differ only in the key.

use std::marker::PhantomData;

use super::{
    Problem,
    distance::{Estimate, in_moves, move_cost},
};
use crate::{
    maze::{Arrival, CellId, Compass, Marks, Maze},
    run::{Container, Ending, Explain, Heap, Item, Report, Run, StepLog, Stepper, code},
};

/// What goes into the key.
pub(super) trait Priority: Clone + Send + Sync + 'static {
    const COUNTS_COST: bool;
    const ESTIMATES: bool;
    /// The key, as a line of pseudocode.
    const KEY_LINE: &'static str;
}

const BEGIN: usize = 0;
const LOOP: usize = 1;
const TAKE: usize = 2;
const CHECK_MARK: usize = 3;
const CHECK_GOAL: usize = 4;
const EXPAND: usize = 5;
const KEY: usize = 6;
const NO_PATH: usize = 7;

/// The key, then the estimate, then the arrival, in one number that compares in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Keyed(u128);

impl Keyed {
    const ESTIMATE_BITS: u32 = 44;

    #[inline]
    fn new(cost: u64, estimate: u64, arrival: Arrival) -> Self {
        let ranks = u128::from(cost + estimate) << Self::ESTIMATE_BITS | u128::from(estimate);
        Self(ranks << u32::BITS | u128::from(arrival.0))
    }
    #[inline]
    fn key(self) -> u64 {
        (self.0 >> (u32::BITS + Self::ESTIMATE_BITS)) as u64
    }
    #[inline]
    fn estimate(self) -> u64 {
        (self.0 >> u32::BITS) as u64 & ((1 << Self::ESTIMATE_BITS) - 1)
    }
    #[inline]
    fn cost(self) -> u64 {
        self.key() - self.estimate()
    }
    #[inline]
    fn arrival(self) -> Arrival {
        Arrival(self.0 as u32)
    }
}

impl Item for Keyed {
    fn cell(self) -> CellId {
        self.arrival().cell()
    }

    fn note(self) -> Option<String> {
        Some(match (self.cost(), self.estimate()) {
            (0, _) | (_, 0) => format!("key {}", in_moves(self.key())),
            (cost, estimate) => format!("{} + {} = {}", in_moves(cost), in_moves(estimate), in_moves(self.key())),
        })
    }
}

/// The lowest cost at which each waiting cell was added, or 0 if it never was.
///
/// The heap holds the same facts, so a clone starts empty and checkpoints stay small. Two offers
/// for one cell differ by a few moves at most, so the low 32 bits are enough to compare them.
#[derive(Default)]
struct Offers(Vec<u32>);

impl Clone for Offers {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Offers {
    #[inline]
    fn improve(&mut self, cell: CellId, cost: u64) -> bool {
        let (best, offer) = (&mut self.0[cell.index()], (cost as u32) << 1 | 1);
        let better = *best == 0 || best.wrapping_sub(offer).cast_signed() > 0;
        if better {
            *best = offer;
        }
        better
    }
}

#[derive(Clone)]
pub(super) struct BestFirst<P> {
    heap: Heap<Keyed>,
    marks: Marks,
    offers: Offers,
    estimate: Estimate,
    compass: Compass,
    priority: PhantomData<P>,
}

impl<P: Priority> BestFirst<P> {
    pub fn run(problem: Problem<'_>) -> Run {
        Run::new(Self {
            heap: Heap::new(),
            marks: Marks::new(problem.maze.size()),
            offers: Offers::default(),
            estimate: Estimate::new(problem.maze, problem.settings.diagonal),
            compass: problem.compass(),
            priority: PhantomData,
        })
    }

    #[inline]
    fn insert(&mut self, maze: &Maze, arrival: Arrival, cost: u64, report: &mut impl Report) {
        let estimate = if P::ESTIMATES { self.estimate.from(maze.size().cell(arrival.cell())) } else { 0 };
        self.heap.insert(Keyed::new(cost, estimate, arrival));
        report.added(arrival.cell());
    }

    #[cold]
    fn recall_offers(&mut self, maze: &Maze) {
        self.offers.0 = vec![0; maze.size().area()];
        for waiting in self.heap.items() {
            self.offers.improve(waiting.cell(), waiting.cost());
        }
    }
}

impl<P: Priority> Stepper for BestFirst<P> {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        report.ran(BEGIN);
        self.insert(maze, Arrival::root(maze.start_id()), 0, report);
    }

    #[inline]
    fn step(&mut self, maze: &Maze, report: &mut impl Report) -> Option<Ending> {
        if self.offers.0.is_empty() {
            self.recall_offers(maze);
        }
        report.ran(LOOP);
        let Some(least) = self.heap.take_least() else { return Some(Ending::NoPath) };
        let cell = least.arrival().cell();
        report.ran(TAKE);
        report.took(cell);

        report.ran(CHECK_MARK);
        if self.marks.mark(cell) {
            report.visited(least.arrival());
            report.ran(CHECK_GOAL);
            if maze.is_goal(cell) {
                return Some(Ending::at(cell));
            }
            report.ran(EXPAND);
            for next in maze.neighbours(cell, self.compass) {
                let cost = if P::COUNTS_COST { least.cost() + move_cost(maze, next) } else { 0 };
                if !self.marks.has(next.cell()) && self.offers.improve(next.cell(), cost) {
                    report.ran(KEY);
                    self.insert(maze, next, cost, report);
                }
            }
        }
        self.heap.is_empty().then(|| {
            report.ran(NO_PATH);
            Ending::NoPath
        })
    }
}

impl<P: Priority> Explain for BestFirst<P> {
    fn code(&self) -> Vec<String> {
        code(&[
            "insert the start",
            "while the queue is not empty",
            "  cell = take the least key",
            "  if marked: skip, else mark it",
            "  if cell is a goal: done",
            if P::COUNTS_COST { "  insert neighbours, if cheaper" } else { "  insert new neighbours" },
            P::KEY_LINE,
            "no path exists",
        ])
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(BEGIN) {
            return format!("Inserted the start, {}.", log.list(&log.added));
        }
        let then = if log.has_run(EXPAND) {
            format!("Inserted {}.", log.list(&log.added))
        } else if log.has_run(CHECK_GOAL) {
            "It is a goal.".to_owned()
        } else {
            "A cheaper way marked it already.".to_owned()
        };
        format!("Took {}, whose key is least. {then}", log.here())
    }

    #[inline]
    fn container(&self) -> &dyn Container {
        &self.heap
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
