//! Mazes that are carved and solved one step at a time.
//!
//! Read a [`Maze`] from text or generate one from a [`Recipe`], then search it with a [`Solver`],
//! at once or [by steps](Search).
//!
//! ```
//! use mazescope::{Cell, Maze, Solver};
//!
//! let maze: Maze = "\
//! 0 0 0 0
//! 0 1 1 0
//! 0 0 0 9"
//!     .parse()?;
//!
//! let stack = maze.solve(Solver::Stack);
//! let queue = maze.solve(Solver::Queue);
//! assert_eq!(queue.goal(), Some(Cell::new(2, 3)));
//! assert_eq!(queue.moves(), Some(5));
//! assert!(stack.visited() < queue.visited());
//! # Ok::<(), mazescope::ReadError>(())
//! ```
//!
//! With `default-features = false` the crate does not depend on Bevy.

// The game and the command line each use only part of the core. The default build has both, and
// checks for dead code.
#![cfg_attr(
    any(not(feature = "gui"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

mod algorithms;
#[cfg(any(test, all(feature = "checker", target_family = "wasm")))]
mod checker;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod content;
mod format;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(feature = "gui")]
mod game;
mod marking;
mod maze;
mod picture;
mod support;
#[cfg(test)]
mod testing;
mod timeline;

pub use algorithms::generate::{Ends, Generator, Recipe};
pub use algorithms::solve::{Duplicates, Mark, Outcome, Search, Settings, Solution, Solver, Step};
#[cfg(all(feature = "checker", target_family = "wasm"))]
#[doc(hidden)]
pub use checker::check_in_browser;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use format::{Format, ReadError};
#[cfg(all(feature = "gui", target_family = "wasm"))]
#[doc(hidden)]
pub use game::play_in_browser;
pub use maze::grid::Grid;
pub use maze::{Cell, Kind, Maze, MazeError, Order, Size, Space};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
