//! The cells of version 1, which is a whole rectangle of squares.

use crate::{
    maze::{Cell, CellId, Direction, Maze, Size},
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
    let sums: [u8; 256] = std::array::from_fn(|byte| {
        SYMBOLS
            .iter()
            .position(|&symbol| usize::from(symbol) == byte)
            .unwrap_or(0) as u8
    });
    let mut maze = Maze::open(size);
    for (row, symbols) in (0..).zip(rows) {
        build_row(&mut maze, row, symbols, &sums);
        budget.spend(symbols.len()).await;
    }
    maze
}

fn build_row(maze: &mut Maze, row: u32, symbols: &str, sums: &[u8; 256]) {
    let size = maze.size();
    for (col, symbol) in (0..).zip(symbols.bytes()) {
        let cell = size.id(Cell::new(row, col));
        let sum = sums[usize::from(symbol)];
        if col + 1 < size.cols() {
            maze.set_wall(cell, Direction::East, sum & 1 != 0);
        }
        if row + 1 < size.rows() {
            maze.set_wall(cell, Direction::South, sum & 2 != 0);
        }
        if sum & 4 != 0 {
            maze.set_solid(cell, true);
        }
    }
}
