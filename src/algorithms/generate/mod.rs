//! The generators, one file each, and the links, loops and mud that may follow any of them.
//!
//! Start with `stack.rs`. To add a generator, write a file like it, and give it a `mod` line and an
//! entry in the list below.

mod aldous_broder;
mod binary_tree;
mod blueprint;
mod carver;
mod cave;
mod division;
mod eller;
mod ends;
mod finishing;
mod generation;
mod growing_tree;
mod hunt_and_kill;
mod input;
mod kruskal;
mod linking;
mod loops;
mod mud;
mod neighbour_marks;
mod portals;
mod prelude;
mod prim;
mod recipe;
mod recipe_options;
mod rng;
mod sidewinder;
mod stack;
mod stairs;
mod tools;
mod true_prim;
mod wall_queue;
mod weave;
mod wilson;

pub(crate) use blueprint::Blueprint;
pub use ends::Ends;
pub(crate) use generation::{AnyCarver, Generation};
pub use recipe::Recipe;
pub(crate) use recipe_options::RecipeOptions;
pub(crate) use rng::SeededRng;

use crate::algorithms::run::algorithms;
use input::{GeneratorInput, Shapes};

algorithms! {
    /// A way to make a maze.
    Generator(GeneratorInput) -> Generation, Shapes, "the name of a generator, such as stack, prim or cave" {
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

impl Generator {
    pub(crate) fn needs_rows(self) -> bool {
        self.abilities() != Shapes::Any
    }

    pub(crate) fn makes_thin_walls(self) -> bool {
        self.abilities() != Shapes::SolidSquares
    }
}

#[cfg(test)]
mod link_tests;
#[cfg(test)]
mod shape_tests;
#[cfg(test)]
mod tests;
