//! Where a search lies on its maze.

use std::sync::Arc;

use crate::{
    marking::trace::{Position, Task},
    maze::Maze,
};

/// How a program's two numbers become a row and a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::marking::watch) struct Axes {
    /// The column comes first, as in x then y.
    pub is_swapped: bool,
    /// What the program calls the top left cell. It is (1,1) if it puts a border round the maze.
    pub origin: Position,
}

impl Axes {
    pub fn position(self, own: Position) -> Position {
        let (row, col) = if self.is_swapped {
            (own.col, own.row)
        } else {
            (own.row, own.col)
        };
        Position::new(row - self.origin.row, col - self.origin.col)
    }
}

#[derive(Clone)]
pub(in crate::marking::watch) struct Placement {
    pub maze: Arc<Maze>,
    pub axes: Axes,
    pub task: Task,
    /// Whether the search never goes on from a wall.
    pub is_clean: bool,
    pub begins_at_start: bool,
}

impl Placement {
    pub fn position(&self, own: Position) -> Position {
        self.axes.position(own)
    }
}
