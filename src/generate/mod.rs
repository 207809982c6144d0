//! The generators, one file each, and the loops and mud that may follow any of them.

mod aldous_broder;
mod binary_tree;
mod carver;
mod cave;
mod dice;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod loops;
mod mud;
mod neighbour_marks;
mod prim;
mod sets;
mod sidewinder;
mod stack;
mod true_prim;
mod wilson;

use std::fmt;

use crate::{
    maze::{Maze, Size},
    run::{Listener, Run, algorithms},
};

algorithms! {
    /// A way to make a maze.
    Generator(Recipe), "the name of a generator, such as stack, prim or cave" {
        /// The course's generator: depth first, with a stack.
        #[default]
        Stack => stack,
        /// Grows from a random cell of its frontier.
        Prim => prim,
        /// Prim's algorithm on random edge weights.
        TruePrim => true_prim,
        /// Joins separate sets through walls in random order.
        Kruskal => kruskal,
        /// Loop-erased random walks. Every maze is equally likely.
        Wilson => wilson,
        /// One long random walk. Every maze is equally likely.
        AldousBroder => aldous_broder,
        /// Walks until stuck, then hunts for a new place to begin.
        HuntAndKill => hunt_and_kill,
        /// Grows from its newest cell or a random one.
        GrowingTree => growing_tree,
        /// One row at a time, with sets.
        Eller => eller,
        /// Runs east, each with one way north.
        Sidewinder => sidewinder,
        /// North or west from every cell.
        BinaryTree => binary_tree,
        /// Builds walls across ever smaller chambers.
        Division => division,
        /// Connected rooms dug out of solid cells.
        Cave => cave,
    }
}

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
        self.generate_while(|_| true).unwrap_or_else(Self::no_maze)
    }

    /// Makes the maze, unless `go_on`, which hears how many cells are done, says to stop.
    pub(crate) fn generate_while(self, mut go_on: impl FnMut(u64) -> bool) -> Option<Maze> {
        let mut run = self.run();
        let unused = Self::no_maze();
        while !run.is_over() {
            run.advance(&unused, 1 << 20, Listener::Nobody);
            go_on(run.tally().visited).then_some(())?;
        }
        run.into_maze()
    }

    pub(crate) fn run(self) -> Run {
        self.generator.start(self)
    }

    /// What to hand a generator's run, which works on a maze of its own.
    pub(crate) fn no_maze() -> Maze {
        Maze::open(Size::ONE)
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

#[cfg(test)]
mod tests;
