//! A recipe with an optional mask, and making the maze from it. A mask does not fit in the public
//! [`Recipe`], which is `Copy`.

use std::{fmt, sync::Arc};

use super::{Generation, Generator, GeneratorInput, Recipe};
use crate::{
    algorithms::run::Observer,
    maze::{
        Limit, Maze,
        grid::{Grid, Lattice},
        mask::{MaskedCells, MazeMask},
    },
    support::work::{Progress, SLICE},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blueprint {
    pub recipe: Recipe,
    pub mask: Option<Arc<MazeMask>>,
}

impl Recipe {
    /// Makes the maze. On a grid other than the square, `stack` stands in for a generator that
    /// needs rows of squares: `eller`, `sidewinder`, `binary-tree`, `division` or `cave`.
    pub fn generate(self) -> Maze {
        Blueprint::from(self).generate()
    }
}

impl From<Recipe> for Blueprint {
    fn from(recipe: Recipe) -> Self {
        Self { recipe, mask: None }
    }
}

impl Blueprint {
    pub fn lattice(&self) -> Lattice {
        Lattice::new(self.recipe.grid, self.recipe.size)
    }

    /// Whether it is for a whole rectangle of squares.
    pub fn is_plain(&self) -> bool {
        self.recipe.grid == Grid::Square && self.mask.is_none()
    }

    pub fn suits(&self, generator: Generator) -> bool {
        self.is_plain() || !generator.needs_rows()
    }

    pub(super) fn with_suitable_generator(mut self) -> Self {
        if !self.suits(self.recipe.generator) {
            self.recipe.generator = Generator::Stack;
        }
        self
    }

    /// Refuses what cannot be made just as it is asked for.
    pub fn check(&self) -> Result<(), String> {
        let Recipe { grid, size, .. } = self.recipe;
        let generator = self.recipe.generator;
        if grid == Grid::Circle && self.mask.is_some() {
            return Err("a mask needs square, hex or triangle cells, not a circle".to_owned());
        }
        if !self.is_plain() {
            Lattice::checked(grid, size)?;
        }
        if self.suits(generator) {
            return Ok(());
        }
        let able = Generator::ALL.iter().filter(|each| !each.needs_rows());
        let names: Vec<&str> = able.map(|each| each.name()).collect();
        Err(format!(
            "the generator {generator} needs whole rows of square cells; these work on any shape: {}",
            names.join(", ")
        ))
    }

    /// [`Self::check`], which also refuses a maze that is too large to show.
    pub fn check_for_game(&self) -> Result<(), String> {
        self.check()?;
        Limit::GAME.check_shape(self.recipe.grid, self.lattice().size)
    }

    /// A warning, if the maze will take far longer than its cells suggest.
    pub fn warning(&self) -> Option<String> {
        // A random walk takes about the square of a distance to cover it: here a few seconds.
        const FAR: u32 = 20_000;
        let generator = self.recipe.generator;
        let size = self.recipe.size;
        let walks = matches!(generator, Generator::Wilson | Generator::AldousBroder);
        if !walks || size.rows().max(size.cols()) < FAR {
            return None;
        }
        Some(format!(
            "{generator} walks at random, so it is slow on a grid as long as {size}: twice the length takes four times as long"
        ))
    }

    pub fn cut(&self) -> Option<MaskedCells> {
        self.mask.as_ref().map(|mask| mask.cut(self.lattice()))
    }

    pub fn start(&self) -> Generation {
        let made = self.clone().with_suitable_generator();
        let recipe = made.recipe;
        recipe.generator.start(GeneratorInput {
            size: self.lattice().size,
            grid: recipe.grid,
            missing: Arc::new(self.cut().map(|cut| cut.missing).unwrap_or_default()),
            seed: recipe.seed,
            loops: recipe.loops,
            mud: recipe.mud,
            ends: recipe.ends,
            options: made.to_string(),
        })
    }

    pub fn generate(&self) -> Maze {
        let mut generation = self.start();
        generation.advance(u64::MAX, Observer::Nobody);
        generation.into_maze()
    }

    pub async fn generate_in_slices(&self, progress: &Progress) -> Maze {
        let mut generation = self.start();
        let cells = generation.maze().cell_count();
        while !generation.is_over() {
            generation.advance(SLICE as u64, Observer::Nobody);
            progress.report(generation.tally().visited, cells).await;
        }
        generation.into_maze()
    }
}

/// The options that make this maze again.
impl fmt::Display for Blueprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.mask {
            Some(mask) => write!(f, "{} {mask}", self.recipe),
            None => write!(f, "{}", self.recipe),
        }
    }
}
