//! What a solver is given: a maze and the settings.

use super::Settings;
use crate::maze::{Maze, NeighbourOrder, grid::Grid};

#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub maze: &'a Maze,
    pub settings: Settings,
}

/// What decides whether a solver can search a maze at all.
#[derive(Clone, Copy)]
pub(crate) struct Terrain {
    pub grid: Grid,
    pub has_even_costs: bool,
}

impl Terrain {
    pub fn of(maze: &Maze) -> Self {
        Self {
            grid: maze.grid(),
            has_even_costs: maze.has_even_costs(),
        }
    }
}

impl Problem<'_> {
    pub fn neighbour_order(self) -> NeighbourOrder {
        NeighbourOrder::new(self.settings.order, self.settings.diagonal)
    }
}
