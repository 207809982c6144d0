//! Where a search lies on its maze.

use std::sync::Arc;

use crate::{
    marking::{
        trace::{Position, Task},
        watch::infer::unpacked,
    },
    maze::Maze,
};

/// How a program's two numbers become a row and a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::marking::watch) struct Axes {
    /// The column comes first, as in x then y.
    pub is_swapped: bool,
    /// What the program calls the top left cell. It is (1,1) if it puts a border round the maze.
    pub origin: Position,
    /// Where a program has three numbers, the one that is the floor.
    pub floor: Option<FloorAxis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::marking::watch) struct FloorAxis {
    /// Its place among the three.
    pub place: usize,
    /// What the program calls the first floor.
    pub first: i32,
}

impl Axes {
    /// As [`Self::position`], for a maze that may have floors.
    pub fn position_in(self, own: Position, maze: &Maze) -> Position {
        let Some(FloorAxis { place, first }) = self.floor else {
            return self.position(own);
        };
        let (floor, within) = match (unpacked(own), place) {
            ([floor, one, other], 0) | ([one, floor, other], 1) | ([one, other, floor], _) => {
                (floor, Position::new(one, other))
            }
        };
        Position::on_floor(floor - first, self.position(within), maze)
    }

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
        self.axes.position_in(own, &self.maze)
    }
}
