//! The search with a priority queue. `dijkstra`, `astar` and `greedy` differ only in the key.

use std::ops::Range;

use super::{
    best_costs::BestCosts,
    distance::{Estimate, STRAIGHT, as_sum, in_moves, length_of},
    prelude::*,
};
use crate::maze::{Cell, Directions};

/// What goes into the key.
pub(super) trait Priority: Clone + Send + Sync + 'static {
    type Queue: PriorityQueue<KeyedEntry> + Default + Clone + Send + Sync;
    const COUNTS_COST: bool;
    const ESTIMATES: bool;
    /// The key, as a line of pseudocode.
    const KEY_LINE: &'static str;
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct KeyedEntry {
    pub key: u64,
    pub arrival: Arrival,
}

/// A cell that has come out of the queue, and the cost of the way to it.
#[derive(Clone, Copy)]
struct Reached {
    cell: CellId,
    place: Cell,
    so_far: u64,
}

pseudocode! {
    BEGIN:      "insert the start",
    LOOP:       "while the queue is not empty",
    TAKE:       "  cell = take the least key",
    CHECK_MARK: "  if marked: skip, else mark it",
    CHECK_GOAL: "  if cell is a goal: done",
    EXPAND:     "  insert neighbours, if cheaper",
    KEY:        "    key = (what the `Priority` says)",
    NO_PATH:    "no path exists",
}

#[derive(Clone)]
pub(super) struct BestFirst<P: Priority> {
    queue: P::Queue,
    marks: Marks,
    best_costs: BestCosts,
    estimate: Estimate,
    neighbour_order: NeighbourOrder,
    size: Size,
}

impl<P: Priority> BestFirst<P> {
    pub fn run(problem: Problem<'_>) -> Run {
        let size = problem.maze.size();
        Run::new(Self {
            queue: P::Queue::default(),
            marks: Marks::new(size),
            best_costs: BestCosts::default(),
            estimate: Estimate::new(problem.maze, problem.settings.diagonal),
            neighbour_order: problem.neighbour_order(),
            size,
        })
    }

    #[inline(always)]
    fn distance_left(&self, cell: CellId) -> u64 {
        self.distance_left_on::<&Maze>(self.size.cell(cell))
    }

    #[inline(always)]
    fn expand<T: Topology, R: Report>(&mut self, taken: KeyedEntry, maze: T, report: &mut R) {
        let cell = taken.arrival.cell();
        let place = self.size.cell(cell);
        let so_far = taken.key - self.distance_left_on::<T>(place);
        let from = Reached {
            cell,
            place,
            so_far,
        };
        self.best_costs.begin_around(cell);
        if T::IS_SQUARE && !R::WANTS_LOOKED_AT && self.neighbour_order.is_usual() {
            let moves = maze.moves(cell, self.neighbour_order.diagonal);
            let onward = moves.without(taken.arrival.way_back());
            return self.relax_unrolled(from, onward, maze, report);
        }
        for neighbour in maze.neighbours_ahead(taken.arrival, self.neighbour_order) {
            self.best_costs.begin_around(neighbour.cell());
            self.relax(from, neighbour, maze, report);
        }
    }

    /// A faster form of the loop in `expand`. Each call is compiled for its own direction. With
    /// diagonals most neighbours cannot be improved, so those are taken out first.
    #[inline(always)]
    fn relax_unrolled(
        &mut self,
        from: Reached,
        mut moves: Directions,
        maze: impl Topology,
        report: &mut impl Report,
    ) {
        macro_rules! relax_each {
            ($($way:ident),*) => {$(
                if moves.has(Direction::$way) {
                    self.relax(from, maze.arrival(from.cell, Direction::$way), maze, report);
                }
            )*};
        }
        if moves.has_diagonal() {
            moves = moves.without(self.best_costs.useless_moves(from.cell, from.so_far));
            relax_each!(
                North, South, East, West, NorthEast, NorthWest, SouthEast, SouthWest
            );
        } else {
            relax_each!(North, South, East, West);
        }
    }

    /// Inserts a neighbour, unless it has gone in at no greater cost already.
    #[inline(always)]
    fn relax<T: Topology>(
        &mut self,
        from: Reached,
        arrival: Arrival,
        maze: T,
        report: &mut impl Report,
    ) {
        let next = arrival.cell();

        let cost = if P::COUNTS_COST {
            from.so_far + u64::from(maze.cost(next)) * length_of(arrival, maze)
        } else {
            0
        };
        report.looked_at(next);
        if self.best_costs.improve(next, cost) {
            report.ran(KEY);
            let place = match arrival.direction() {
                Some(way) if T::IS_SQUARE => from.place.beside(way),
                _ => self.size.cell(next),
            };
            let key = cost + self.distance_left_on::<T>(place);
            self.queue.insert(KeyedEntry { key, arrival });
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
    fn fill_best_costs(&mut self) {
        self.best_costs = BestCosts::after(&self.marks, self.size);
        for KeyedEntry { key, arrival } in self.queue.least(usize::MAX).into_iter().rev() {
            let cell = arrival.cell();
            self.best_costs.begin_around(cell);
            self.best_costs
                .improve(cell, key - self.distance_left(cell));
        }
    }
}

impl<P: Priority> Stepper for BestFirst<P> {
    fn begin(&mut self, maze: &Maze, report: &mut impl Report) {
        report.ran(BEGIN);
        self.queue.insert(KeyedEntry {
            key: self.distance_left(maze.start_id()),
            arrival: Arrival::root(maze.start_id()),
        });
        // `fill_best_costs` would do the same, but would search every bucket for this one entry.
        self.best_costs = BestCosts::after(&self.marks, self.size);
        self.best_costs.begin_around(maze.start_id());
        self.best_costs.improve(maze.start_id(), 0);
        report.added(maze.start_id());
    }

    #[inline(always)]
    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        if self.best_costs.is_empty() {
            self.fill_best_costs();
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
        if self.queue.count() == 0 {
            report.ran(NO_PATH);
            return Some(Ending::NoPath);
        }
        None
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

    fn entries(&self, range: Range<usize>) -> Vec<DisplayedEntry> {
        let listed = |KeyedEntry { key, arrival }: KeyedEntry| {
            let left = self.distance_left(arrival.cell());
            let note = if P::COUNTS_COST && P::ESTIMATES {
                as_sum(key, left)
            } else {
                format!("key {}", in_moves(key))
            };
            DisplayedEntry::new(arrival.cell(), Some(note))
        };
        let least = self.queue.least(range.end);
        least.into_iter().skip(range.start).map(listed).collect()
    }

    fn keys(&self) -> Vec<Key> {
        let parts = |KeyedEntry { key, arrival }: KeyedEntry| {
            let left = self.distance_left(arrival.cell());
            Key {
                cost: (key - left) / STRAIGHT,
                estimate: left / STRAIGHT,
            }
        };
        let all = self.queue.least(usize::MAX);
        all.into_iter().map(parts).collect()
    }

    fn cells(&self, every: usize) -> Vec<CellId> {
        let sample = self.queue.least(usize::MAX).into_iter().step_by(every);
        sample.map(|entry| entry.arrival.cell()).collect()
    }

    fn bytes(&self) -> usize {
        self.len() * size_of::<KeyedEntry>()
    }
}

impl<P: Priority> Explain for BestFirst<P> {
    fn code(&self) -> Vec<String> {
        let mut lines = code(CODE);
        lines[KEY] = P::KEY_LINE.to_owned();
        if !P::COUNTS_COST {
            lines[EXPAND] = "  insert new neighbours".to_owned();
        }
        lines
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
