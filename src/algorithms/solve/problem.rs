//! What a solver is given: a maze and the settings.

use super::Settings;
use crate::{
    algorithms::run::GiveUpReason,
    maze::{Maze, NeighbourOrder, grid::Grid},
};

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
    pub has_links: bool,
    pub has_pipes: bool,
}

impl Terrain {
    pub fn of(maze: &Maze) -> Self {
        Self {
            grid: maze.grid(),
            has_even_costs: maze.has_even_costs(),
            has_links: maze.has_links(),
            has_pipes: maze.has_pipes(),
        }
    }

    /// The refusal of a solver that must be able to go back along every passage.
    pub(super) fn refuse_pipes(self) -> Option<GiveUpReason> {
        self.has_pipes.then_some(GiveUpReason::OneWayLinks)
    }
}

impl Problem<'_> {
    pub fn neighbour_order(self) -> NeighbourOrder {
        NeighbourOrder::new(self.settings.order, self.settings.diagonal)
    }
}
