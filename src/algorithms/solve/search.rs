//! Running a solver, at once or by steps.

use std::fmt;

use super::{Problem, Settings, Solver};
use crate::{
    algorithms::run::{Ending, Observer, Run, StepLog, Tracks},
    maze::{Cell, Maze, MazeError, Size},
    support::work::{Progress, SLICE},
};

/// A search in progress. As an iterator it takes one step at a time.
///
/// ```
/// use mazescope::{Cell, Maze, Solver};
///
/// let maze: Maze = "S..\n.#E".parse()?;
/// let mut search = maze.search(Solver::Queue);
///
/// let first = search.next().unwrap();
/// assert_eq!(first.visited, [Cell::new(0, 0)]);
/// assert_eq!(search.waiting(), [Cell::new(1, 0), Cell::new(0, 1)]);
///
/// assert_eq!(search.finish().moves(), Some(3));
/// # Ok::<(), mazescope::ReadError>(())
/// ```
pub struct Search<'m> {
    maze: &'m Maze,
    run: Run,
    tracks: Tracks,
}

/// What one step of a [`Search`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell that came out of the container, or where the solver now stands.
    pub cell: Cell,
    /// The cells that were examined: none for a discarded duplicate or a step back.
    pub visited: Vec<Cell>,
    /// The cells that went into the container, in order.
    pub added: Vec<Cell>,
    /// The step in words.
    pub narration: String,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The search reached a goal.
    Solved,
    /// No path exists.
    NotSolvable,
    /// The search stopped for the reason given, and a path may still exist.
    GaveUp(&'static str),
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    outcome: Outcome,
    path: Option<Vec<Cell>>,
    cost: Option<f64>,
    visited: u64,
    peak: usize,
    size: Size,
    tracks: Tracks,
}

impl Maze {
    /// Searches to the end with the default [`Settings`].
    ///
    /// ```
    /// use mazescope::{Cell, Maze, Solver};
    ///
    /// let maze: Maze = "0 0 1\n1 0 0\n1 1 9".parse()?;
    /// let solution = maze.solve(Solver::Stack);
    /// assert_eq!(solution.goal(), Some(Cell::new(2, 2)));
    /// assert_eq!(solution.path().map(<[Cell]>::len), Some(5));
    /// assert_eq!(solution.visited_cells().count(), 5);
    /// # Ok::<(), mazescope::ReadError>(())
    /// ```
    pub fn solve(&self, solver: Solver) -> Solution {
        self.search(solver).finish()
    }

    /// Prepares a search with the default [`Settings`].
    pub fn search(&self, solver: Solver) -> Search<'_> {
        let problem = Problem {
            maze: self,
            settings: Settings::default(),
        };
        Search::new(self, solver.start_or_refuse(problem))
    }

    /// Prepares a search, unless the solver cannot honour the settings.
    pub fn search_with(&self, solver: Solver, settings: Settings) -> Result<Search<'_>, MazeError> {
        Ok(Search::new(self, solver.run(self, settings)?))
    }
}

impl<'m> Search<'m> {
    fn new(maze: &'m Maze, run: Run) -> Self {
        let mut search = Self {
            maze,
            run,
            tracks: Tracks::new(maze.size()),
        };
        search.advance(0);
        search
    }

    /// Keeps the order of the visits from here on, for [`Solution::visits`].
    #[must_use]
    pub fn traced(mut self) -> Self {
        self.tracks.order.get_or_insert_default();
        self
    }

    /// The cells in the container, from the top of a stack or the front of a queue.
    pub fn waiting(&self) -> Vec<Cell> {
        let container = self.run.state().container();
        let entries = container.entries(0..container.len()).into_iter();
        entries
            .map(|entry| self.maze.size().cell(entry.cell))
            .collect()
    }

    /// Takes the steps that are left.
    pub fn finish(mut self) -> Solution {
        self.advance(u64::MAX);
        let tally = self.run.tally();
        drop(self.run);
        let path = tally
            .ending
            .and_then(|ending| self.tracks.path(self.maze, ending));
        Solution {
            outcome: match tally.ending {
                Some(Ending::Solved { .. }) => Outcome::Solved,
                Some(Ending::GaveUp(reason)) => Outcome::GaveUp(reason.explanation()),
                _ => Outcome::NotSolvable,
            },
            cost: path.as_deref().map(|path| self.maze.path_cost(path)),
            path,
            visited: tally.visited,
            peak: tally.peak,
            size: self.maze.size(),
            tracks: self.tracks,
        }
    }

    /// Takes the steps that are left, a slice at a time.
    pub(crate) async fn finish_in_slices(mut self, progress: &Progress) -> Solution {
        while !self.run.is_over() {
            self.advance(SLICE as u64);
            progress
                .report(self.run.tally().visited, self.maze.size().area())
                .await;
        }
        self.finish()
    }

    pub(crate) fn advance(&mut self, steps: u64) {
        self.run
            .advance(self.maze, steps, Observer::Tracks(&mut self.tracks));
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    pub(crate) fn tracks(&self) -> &Tracks {
        &self.tracks
    }
}

impl Iterator for Search<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.run.is_over() {
            return None;
        }
        let mut log = StepLog::new(self.maze.size());
        self.run.advance(self.maze, 1, Observer::Log(&mut log));
        self.tracks.follow(&log);
        let first_visits = log.visited.iter().map(|arrival| arrival.cell());
        let visited = first_visits.chain(log.revisited);
        Some(Step {
            cell: log.here(),
            visited: visited.map(|id| log.cell(id)).collect(),
            added: log.added.iter().map(|&id| log.cell(id)).collect(),
            narration: self.run.state().narrate(&log),
        })
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("steps", &self.run.tally().steps)
            .finish_non_exhaustive()
    }
}

impl Solution {
    /// How the search ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The cells from the start to the goal.
    pub fn path(&self) -> Option<&[Cell]> {
        self.path.as_deref()
    }

    /// The goal that was reached.
    pub fn goal(&self) -> Option<Cell> {
        self.path()?.last().copied()
    }

    /// The cells on the path, minus one.
    pub fn moves(&self) -> Option<usize> {
        self.path().map(|path| path.len() - 1)
    }

    /// The cost of entering each cell after the start, times √2 for a diagonal move.
    pub fn cost(&self) -> Option<f64> {
        self.cost
    }

    /// How many cells were examined, the start and the goal included.
    pub fn visited(&self) -> u64 {
        self.visited
    }

    /// The cells that were examined, in reading order.
    pub fn visited_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size
            .ids()
            .filter(|&id| self.tracks.has_visited(id))
            .map(|id| self.size.cell(id))
    }

    /// The cells in the order of their visits, if the search was [traced](Search::traced).
    pub fn visits(&self) -> Option<impl Iterator<Item = Cell> + '_> {
        let order = self.tracks.order.as_ref()?;
        Some(order.iter().map(|&id| self.size.cell(id)))
    }

    /// The most entries that the container held at the end of a step.
    pub fn peak(&self) -> usize {
        self.peak
    }

    pub(crate) fn tracks(&self) -> &Tracks {
        &self.tracks
    }
}
