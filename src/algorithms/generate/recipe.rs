//! The parameters of a generated maze.

use std::fmt;

use super::{Ends, Generator};
use crate::maze::{Size, grid::Grid};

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
    /// The rows and columns. A circle has a ring for each row, up to 1,000, and ignores the columns.
    pub size: Size,
    /// The seed of all random choices.
    pub seed: u64,
    /// The algorithm.
    pub generator: Generator,
    /// The percentage of dead ends to open. More than 100 counts as 100.
    pub loops: u8,
    /// The percentage of cells to cover in mud. More than 100 counts as 100.
    pub mud: u8,
    /// The shape of the cells.
    pub grid: Grid,
    /// Where the start and the goal are.
    pub ends: Ends,
    /// The floors, each of `size`, which stairs join. They lie one below another, up to 99.
    pub floors: u8,
    /// The greatest percentage of the straight corridors that get a tunnel under them. It needs squares.
    pub weave: u8,
    /// The pairs of cells to join by portals, as far as they fit.
    pub portals: u8,
}

impl Recipe {
    /// The most pairs of portals that a user may ask for.
    pub(crate) const MOST_PORTALS: u8 = 99;

    /// The course's generator on squares, from corner to corner, with no loops, mud or links.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            size,
            seed,
            generator: Generator::Stack,
            loops: 0,
            mud: 0,
            grid: Grid::Square,
            ends: Ends::Corners,
            floors: 1,
            weave: 0,
            portals: 0,
        }
    }

    /// Whether it asks for stairs, tunnels or portals.
    pub(crate) fn has_links(self) -> bool {
        self.floors > 1 || self.weave > 0 || self.portals > 0
    }

    /// A seed that is short enough to read out in class.
    pub(crate) fn fresh_seed() -> u64 {
        rand::random_range(1..100_000)
    }
}

/// The options that make this maze again.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.grid != Grid::Square {
            write!(f, "--grid {} ", self.grid)?;
        }
        let size = self.grid.size_in_words(self.size);
        write!(f, "--size {size} --seed {}", self.seed)?;
        write!(f, " --generator {} --loops {}", self.generator, self.loops)?;
        if self.mud > 0 {
            write!(f, " --mud {}", self.mud)?;
        }
        if self.ends != Ends::Corners {
            write!(f, " --ends {}", self.ends)?;
        }
        if self.floors > 1 {
            write!(f, " --floors {}", self.floors)?;
        }
        if self.weave > 0 {
            write!(f, " --weave {}", self.weave)?;
        }
        if self.portals > 0 {
            write!(f, " --portals {}", self.portals)?;
        }
        Ok(())
    }
}
