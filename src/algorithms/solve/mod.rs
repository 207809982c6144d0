//! The solvers, one file each.

mod astar;
mod backtrack;
mod best_costs;
mod best_first;
mod bidirectional;
mod bucket_queue;
mod course;
mod course_words;
mod dead_end_fill;
mod dijkstra;
mod distance;
mod goal_lines;
mod greedy;
mod jps;
mod problem;
mod queue;
mod scanner;
mod search;
mod settings;
mod stack;
mod tremaux;
mod wall_follower;

pub use search::{Outcome, Search, Solution, Step};
pub use settings::{Duplicates, Mark, Settings};

use crate::{
    algorithms::run::{GiveUpReason, Run, algorithms},
    maze::{Maze, MazeError},
};
use problem::Problem;
pub(crate) use problem::Terrain;

/// How many solvers may race.
pub(crate) const RACERS: std::ops::RangeInclusive<usize> = 2..=4;

algorithms! {
    /// A way to search a maze.
    Solver(Problem<'_>) -> Run, "the name of a solver, such as stack, queue or astar" {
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
        /// Keeps its right hand on the wall.
        WallFollower => wall_follower,
        /// Chalks each passage, and walks none more than twice.
        Tremaux => tremaux,
        /// Fills the dead ends, then walks what is left.
        DeadEndFill => dead_end_fill,
        /// Jump point search: A* that scans from corner to corner. It needs square cells that all
        /// cost the same, and [gives up](Outcome::GaveUp) on any other maze.
        Jps => jps,
    }
}

/// What a solver guarantees of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promise {
    Cheapest,
    /// The same, but only on squares that all cost the same.
    CheapestWithoutMud,
    FewestMoves,
    AnyPath,
    MayGiveUp,
}

impl Promise {
    pub fn words(self) -> &'static str {
        match self {
            Self::Cheapest => "always the shortest path, mud included",
            Self::CheapestWithoutMud => "always the shortest path, on squares without mud",
            Self::FewestMoves => "always the shortest path in moves",
            Self::AnyPath => "not always the shortest path",
            Self::MayGiveUp => "not always the shortest path, and may give up",
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the solver {solver} cannot search this maze: {}", impasse.explanation())]
pub(crate) struct Unsuited {
    solver: Solver,
    impasse: GiveUpReason,
}

impl Solver {
    /// Those that visit every cell of their path, so that a player can follow or race them.
    pub(crate) fn cell_by_cell() -> Vec<Self> {
        let all = Self::ALL.iter().copied();
        all.filter(|&solver| solver != Self::Jps).collect()
    }

    pub(crate) fn promise(self) -> Promise {
        match self {
            Self::Dijkstra | Self::AStar => Promise::Cheapest,
            Self::Queue | Self::Bidirectional | Self::DeadEndFill => Promise::FewestMoves,
            Self::Jps => Promise::CheapestWithoutMud,
            Self::WallFollower => Promise::MayGiveUp,
            _ => Promise::AnyPath,
        }
    }

    /// When it marks a cell under `settings`, if it is a solver with that choice.
    pub(crate) fn marking(self, settings: Settings) -> Option<Mark> {
        match self {
            Self::Stack => Some(settings.mark.unwrap_or(stack::USUAL_MARK)),
            Self::Queue => Some(settings.mark.unwrap_or(queue::USUAL_MARK)),
            _ => None,
        }
    }

    /// "Stack Solution", and so on.
    pub(crate) fn heading(self) -> String {
        format!("{} Solution", self.about().title)
    }

    pub(crate) fn accepts(self, settings: Settings) -> Result<(), MazeError> {
        let follows_passages =
            matches!(self, Self::WallFollower | Self::Tremaux | Self::DeadEndFill);
        if settings.diagonal && follows_passages {
            Err(MazeError::NoDiagonals(self.name()))
        } else {
            Ok(())
        }
    }

    /// Refuses a maze on which it would only give up.
    pub(crate) fn suits(self, terrain: Terrain) -> Result<(), Unsuited> {
        let solver = self;
        let impasse = jps::impasse(terrain).filter(|_| solver == Self::Jps);
        impasse.map_or(Ok(()), |impasse| Err(Unsuited { solver, impasse }))
    }

    pub(crate) fn run(self, maze: &Maze, settings: Settings) -> Result<Run, MazeError> {
        settings.check(maze.grid())?;
        self.accepts(settings)?;
        Ok(self.start(Problem { maze, settings }))
    }
}

#[cfg(test)]
mod jps_tests;
#[cfg(test)]
mod tests;
