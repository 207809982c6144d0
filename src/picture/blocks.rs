//! A maze as a grid of equal blocks, for text, which has no thin walls.

use std::io::{self, Write};

use super::walls;
use crate::maze::{Cell, CellId, Maze, Origin};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    /// A block is a cell.
    Packed,
    /// Every line between cells, and the border, takes a row or column of its own.
    Doubled,
    /// The same, and a block where two such lines cross is always a wall.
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
        } else if block.row % 2 != block.col % 2 {
            walls::stands_between(maze, before, after)
        } else {
            let other_corners = [CellId(before.0 + 1), CellId(after.0 - 1)];
            self.spacing == Spacing::DoubledWithPosts
                || other_corners.iter().any(|&cell| maze.is_solid(cell))
        }
    }

    /// Writes a line for each row, with `gap` between the symbols.
    pub fn write(
        &self,
        gap: &str,
        out: &mut dyn Write,
        symbol: impl Fn(Cell) -> u8,
    ) -> io::Result<()> {
        let mut line = Vec::new();
        for row in 0..self.rows() {
            line.clear();
            for col in 0..self.cols() {
                line.push(symbol(Cell::new(row, col)));
                line.extend(gap.bytes().filter(|_| col + 1 < self.cols()));
            }
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }
}
