//! A maze as a grid of equal blocks, for text, which has no thin walls.

use std::{
    io::{self, Write},
    ops::Range,
};

use crate::maze::{
    Cell, CellId,
    Direction::{East, South},
    Maze, Origin,
};

/// The characters for a wall and for an open block.
#[derive(Clone, Copy)]
pub(crate) struct Symbols {
    pub wall: u8,
    pub open: u8,
}

impl Symbols {
    #[inline]
    fn of(self, is_open: bool) -> u8 {
        if is_open { self.open } else { self.wall }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    /// A block is a cell.
    Packed,
    /// Every line between cells, and the border, takes a row or column of its own.
    Doubled,
    /// Doubled, and a block where two such lines cross is always a wall.
    DoubledWithPosts,
}

pub(crate) struct Blocks<'m> {
    pub maze: &'m Maze,
    spacing: Spacing,
}

impl<'m> Blocks<'m> {
    pub fn of(maze: &'m Maze) -> Self {
        match maze.origin() {
            // Whatever the generator, and even if it left no wall, `--size` gives the same text size.
            Origin::Generated { .. } => Self::doubled(maze),
            Origin::Drawn => Self::spaced(maze, Spacing::Packed),
        }
    }

    /// The doubled picture, which a maze keeps all through its generation.
    pub fn doubled(maze: &'m Maze) -> Self {
        Self::spaced(maze, Spacing::Doubled)
    }

    fn spaced(maze: &'m Maze, without_thin_walls: Spacing) -> Self {
        let spacing = if maze.wall_kinds().thin {
            Spacing::DoubledWithPosts
        } else {
            without_thin_walls
        };
        Self { maze, spacing }
    }

    #[inline]
    pub fn is_doubled(&self) -> bool {
        self.spacing != Spacing::Packed
    }

    fn stretch(&self, length: u32) -> u32 {
        if self.is_doubled() {
            2 * length + 1
        } else {
            length
        }
    }

    pub fn rows(&self) -> u32 {
        self.stretch(self.maze.size().rows())
    }

    pub fn cols(&self) -> u32 {
        self.stretch(self.maze.size().cols())
    }

    /// The rows of one floor. Where walls are blocks, two floors share the row of wall between them.
    pub fn rows_of_floor(&self, floor: u32) -> Range<u32> {
        let Range { start, end } = self.maze.lattice().rows_of_floor(floor);
        let first = if self.is_doubled() { 2 * start } else { start };
        first..self.stretch(end)
    }

    /// The block of a cell.
    pub fn place(&self, cell: Cell) -> Cell {
        Cell::new(self.stretch(cell.row), self.stretch(cell.col))
    }

    /// The first and last cell that a block touches: one cell twice, or two across a wall or a post.
    #[inline]
    pub fn cells(&self, block: Cell) -> Option<[CellId; 2]> {
        let size = self.maze.size();
        if !self.is_doubled() {
            return Some([size.id(block); 2]);
        }
        let before = Cell::new(block.row.checked_sub(1)? / 2, block.col.checked_sub(1)? / 2);
        let after = Cell::new(block.row / 2, block.col / 2);
        Some([size.id(before), size.find(after)?])
    }

    #[inline]
    pub fn is_wall(&self, block: Cell) -> bool {
        let maze = self.maze;
        let Some([before, after]) = self.cells(block) else {
            return true;
        };
        if maze.is_solid(before) || maze.is_solid(after) {
            true
        } else if before == after {
            false
        } else if self.parts_floors(block.row) {
            true
        } else if block.row % 2 != block.col % 2 {
            maze.has_wall_between(before, after)
        } else {
            let other_corners = [CellId(before.0 + 1), CellId(after.0 - 1)];
            self.spacing == Spacing::DoubledWithPosts
                || other_corners.iter().any(|&cell| maze.is_solid(cell))
        }
    }

    #[inline]
    fn parts_floors(&self, row: u32) -> bool {
        let lattice = self.maze.lattice();
        lattice.has_floors() && row.is_multiple_of(2 * lattice.one_floor().size.rows())
    }

    /// Writes a line for each row, whole rows at a time. `marks` are cells in reading order, each
    /// with the symbol that stands in its place.
    pub fn write_walls(
        &self,
        symbols: Symbols,
        marks: impl Iterator<Item = (Cell, u8)>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut marks = marks
            .map(|(cell, mark)| (self.place(cell), mark))
            .peekable();
        let cols = self.cols() as usize;
        let mut line = vec![b'\n'; cols + 1];
        for row in 0..self.rows() {
            self.fill(&mut line[..cols], row, symbols);
            while let Some((block, mark)) = marks.next_if(|(block, _)| block.row == row) {
                line[block.col as usize] = mark;
            }
            out.write_all(&line)?;
        }
        Ok(())
    }

    /// What [`Self::is_wall`] says of each block in a row, in loops that the compiler can vectorise.
    fn fill(&self, line: &mut [u8], row: u32, symbols: Symbols) {
        let maze = self.maze;
        if !self.is_doubled() {
            for (block, square) in line.iter_mut().zip(maze.row(row)) {
                *block = symbols.of(!square.is_solid);
            }
            return;
        }
        line.fill(symbols.wall);
        let pairs = line[1..].as_chunks_mut().0.iter_mut();
        if row % 2 == 1 {
            for (pair, square) in pairs.zip(maze.row(row / 2)) {
                *pair = [
                    symbols.of(!square.is_solid),
                    symbols.of(square.exits.has(East)),
                ];
            }
        } else if row > 0 && row + 1 < self.rows() {
            let has_posts = self.spacing == Spacing::DoubledWithPosts;
            for (pair, (above, below)) in pairs.zip(maze.row(row / 2 - 1).zip(maze.row(row / 2))) {
                let is_door = above.exits.has(South);
                let is_clear = is_door & above.exits.has(East) & below.exits.has(East);
                *pair = [symbols.of(is_door), symbols.of(is_clear & !has_posts)];
            }
        }
    }

    /// Writes a line for each row, with `gap` between the symbols.
    pub fn write(
        &self,
        gap: &str,
        out: &mut dyn Write,
        symbol: impl Fn(Cell) -> u8,
    ) -> io::Result<()> {
        self.write_rows(0..self.rows(), gap, out, symbol)
    }

    pub fn write_rows(
        &self,
        rows: Range<u32>,
        gap: &str,
        out: &mut dyn Write,
        symbol: impl Fn(Cell) -> u8,
    ) -> io::Result<()> {
        let mut line = Vec::new();
        for row in rows {
            line.clear();
            for col in 0..self.cols() {
                line.push(symbol(Cell::new(row, col)));
                if col + 1 < self.cols() {
                    line.extend(gap.bytes());
                }
            }
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{linked_mazes, mazes, seeded, shaped_mazes};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn whole_rows_are_written_as_each_block_would_be(
            maze in prop_oneof![mazes(), shaped_mazes(), linked_mazes()].prop_filter("squares", Maze::is_square),
        ) {
            let symbols = Symbols { wall: b'#', open: b'.' };
            for blocks in [Blocks::of(&maze), Blocks::doubled(&maze)] {
                let (mut by_rows, mut by_blocks) = (Vec::new(), Vec::new());
                blocks.write_walls(symbols, std::iter::empty(), &mut by_rows)?;
                blocks.write("", &mut by_blocks, |block| symbols.of(!blocks.is_wall(block)))?;
                prop_assert_eq!(by_rows, by_blocks);
            }
        }
    }
}
