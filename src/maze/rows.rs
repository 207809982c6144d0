//! Building a rectangle of squares from rows of symbols, as a file has them.
//!
//! It works on whole rows without a branch, so the compiler handles many cells with each instruction.

use crate::{
    maze::{
        Direction::{East, North, South, West},
        Directions, Maze, SOLID, Size, WALL_EAST, WALL_SOUTH,
    },
    support::work::Budget,
};

impl Maze {
    /// A maze with no goal yet, from a byte for each cell. Symbols beyond `size` are left out, and
    /// `rows` must not be smaller than it.
    ///
    /// Of a symbol's `thin_walls`, only those to the east and the south count, and none on the border.
    pub(crate) async fn of_symbols(
        size: Size,
        rows: &[&str],
        is_solid: impl Fn(u8) -> bool,
        thin_walls: impl Fn(u8) -> Directions,
        budget: &mut Budget,
    ) -> Self {
        let bits_of = |symbol: u8| {
            let walls = thin_walls(symbol);
            (u8::from(walls.has(East)) * WALL_EAST)
                | (u8::from(walls.has(South)) * WALL_SOUTH)
                | (u8::from(is_solid(symbol)) * SOLID)
        };
        let bits = std::array::from_fn(|symbol| bits_of(symbol as u8));
        let cols = size.cols() as usize;
        let mut maze = Self::solid(size);
        maze.cells.clear();
        // A solid cell at each end closes the border.
        let mut walls = vec![SOLID; cols + 2];
        for row in &rows[..size.rows() as usize] {
            translate(row.as_bytes(), &bits, &mut walls[1..=cols]);
            add_row(&mut maze.cells, &walls);
            budget.spend(cols).await;
        }
        for cell in &mut maze.cells[size.area() - cols..] {
            *cell &= !WALL_SOUTH;
        }
        maze
    }
}

fn translate(symbols: &[u8], bits: &[u8; 256], walls: &mut [u8]) {
    for (wall, &symbol) in walls.iter_mut().zip(symbols) {
        *wall = bits[usize::from(symbol)];
    }
}

/// Whether nothing stands between a cell and the next one, which lies behind its `wall`.
#[inline(always)]
fn is_open(cell: u8, wall: u8, next: u8) -> bool {
    cell & (SOLID | wall) | next & SOLID == 0
}

/// Adds the cells between the two ends of `walls`, with their exits.
fn add_row(cells: &mut Vec<u8>, walls: &[u8]) {
    let cols = walls.len() - 2;
    let first = cells.len();
    cells.extend(walls.array_windows().map(|&[west, cell, east]| {
        let exit_west = u8::from(is_open(west, WALL_EAST, cell)) * West.bit();
        let exit_east = u8::from(is_open(cell, WALL_EAST, east)) * East.bit();
        cell | exit_west | exit_east
    }));
    let (earlier, row) = cells.split_at_mut(first);
    row[cols - 1] &= !WALL_EAST;
    let row_above = &mut earlier[first.saturating_sub(cols)..];
    for (above, cell) in row_above.iter_mut().zip(row) {
        let open = u8::from(is_open(*above, WALL_SOUTH, *cell));
        *above |= open * South.bit();
        *cell |= open * North.bit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{support::work, testing::size};

    #[test]
    fn walls_on_the_border_and_symbols_beyond_the_size_are_ignored() {
        let is_solid = |symbol| symbol == b'#';
        let thin_walls = |_| Directions::STRAIGHT;
        let rows = ["...#", "...#", "...#", "####"];
        for size in [size(1, 1), size(1, 3), size(3, 1), size(3, 3)] {
            let mut budget = Budget::default();
            let building = Maze::of_symbols(size, &rows, is_solid, thin_walls, &mut budget);
            assert_eq!(work::finish(building), Maze::walled(size));
        }
    }
}
