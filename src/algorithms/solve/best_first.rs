//! The search with a priority queue. `dijkstra`, `astar` and `greedy` differ only in the key.

use std::ops::Range;

use super::{
    Problem,
    best_costs::BestCosts,
    distance::{Estimate, STRAIGHT, as_sum, in_moves, length},
};
use crate::{
    algorithms::run::{
        Container, ContainerKind, Ending, Explain, Key, Listed, Report, Run, StepLog, Stepper, code,
    },
    maze::{
        Arrival, Cell, CellId, Direction, Directions, Marks, Maze, NeighbourOrder, Size, Topology,
    },
};

/// What goes into the key.
pub(super) trait Priority: Clone + Send + Sync + 'static {
    type Queue: Ranked;
    const COUNTS_COST: bool;
    const ESTIMATES: bool;
    /// The key, as a line of pseudocode.
    const KEY_LINE: &'static str;
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Keyed {
    pub key: u64,
    pub arrival: Arrival,
}

/// A priority queue.
pub(super) trait Ranked: Default + Clone + Send + Sync + 'static {
    fn insert(&mut self, entry: Keyed);
    fn take_least(&mut self) -> Option<Keyed>;
    fn count(&self) -> usize;
    /// The first `count` entries, in the order in which they would leave.
    fn least(&self, count: usize) -> Vec<Keyed>;
}

/// A cell that has come out of the queue, and the cost of the way to it.
#[derive(Clone, Copy)]
struct Reached {
    cell: CellId,
    place: Cell,
    so_far: u64,
}

const BEGIN: usize = 0;
const LOOP: usize = 1;
const TAKE: usize = 2;
const CHECK_MARK: usize = 3;
const CHECK_GOAL: usize = 4;
const EXPAND: usize = 5;
const KEY: usize = 6;
const NO_PATH: usize = 7;

pub(super) struct BestFirst<P: Priority> {
    queue: P::Queue,
    marks: Marks,
    best_costs: BestCosts,
    estimate: Estimate,
    neighbour_order: NeighbourOrder,
    size: Size,
}

impl<P: Priority> Clone for BestFirst<P> {
    /// The copy fills its own cache if it ever takes a step, so checkpoints stay small.
    fn clone(&self) -> Self {
        Self {
            queue: self.queue.clone(),
            marks: self.marks.clone(),
            best_costs: BestCosts::default(),
            estimate: self.estimate.clone(),
            neighbour_order: self.neighbour_order,
            size: self.size,
        }
    }
}

impl<P: Priority> BestFirst<P> {
    pub fn run(problem: Problem<'_>) -> Run {
        let size = problem.maze.size();
        let estimate = Estimate::new(problem.maze, problem.settings.diagonal);
        Run::new(Self {
            queue: P::Queue::default(),
            marks: Marks::new(size),
            best_costs: BestCosts::default(),
            estimate,
            neighbour_order: problem.neighbour_order(),
            size,
        })
    }

    #[inline(always)]
    fn distance_left(&self, cell: CellId) -> u64 {
        self.distance_left_on::<&Maze>(self.size.cell(cell))
    }

    #[inline(always)]
    fn expand<T: Topology, R: Report>(&mut self, taken: Keyed, maze: T, report: &mut R) {
        let cell = taken.arrival.cell();
        let place = self.size.cell(cell);
        let so_far = taken.key - self.distance_left_on::<T>(place);
        let from = Reached {
            cell,
            place,
            so_far,
        };
        self.best_costs.begin_around(cell);
        let moves = maze.moves(cell, self.neighbour_order.diagonal);
        let onward = moves.without(taken.arrival.way_back());
        if T::IS_SQUARE && !R::HEARS_LOOKS && self.neighbour_order.is_usual() {
            return self.offer_in_haste(from, onward, maze, report);
        }
        for direction in self.neighbour_order.arrange(onward) {
            self.offer(from, direction, maze, report);
        }
    }

    /// The same as the loop above, but faster: each offer is compiled for its own direction, and in
    /// the open, where most neighbours lose, they are sifted first.
    #[inline(always)]
    fn offer_in_haste(
        &mut self,
        from: Reached,
        mut hopeful: Directions,
        maze: impl Topology,
        report: &mut impl Report,
    ) {
        macro_rules! offer_to {
            ($($way:ident),*) => {$(
                if hopeful.has(Direction::$way) {
                    self.offer(from, Direction::$way, maze, report);
                }
            )*};
        }
        if hopeful.has_diagonal() {
            hopeful = hopeful.without(self.best_costs.losers(from.cell, from.so_far));
            offer_to!(
                North, South, East, West, NorthEast, NorthWest, SouthEast, SouthWest
            );
        } else {
            offer_to!(North, South, East, West);
        }
    }

    /// Inserts a neighbour, unless it has gone in at no greater cost already.
    #[inline(always)]
    fn offer<T: Topology>(
        &mut self,
        from: Reached,
        way: Direction,
        maze: T,
        report: &mut impl Report,
    ) {
        let arrival = maze.arrival(from.cell, way);
        let next = arrival.cell();
        let length = if T::IS_SQUARE { length(way) } else { STRAIGHT };
        let cost = if P::COUNTS_COST {
            from.so_far + u64::from(maze.cost(next)) * length
        } else {
            0
        };
        report.looked_at(next);
        if self.best_costs.make(next, cost) {
            report.ran(KEY);
            let place = if T::IS_SQUARE {
                from.place.beside(way)
            } else {
                self.size.cell(next)
            };
            let key = cost + self.distance_left_on::<T>(place);
            self.queue.insert(Keyed { key, arrival });
            report.added(next);
        }
    }

    #[inline(always)]
    fn distance_left_on<T: Topology>(&self, place: Cell) -> u64 {
        match (P::ESTIMATES, T::IS_SQUARE) {
            (false, _) => 0,
            (true, true) => self.estimate.on_squares(place),
            (true, false) => self.estimate.from(place),
        }
    }

    #[cold]
    fn fill_offers(&mut self) {
        self.best_costs = BestCosts::after(&self.marks, self.size);
        for waiting in self.queue.least(usize::MAX).into_iter().rev() {
            self.best_costs.begin_around(waiting.arrival.cell());
            self.best_costs.make(
                waiting.arrival.cell(),
                waiting.key - self.distance_left(waiting.arrival.cell()),
            );
        }
    }
}

impl<P: Priority> Stepper for BestFirst<P> {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        report.ran(BEGIN);
        self.queue.insert(Keyed {
            key: self.distance_left(maze.start_id()),
            arrival: Arrival::root(maze.start_id()),
        });
        // `fill_offers` would do the same, but would search every bucket for this one entry.
        self.best_costs = BestCosts::after(&self.marks, self.size);
        self.best_costs.begin_around(maze.start_id());
        self.best_costs.make(maze.start_id(), 0);
        report.added(maze.start_id());
    }

    #[inline(always)]
    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        if self.best_costs.is_empty() {
            self.fill_offers();
        }
        report.ran(LOOP);
        let Some(least) = self.queue.take_least() else {
            return Some(Ending::NoPath);
        };
        let cell = least.arrival.cell();
        report.ran(TAKE);
        report.took(cell);

        report.ran(CHECK_MARK);
        if self.marks.mark(cell) {
            report.visited(least.arrival);
            report.ran(CHECK_GOAL);
            if maze.is_goal(cell) {
                return Some(Ending::at(cell));
            }
            report.ran(EXPAND);
            self.expand(least, maze, report);
        }
        (self.queue.count() == 0).then(|| {
            report.ran(NO_PATH);
            Ending::NoPath
        })
    }
}

impl<P: Priority> Container for BestFirst<P> {
    fn kind(&self) -> ContainerKind {
        ContainerKind::Priority
    }

    #[inline]
    fn len(&self) -> usize {
        self.queue.count()
    }

    fn entries(&self, range: Range<usize>) -> Vec<Listed> {
        let listed = |Keyed { key, arrival }: Keyed| {
            let left = self.distance_left(arrival.cell());
            let note = if P::COUNTS_COST && P::ESTIMATES {
                as_sum(key, left)
            } else {
                format!("key {}", in_moves(key))
            };
            Listed {
                cell: arrival.cell(),
                note: Some(note),
            }
        };
        self.queue
            .least(range.end)
            .into_iter()
            .skip(range.start)
            .map(listed)
            .collect()
    }

    fn keys(&self) -> Vec<Key> {
        let parts = |Keyed { key, arrival }: Keyed| {
            let left = self.distance_left(arrival.cell());
            Key {
                cost: (key - left) / STRAIGHT,
                estimate: left / STRAIGHT,
            }
        };
        self.queue
            .least(usize::MAX)
            .into_iter()
            .map(parts)
            .collect()
    }

    fn cells(&self, every: usize) -> Vec<CellId> {
        self.queue
            .least(usize::MAX)
            .iter()
            .step_by(every)
            .map(|entry| entry.arrival.cell())
            .collect()
    }

    fn bytes(&self) -> usize {
        self.len() * size_of::<Keyed>()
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
            if P::COUNTS_COST {
                "  insert neighbours, if cheaper"
            } else {
                "  insert new neighbours"
            },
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
        self
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
