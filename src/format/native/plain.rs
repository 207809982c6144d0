//! The cells of version 1, which is a whole rectangle of squares.

use crate::{
    maze::{CellId, Direction, Directions, Maze, Size},
    support::work::Budget,
};

/// A cell's symbol, by the sum of 1 for a wall east, 2 for a wall south and 4 for solid.
pub(super) const SYMBOLS: &[u8; 8] = b".|_J#]=@";

#[inline]
pub(super) fn symbol(maze: &Maze, cell: CellId) -> u8 {
    let sum = usize::from(maze.wall_east(cell))
        + 2 * usize::from(maze.wall_south(cell))
        + 4 * usize::from(maze.is_solid(cell));
    SYMBOLS[sum]
}

pub(super) async fn build(size: Size, rows: &[&str], budget: &mut Budget) -> Maze {
    let sum = |symbol| SYMBOLS.iter().position(|&each| each == symbol).unwrap_or(0);
    let is_solid = |symbol| sum(symbol) & 4 != 0;
    let thin_walls = |symbol| {
        Directions::default()
            .with(Direction::East, sum(symbol) & 1 != 0)
            .with(Direction::South, sum(symbol) & 2 != 0)
    };
    Maze::of_symbols(size, rows, is_solid, thin_walls, budget).await
}
