//! The solvers, one file each. Start with `stack.rs` and `queue.rs`.
//!
//! To add one, write a file with an `ABOUT`, an `ABILITIES` and a `run` function, as `backtrack.rs`
//! does. Then give it a `mod` line and an entry in the list below.

mod abilities;
mod astar;
mod backtrack;
mod best_costs;
mod best_first;
mod bidirectional;
mod bucket_queue;
mod dead_end_fill;
mod dijkstra;
mod distance;
mod goal_lines;
mod greedy;
mod jps;
mod jump_queue;
mod prelude;
mod problem;
mod queue;
mod refusal;
mod scanner;
mod search;
mod settings;
mod stack;
mod stack_queue_pseudocode;
mod stack_queue_search;
mod tremaux;
mod wall_follower;

pub use search::{Outcome, Search, Solution, Step};
pub use settings::{Duplicates, Mark, Settings};

use crate::{
    algorithms::run::{GiveUpReason, Run, algorithms},
    maze::{Maze, MazeError},
};
use abilities::Abilities;
pub(crate) use abilities::Promise;
use problem::Problem;
pub(crate) use problem::Terrain;
pub(crate) use stack_queue_pseudocode::TAKE_LINE;

/// How many solvers may race.
pub(crate) const RACERS: std::ops::RangeInclusive<usize> = 2..=4;

algorithms! {
    /// A way to search a maze.
    Solver(Problem<'_>) -> Run, Abilities, "the name of a solver, such as stack, queue or astar" {
        /// The course's search with a stack: depth first.
        #[default]
        Stack => stack,
        /// The course's search with a queue: breadth first.
        Queue => queue,
        /// Depth first, with the path itself as the stack.
        Backtrack => backtrack,
        /// Breadth first from both ends.
        Bidirectional => bidirectional,
        /// Cheapest so far first.
        Dijkstra => dijkstra,
        /// Cheapest so far plus an estimate first.
        AStar => astar,
        /// Nearest to a goal first.
        Greedy => greedy,
        /// Keeps its right hand on the wall. It [gives up](Outcome::GaveUp) on a maze with links.
        WallFollower => wall_follower,
        /// Chalks each passage, and walks none more than twice.
        Tremaux => tremaux,
        /// Fills the dead ends, then walks what is left.
        DeadEndFill => dead_end_fill,
        /// Jump point search: A* that scans from corner to corner. It needs square cells that all
        /// cost the same and have no links, and [gives up](Outcome::GaveUp) on any other maze.
        Jps => jps,
    }
}

/// The error for a maze that a solver cannot search.
#[derive(Debug, thiserror::Error)]
#[error("the solver {solver} cannot search this maze: {}", reason.explanation())]
pub(crate) struct UnsuitableMaze {
    solver: Solver,
    reason: GiveUpReason,
}

impl Solver {
    /// The solvers that visit every cell of their path.
    pub(crate) fn cell_by_cell() -> Vec<Self> {
        let all = Self::ALL.iter().copied();
        all.filter(|solver| solver.abilities().visits_whole_path)
            .collect()
    }

    pub(crate) fn promise(self) -> Promise {
        self.abilities().promise
    }

    /// When it marks a cell under `settings`, or `None` if that setting does not apply to it.
    pub(crate) fn marking(self, settings: Settings) -> Option<Mark> {
        let default = self.abilities().default_mark?;
        Some(settings.mark.unwrap_or(default))
    }

    /// The solver that runs the same loop with the other container: the queue for the stack, and
    /// the stack for the queue.
    pub(crate) fn with_other_container(self) -> Option<Self> {
        match self {
            Self::Stack => Some(Self::Queue),
            Self::Queue => Some(Self::Stack),
            _ => None,
        }
    }

    /// "Stack Solution", and so on.
    pub(crate) fn heading(self) -> String {
        format!("{} Solution", self.about().title)
    }

    pub(crate) fn accepts(self, settings: Settings) -> Result<(), MazeError> {
        if settings.diagonal && !self.abilities().can_move_diagonally {
            Err(MazeError::NoDiagonals(self.name()))
        } else {
            Ok(())
        }
    }

    /// Refuses a maze on which it would only give up.
    pub(crate) fn suits(self, terrain: Terrain) -> Result<(), UnsuitableMaze> {
        let solver = self;
        match (solver.abilities().refusal)(terrain) {
            Some(reason) => Err(UnsuitableMaze { solver, reason }),
            None => Ok(()),
        }
    }

    pub(crate) fn run(self, maze: &Maze, settings: Settings) -> Result<Run, MazeError> {
        settings.check(maze.grid())?;
        self.accepts(settings)?;
        Ok(self.start_or_refuse(Problem { maze, settings }))
    }

    /// Every search begins here, so no solver runs on a maze that it would get wrong.
    fn start_or_refuse(self, problem: Problem<'_>) -> Run {
        match self.suits(Terrain::of(problem.maze)) {
            Ok(()) => self.start(problem),
            Err(unsuitable) => Run::new(refusal::Refusal(unsuitable.reason)),
        }
    }
}

#[cfg(test)]
mod jps_tests;
#[cfg(test)]
mod tests;
