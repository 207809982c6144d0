//! What a user says about a maze to generate, on a command line or in a script.

use std::sync::Arc;

use super::{Blueprint, Ends, Generator, Recipe};
use crate::maze::{Size, grid::Grid, mask::MazeMask};

/// The parts of a blueprint that a user gave. The rest come from another blueprint.
#[derive(Clone, Debug, Default)]
pub(crate) struct RecipeOptions {
    pub size: Option<Size>,
    pub seed: Option<u64>,
    pub generator: Option<Generator>,
    pub loops: Option<u8>,
    pub mud: Option<u8>,
    pub grid: Option<Grid>,
    pub mask: Option<Arc<MazeMask>>,
    pub ends: Option<Ends>,
    pub floors: Option<u8>,
    pub weave: Option<u8>,
    pub portals: Option<u8>,
}

impl RecipeOptions {
    /// `base`, with these options in place of its own. A new grid or mask brings a size to suit it.
    pub fn over(&self, base: &Blueprint) -> Blueprint {
        let old = base.recipe;
        let grid = self.grid.unwrap_or(old.grid);
        let mask = self.mask.clone().or(base.mask.clone());
        let suiting_size = match &mask {
            _ if grid == old.grid && self.mask.is_none() => old.size,
            Some(mask) => mask.natural_size(grid),
            None => base.lattice().one_floor().with_grid(grid).size,
        };
        let recipe = Recipe {
            size: self.size.unwrap_or(suiting_size),
            seed: self.seed.unwrap_or(old.seed),
            generator: self.generator.unwrap_or(old.generator),
            loops: self.loops.unwrap_or(old.loops),
            mud: self.mud.unwrap_or(old.mud),
            grid,
            ends: self.ends.unwrap_or(old.ends),
            floors: self.floors.unwrap_or(old.floors),
            weave: self.weave.unwrap_or(old.weave),
            portals: self.portals.unwrap_or(old.portals),
        };
        Blueprint { recipe, mask }
    }

    /// The usual maze with a fresh seed, with these options in place of its own.
    pub fn over_usual(&self) -> Blueprint {
        self.over(&Recipe::new(Size::DEFAULT, Recipe::fresh_seed()).into())
    }
}

/// Changes of shape in the game, where whatever does not suit the new shape gives way.
impl Blueprint {
    pub fn with_grid(mut self, grid: Grid) -> Self {
        if grid == Grid::Circle {
            self.mask = None;
        }
        if grid != Grid::Square {
            self.recipe.weave = 0;
        }
        let options = RecipeOptions {
            grid: Some(grid),
            ..RecipeOptions::default()
        };
        options.over(&self).with_suitable_generator()
    }

    pub fn with_mask(mut self, mask: Option<Arc<MazeMask>>) -> Self {
        self.mask = None;
        let is_round = mask.is_some() && self.recipe.grid == Grid::Circle;
        let options = RecipeOptions {
            grid: if is_round { Some(Grid::Square) } else { None },
            mask,
            ..RecipeOptions::default()
        };
        options.over(&self).with_suitable_generator()
    }
}
