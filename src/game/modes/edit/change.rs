//! The smallest things that can be done to a maze.

use crate::{
    Maze,
    maze::{CellId, Direction, grid::Edge},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Wall {
        cell: CellId,
        side: Direction,
        standing: bool,
    },
    Solid {
        cell: CellId,
        solid: bool,
    },
    Cost {
        cell: CellId,
        cost: u8,
    },
    Start(CellId),
    /// It leaves this the only goal.
    Goal(CellId),
}

impl Change {
    /// There is none on the border.
    pub fn wall_on(edge: Edge, standing: bool, maze: &Maze) -> Option<Self> {
        maze.find(edge.beyond?)?;
        Some(Self::Wall {
            cell: maze.find(edge.cell)?,
            side: edge.side,
            standing,
        })
    }

    /// Whether it is allowed, and would make any difference. An end is never on a solid cell.
    pub fn alters(self, maze: &Maze) -> bool {
        match self {
            Self::Wall {
                cell,
                side,
                standing,
            } => maze.has_wall(cell, side) != standing,
            Self::Solid { cell, solid } => {
                maze.is_solid(cell) != solid && cell != maze.start_id() && !maze.is_goal(cell)
            }
            Self::Cost { cell, cost } => maze.cost(cell) != cost,
            Self::Start(cell) => !maze.is_solid(cell) && cell != maze.start_id(),
            Self::Goal(cell) => !maze.is_solid(cell) && maze.goal_ids() != [cell],
        }
    }

    pub fn apply(self, maze: &mut Maze) {
        match self {
            Self::Wall {
                cell,
                side,
                standing,
            } => maze.set_wall(cell, side, standing),
            Self::Solid { cell, solid } => maze.set_solid(cell, solid),
            Self::Cost { cell, cost } => maze.set_cost(cell, cost),
            Self::Start(cell) => maze.place_ends(cell, maze.goal_ids().to_vec()),
            Self::Goal(cell) => maze.place_ends(maze.start_id(), vec![cell]),
        }
    }
}
