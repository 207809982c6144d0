//! The search with a priority queue. `dijkstra`, `astar` and `greedy` differ only in the key.

use std::ops::Range;

use super::{
    Problem,
    distance::{Estimate, STRAIGHT, in_moves, length},
    offers::Offers,
};
use crate::{
    maze::{Arrival, CellId, Compass, Marks, Maze, Size, Topology},
    run::{
        Container, ContainerKind, Ending, Explain, Key, Listed, Report, Run, StepLog, Stepper, code,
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
    offers: Offers,
    estimate: Estimate,
    compass: Compass,
    size: Size,
}

impl<P: Priority> Clone for BestFirst<P> {
    /// The copy fills its own cache if it ever takes a step, so checkpoints stay small.
    fn clone(&self) -> Self {
        Self {
            queue: self.queue.clone(),
            marks: self.marks.clone(),
            offers: Offers::default(),
            estimate: self.estimate.clone(),
            compass: self.compass,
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
            offers: Offers::default(),
            estimate,
            compass: problem.compass(),
            size,
        })
    }

    #[inline(always)]
    fn distance_left(&self, cell: CellId) -> u64 {
        if P::ESTIMATES {
            self.estimate.from(self.size.cell(cell))
        } else {
            0
        }
    }

    #[inline(always)]
    fn expand<T: Topology, R: Report>(&mut self, taken: Keyed, maze: T, report: &mut R) {
        let Keyed { key, arrival } = taken;
        let cell = arrival.cell();
        let place = self.size.cell(cell);
        let left = |place| match (P::ESTIMATES, T::IS_SQUARE) {
            (false, _) => 0,
            (true, true) => self.estimate.on_squares(place),
            (true, false) => self.estimate.from(place),
        };
        let length = |side| if T::IS_SQUARE { length(side) } else { STRAIGHT };
        let so_far = key - left(place);
        let cost = |direction| {
            if P::COUNTS_COST {
                so_far + u64::from(maze.cost(maze.toward(cell, direction))) * length(direction)
            } else {
                0
            }
        };
        let moves = maze.moves(cell, self.compass.diagonal);
        // In the open most neighbours lose, and sifting them first spares a guess at each one.
        let losers = if T::IS_SQUARE && !R::HEARS_LOOKS && moves.has_diagonal() {
            self.offers.losers(cell, so_far)
        } else {
            arrival.way_back()
        };
        for direction in self.compass.arrange(moves.without(losers)) {
            let arrival = maze.arrival(cell, direction);
            let cost = cost(direction);
            report.looked_at(arrival.cell());
            if self.offers.make(arrival.cell(), cost) {
                report.ran(KEY);
                let next = if T::IS_SQUARE {
                    place.beside(direction)
                } else {
                    self.size.cell(arrival.cell())
                };
                self.queue.insert(Keyed {
                    key: cost + left(next),
                    arrival,
                });
                report.added(arrival.cell());
            }
        }
    }

    #[cold]
    fn fill_offers(&mut self) {
        self.offers = Offers::after(&self.marks, self.size);
        for waiting in self.queue.least(usize::MAX).into_iter().rev() {
            self.offers.make(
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
        report.added(maze.start_id());
    }

    #[inline(always)]
    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        if self.offers.is_empty() {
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
            let sum = if P::COUNTS_COST && P::ESTIMATES {
                format!("{} + {} =", in_moves(key - left), in_moves(left))
            } else {
                "key".to_owned()
            };
            Listed {
                cell: arrival.cell(),
                note: Some(format!("{sum} {}", in_moves(key))),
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
