//! Asking for a maze.

use std::fmt;

use super::{Generation, Generator, Plan};
use crate::{
    maze::{Maze, Size},
    run::Listener,
    work::{Progress, SLICE},
};

/// Everything that decides a generated maze. It gives the same maze on every platform and in
/// every release.
///
/// ```
/// use mazescope::{Generator, Recipe, Size, Solver};
///
/// let mut recipe = Recipe::new(Size::new(10, 20)?, 7);
/// recipe.generator = Generator::Wilson;
/// recipe.loops = 50;
/// assert!(recipe.generate().solve(Solver::Queue).moves() >= Some(28));
/// # Ok::<(), mazescope::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recipe {
    /// The rows and columns.
    pub size: Size,
    /// The seed of all random choices.
    pub seed: u64,
    /// The algorithm.
    pub generator: Generator,
    /// The percentage of dead ends to open. More than 100 counts as 100.
    pub loops: u8,
    /// The percentage of cells to cover in mud. More than 100 counts as 100.
    pub mud: u8,
}

impl Recipe {
    /// The course's generator, with no loops and no mud.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            size,
            seed,
            generator: Generator::Stack,
            loops: 0,
            mud: 0,
        }
    }

    /// Makes the maze, with its start at the top left and its goal at the bottom right.
    pub fn generate(self) -> Maze {
        let mut generation = self.start();
        generation.advance(u64::MAX, Listener::Nobody);
        generation.into_maze()
    }

    pub(crate) async fn generate_in_slices(self, progress: &Progress) -> Maze {
        let mut generation = self.start();
        while !generation.is_over() {
            generation.advance(SLICE as u64, Listener::Nobody);
            progress
                .report(generation.tally().visited, self.size.area())
                .await;
        }
        generation.into_maze()
    }

    pub(crate) fn start(self) -> Generation {
        self.generator.start(Plan {
            size: self.size,
            seed: self.seed,
            loops: self.loops,
            mud: self.mud,
            options: self.to_string(),
        })
    }

    /// A seed that is short enough to read out in class.
    pub(crate) fn fresh_seed() -> u64 {
        rand::random_range(1..100_000)
    }
}

/// The options that make this maze again.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            size,
            seed,
            generator,
            loops,
            mud,
        } = self;
        write!(
            f,
            "--size {size} --seed {seed} --generator {generator} --loops {loops}"
        )?;
        if *mud > 0 {
            write!(f, " --mud {mud}")
        } else {
            Ok(())
        }
    }
}
