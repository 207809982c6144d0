//! The smallest things that can be done to a maze.

use crate::{
    Maze,
    maze::{CellId, Direction, grid::Edge},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// Whether a wall stands on one side of a cell.
    Wall(CellId, Direction, bool),
    /// Whether a cell is solid.
    Solid(CellId, bool),
    Cost(CellId, u8),
    Start(CellId),
    /// Makes this cell the only goal.
    Goal(CellId),
}

impl Change {
    /// The change to an inner edge's wall, or `None` on the border.
    pub fn wall_on(edge: Edge, standing: bool, maze: &Maze) -> Option<Self> {
        maze.find(edge.beyond?)?;
        Some(Self::Wall(maze.find(edge.cell)?, edge.side, standing))
    }

    /// Whether the change is allowed and makes a difference. An end is never on a solid cell.
    pub fn alters(self, maze: &Maze) -> bool {
        match self {
            Self::Wall(cell, side, standing) => maze.has_wall(cell, side) != standing,
            Self::Solid(cell, solid) => {
                maze.is_solid(cell) != solid && cell != maze.start_id() && !maze.is_goal(cell)
            }
            Self::Cost(cell, cost) => maze.cost(cell) != cost,
            Self::Start(cell) => !maze.is_solid(cell) && cell != maze.start_id(),
            Self::Goal(cell) => !maze.is_solid(cell) && maze.goal_ids() != [cell],
        }
    }

    pub fn apply(self, maze: &mut Maze) {
        match self {
            Self::Wall(cell, side, standing) => maze.set_wall(cell, side, standing),
            Self::Solid(cell, solid) => maze.set_solid(cell, solid),
            Self::Cost(cell, cost) => maze.set_cost(cell, cost),
            Self::Start(cell) => maze.place_ends(cell, maze.goal_ids().to_vec()),
            Self::Goal(cell) => maze.place_ends(maze.start_id(), vec![cell]),
        }
    }
}
