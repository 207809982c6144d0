//! The cells of version 2, which has any grid and any mask.

use crate::{
    maze::{Cell, CellId, Marks, Maze, grid::Lattice},
    support::work::Budget,
};

/// A cell's symbol, by the sum of 1, 2 and 4 for the walls on its own sides and 8 for solid.
/// The last stands where a mask leaves no cell.
pub(super) const SYMBOLS: &[u8; 17] = b"01234567abcdefgh-";
const SOLID: usize = 8;
const MISSING: usize = 16;

pub(super) fn symbol(maze: &Maze, id: CellId) -> u8 {
    if maze.is_missing(id) {
        return SYMBOLS[MISSING];
    }
    let inner = maze.sides(id);
    let own = maze.lattice().own_sides(maze.size().cell(id));
    let is_walled = |side| inner.has(side) && maze.has_wall(id, side);
    let bits = (0..)
        .zip(own)
        .map(|(nth, &side)| usize::from(is_walled(side)) << nth);
    SYMBOLS[bits.sum::<usize>() + SOLID * usize::from(maze.is_solid(id))]
}

/// Each row has a legal symbol for each of its cells.
pub(super) async fn build(lattice: Lattice, rows: &[&str], budget: &mut Budget) -> Maze {
    let size = lattice.size;
    let sum_at = |cell: Cell| {
        let symbol = rows[cell.row as usize].as_bytes()[cell.col as usize];
        SYMBOLS.iter().position(|&each| each == symbol).unwrap_or(0)
    };
    let mut missing = Marks::new(size);
    for cell in lattice.cells().filter(|&cell| sum_at(cell) == MISSING) {
        missing.mark(size.id(cell));
    }
    let mut maze = Maze::walled_in(lattice, &missing);
    for cell in lattice.cells().filter(|&cell| !missing.has(size.id(cell))) {
        let id = size.id(cell);
        let sum = sum_at(cell);
        let inner = maze.sides(id);
        for (nth, &side) in lattice.own_sides(cell).iter().enumerate() {
            if inner.has(side) && sum >> nth & 1 == 0 {
                maze.set_wall(id, side, false);
            }
        }
        if sum & SOLID != 0 {
            maze.set_solid(id, true);
        }
        budget.spend(8).await;
    }
    maze
}
