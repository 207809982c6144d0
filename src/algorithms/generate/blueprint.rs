//! A recipe with an optional mask, and making the maze from it. A mask does not fit in the public
//! [`Recipe`], which is `Copy`.

use std::{fmt, sync::Arc};

use super::{Generation, Generator, GeneratorInput, Recipe};
use crate::{
    algorithms::run::Observer,
    maze::{
        CellId, Limit, Marks, Maze,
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
    /// Makes the maze. On a grid other than the square, or on several floors, `stack` stands in for a
    /// generator that needs rows of squares: `eller`, `sidewinder`, `binary-tree`, `division` or `cave`.
    /// It stands in for `cave` in a weave too.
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
    /// The lattice of all its floors.
    pub fn lattice(&self) -> Lattice {
        Lattice::new(self.recipe.grid, self.recipe.size).stacked(self.recipe.floors)
    }

    /// Whether it is for one whole rectangle of squares.
    fn is_rectangle(&self) -> bool {
        self.lattice().is_rectangle() && self.mask.is_none()
    }

    /// Whether it is for a rectangle of squares with no links.
    pub fn is_plain(&self) -> bool {
        self.is_rectangle() && !self.recipe.has_links()
    }

    pub fn suits(&self, generator: Generator) -> bool {
        (self.is_rectangle() || !generator.needs_rows())
            && (self.recipe.weave == 0 || generator.makes_thin_walls())
    }

    pub fn with_suitable_generator(mut self) -> Self {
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
            Lattice::checked(grid, size)?.checked_stack(self.recipe.floors.into())?;
        }
        self.check_links()?;
        if self.suits(generator) {
            return Ok(());
        }
        let able = Generator::ALL.iter().filter(|&&each| self.suits(each));
        let names: Vec<&str> = able.map(|each| each.name()).collect();
        let reason = if self.is_rectangle() {
            "leaves no thin walls for a tunnel to run under; these can weave"
        } else if self.lattice().has_floors() {
            "carves one floor only; these can carve several"
        } else {
            "needs whole rows of square cells; these work on any shape"
        };
        Err(format!(
            "the generator {generator} {reason}: {}",
            names.join(", ")
        ))
    }

    fn check_links(&self) -> Result<(), String> {
        let Recipe {
            grid,
            weave,
            portals,
            ..
        } = self.recipe;
        if weave > 0 && grid != Grid::Square {
            return Err("a weave needs square cells".to_owned());
        }
        if portals > 0 && portals > self.most_portals() {
            return Err(format!(
                "--portals {portals} is past this maze's limit of {}: one pair for every 8 cells, up to 99",
                self.most_portals()
            ));
        }
        Ok(())
    }

    /// The most pairs of portals for which there is surely room.
    pub fn most_portals(&self) -> u8 {
        /// A cave leaves many of its cells solid, and the ends of a portal must not touch.
        const CELLS_A_PAIR: usize = 8;
        let missing = self.cut().map_or(0, |cut| cut.missing.count());
        let lattice = self.lattice();
        let widths = (0..lattice.size.rows()).map(|row| lattice.width_of(row) as usize);
        let cells = widths.sum::<usize>().saturating_sub(missing);
        (cells / CELLS_A_PAIR).min(Recipe::MOST_PORTALS.into()) as u8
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

    /// The cells that the mask leaves, which are the same on each floor.
    pub fn cut(&self) -> Option<MaskedCells> {
        let lattice = self.lattice();
        let mut cut = self.mask.as_ref()?.cut(lattice.one_floor());
        if lattice.has_floors() {
            let on_one_floor = std::mem::replace(&mut cut.missing, Marks::new(lattice.size));
            let addresses = lattice.one_floor().size.area() as u32;
            for id in lattice.size.ids() {
                if on_one_floor.has(CellId(id.0 % addresses)) {
                    cut.missing.mark(id);
                }
            }
        }
        Some(cut)
    }

    pub fn start(&self) -> Generation {
        let made = self.clone().with_suitable_generator();
        let recipe = made.recipe;
        recipe.generator.start(GeneratorInput {
            size: self.lattice().size,
            grid: recipe.grid,
            floors: self.lattice().floors,
            missing: Arc::new(self.cut().map(|cut| cut.missing).unwrap_or_default()),
            seed: recipe.seed,
            loops: recipe.loops,
            mud: recipe.mud,
            weave: if recipe.grid == Grid::Square {
                recipe.weave
            } else {
                0
            },
            portals: recipe.portals,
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
