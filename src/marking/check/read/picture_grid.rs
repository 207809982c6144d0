//! The blocks that a picture of a maze has, and the lines of an output that hold its rows.
//!
//! Floors are drawn one below another, with the same number of blank lines and headings between each two.

use std::ops::{Range, RangeInclusive};

use super::Line;
use crate::{
    marking::marked_links::MarkedLinks,
    maze::{Cell, CellId, Maze},
    picture::Blocks,
};

/// The most lines between two floors.
const WIDEST_GAP: usize = 4;

pub(super) struct PictureGrid<'m> {
    pub maze: &'m Maze,
    blocks: Blocks<'m>,
    links: MarkedLinks,
    floors: u32,
    /// The rows of blocks in one floor's picture.
    floor_rows: u32,
}

impl<'m> PictureGrid<'m> {
    pub fn new(blocks: Blocks<'m>) -> Self {
        let maze = blocks.maze;
        let lattice = maze.lattice();
        let rows = lattice.one_floor().size.rows();
        Self {
            maze,
            links: MarkedLinks::of(maze),
            floors: lattice.floors.count(),
            floor_rows: if blocks.is_doubled() {
                2 * rows + 1
            } else {
                rows
            },
            blocks,
        }
    }

    pub fn is_doubled(&self) -> bool {
        self.blocks.is_doubled()
    }

    pub fn rows(&self) -> u32 {
        self.floors * self.floor_rows
    }

    pub fn cols(&self) -> u32 {
        self.blocks.cols()
    }

    /// The same block among [`Blocks`], in which two floors share a border. A border has none.
    fn inner_block(&self, block: Cell) -> Option<Cell> {
        if !self.is_doubled() {
            return Some(block);
        }
        let is_inside = (1..self.floor_rows - 1).contains(&(block.row % self.floor_rows));
        is_inside.then(|| Cell::new(block.row - block.row / self.floor_rows, block.col))
    }

    pub fn is_wall(&self, block: Cell) -> bool {
        let inner = self.inner_block(block);
        inner.is_none_or(|block| self.blocks.is_wall(block))
    }

    /// The cell that a block is, unless it lies between cells.
    pub fn cell_at(&self, block: Cell) -> Option<CellId> {
        let [before, after] = self.blocks.cells(self.inner_block(block)?)?;
        (before == after).then_some(before)
    }

    /// Whether a block may show the symbol of a link, which says nothing about the search.
    pub fn is_link(&self, block: Cell) -> bool {
        self.maze.has_links() && self.cell_at(block).is_some_and(|it| self.links.has(it))
    }

    /// The lines that a picture may take up, if it begins at `first`.
    pub fn spans_from(&self, first: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let between = self.floors as usize - 1;
        let end = first + self.rows() as usize;
        let gaps: RangeInclusive<usize> = 0..=if between == 0 { 0 } else { WIDEST_GAP };
        gaps.map(move |gap| first..end + gap * between)
    }

    /// The rows among the lines of one of those spans.
    pub fn window<'l>(&self, lines: &'l [Line]) -> Window<'l> {
        let spare = lines.len() - self.rows() as usize;
        Window {
            lines,
            rows: self.rows() as usize,
            floor_rows: self.floor_rows as usize,
            gap: spare.checked_div(self.floors as usize - 1).unwrap_or(0),
        }
    }
}

/// Some lines that may be a picture's rows, without those between its floors.
#[derive(Clone, Copy)]
pub(super) struct Window<'l> {
    lines: &'l [Line],
    rows: usize,
    floor_rows: usize,
    gap: usize,
}

impl<'l> Window<'l> {
    pub fn row(self, row: usize) -> &'l Line {
        &self.lines[row + row / self.floor_rows * self.gap]
    }

    pub fn iter(self) -> impl Iterator<Item = &'l Line> {
        (0..self.rows).map(move |row| self.row(row))
    }
}
