//! A maze as a grid of equal blocks, for formats that have no thin walls.

use crate::maze::{Cell, CellId, Maze};

pub(crate) struct Blocks<'m> {
    pub maze: &'m Maze,
    /// Every wall, and the border, takes a row or column of its own.
    pub is_doubled: bool,
    has_posts: bool,
}

impl<'m> Blocks<'m> {
    pub fn of(maze: &'m Maze) -> Self {
        let has_posts = maze.has_thin_walls();
        Self {
            maze,
            is_doubled: has_posts || maze.origin().is_some(),
            has_posts,
        }
    }

    /// The doubled picture, which a maze keeps all through its generation.
    pub fn doubled(maze: &'m Maze) -> Self {
        Self {
            is_doubled: true,
            ..Self::of(maze)
        }
    }

    fn stretch(&self, length: u32) -> u32 {
        if self.is_doubled {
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
        if !self.is_doubled {
            return Some([size.id(block); 2]);
        }
        let before = Cell::new(block.row.checked_sub(1)? / 2, block.col.checked_sub(1)? / 2);
        Some([
            size.id(before),
            size.find(Cell::new(block.row / 2, block.col / 2))?,
        ])
    }

    #[inline]
    pub fn is_wall(&self, block: Cell) -> bool {
        let (maze, Some([before, after])) = (self.maze, self.cells(block)) else {
            return true;
        };
        maze.is_solid(before)
            || maze.is_solid(after)
            || match (self.is_doubled, block.row % 2, block.col % 2) {
                (true, 1, 0) => maze.wall_east(before),
                (true, 0, 1) => maze.wall_south(before),
                (true, 0, 0) => {
                    self.has_posts
                        || maze.is_solid(CellId(before.0 + 1))
                        || maze.is_solid(CellId(after.0 - 1))
                }
                _ => false,
            }
    }
}
