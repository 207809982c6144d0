//! The solvers, one file each.

mod astar;
mod backtrack;
mod best_first;
mod bidirectional;
mod bucket_queue;
mod course;
mod course_words;
mod dead_end_fill;
mod dijkstra;
mod distance;
mod greedy;
mod offers;
mod problem;
mod queue;
mod search;
mod settings;
mod stack;
mod tremaux;
mod wall_follower;

pub use search::{Outcome, Search, Solution, Step};
pub use settings::{Duplicates, Mark, Settings};

use crate::{
    maze::{Maze, MazeError},
    run::{Run, algorithms},
};
use problem::Problem;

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
    }
}

/// What a solver guarantees of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Promise {
    Cheapest,
    FewestMoves,
    AnyPath,
    MayGiveUp,
}

impl Promise {
    pub fn words(self) -> &'static str {
        match self {
            Self::Cheapest => "always the shortest path, mud included",
            Self::FewestMoves => "always the shortest path in moves",
            Self::AnyPath => "not always the shortest path",
            Self::MayGiveUp => "not always the shortest path, and may give up",
        }
    }
}

impl Solver {
    pub(crate) fn promise(self) -> Promise {
        match self {
            Self::Dijkstra | Self::AStar => Promise::Cheapest,
            Self::Queue | Self::Bidirectional | Self::DeadEndFill => Promise::FewestMoves,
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

    pub(crate) fn run(self, maze: &Maze, settings: Settings) -> Result<Run, MazeError> {
        settings.check(maze.grid())?;
        self.accepts(settings)?;
        Ok(self.start(Problem { maze, settings }))
    }
}

#[cfg(test)]
mod tests;
