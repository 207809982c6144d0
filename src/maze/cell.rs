//! Coordinates and sizes.

use std::fmt;

use super::{Direction, Directions};

/// A place in a maze, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows below the top one.
    pub row: u32,
    /// Columns right of the left one.
    pub col: u32,
}

impl Cell {
    /// The cell at `(row,col)`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// The next cell that way, unless it is above or left of every grid.
    pub(crate) fn toward(self, direction: Direction) -> Option<Self> {
        let row = self.row.checked_add_signed(direction.down())?;
        let col = self.col.checked_add_signed(direction.right())?;
        Some(Self::new(row, col))
    }

    /// The next cell that way, which the caller knows to be on the grid.
    #[inline]
    pub(crate) fn beside(self, direction: Direction) -> Self {
        self.ahead(direction, 1)
    }

    /// The cell several moves that way, which the caller knows to be on the grid.
    #[inline]
    pub(crate) fn ahead(self, direction: Direction, moves: u32) -> Self {
        let moves = moves.cast_signed();
        Self::new(
            self.row.wrapping_add_signed(direction.down() * moves),
            self.col.wrapping_add_signed(direction.right() * moves),
        )
    }

    /// The fewest moves to a square, if diagonals count as one and nothing is in the way.
    #[inline]
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        (self.row.abs_diff(other.row)).max(self.col.abs_diff(other.col))
    }

    /// The single move that leads to `next`, if there is one.
    pub(crate) fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.toward(direction) == Some(next))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// The rows and columns of a maze. It is never empty and never past the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(super) rows: u32,
    pub(super) cols: u32,
}

impl Size {
    /// The most cells that a maze may have: 16384x16384, in any shape.
    pub const MAX_CELLS: u64 = 1 << 28;
    pub(crate) const DEFAULT: Self = Self { rows: 15, cols: 21 };

    /// The number of rows.
    pub fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> u32 {
        self.cols
    }

    pub(crate) fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The id of a cell that is known to be inside.
    #[inline]
    pub(crate) fn id(self, cell: Cell) -> CellId {
        CellId(cell.row * self.cols + cell.col)
    }

    pub(crate) fn find(self, cell: Cell) -> Option<CellId> {
        self.contains(cell).then(|| self.id(cell))
    }

    #[inline]
    pub(crate) fn cell(self, id: CellId) -> Cell {
        Cell::new(id.0 / self.cols, id.0 % self.cols)
    }

    /// Every cell, in reading order.
    pub(crate) fn ids(self) -> impl DoubleEndedIterator<Item = CellId> + Clone {
        (0..self.area() as u32).map(CellId)
    }

    /// The grid of square blocks, each `1 << level` cells a side, that covers this one.
    #[inline]
    pub(crate) fn blocks(self, level: u32) -> Self {
        Self {
            rows: ((self.rows - 1) >> level) + 1,
            cols: ((self.cols - 1) >> level) + 1,
        }
    }

    #[inline]
    pub(crate) fn block_of(self, cell: Cell, level: u32) -> CellId {
        self.blocks(level)
            .id(Cell::new(cell.row >> level, cell.col >> level))
    }

    pub(crate) fn last(self) -> CellId {
        CellId(self.area() as u32 - 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// A cell's place in reading order: half the memory of a [`Cell`], and an array index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellId(pub u32);

impl CellId {
    pub const FIRST: Self = Self(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A cell and the move that reached it, packed so that a container entry takes four bytes. On any
/// grid, the move is the opposite of the side by which it came in, or else one of the cell's links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Arrival(pub u32);

impl Arrival {
    const NO_MOVE: u32 = 8;
    const FIRST_LINK: u32 = 9;
    /// The most links that one cell may have, since the move is kept in four bits.
    pub const MOST_LINKS: usize = 7;

    /// A cell where a search or a tree begins.
    #[inline]
    pub fn root(cell: CellId) -> Self {
        Self(cell.0 << 4 | Self::NO_MOVE)
    }

    #[inline]
    pub fn by(direction: Direction, cell: CellId) -> Self {
        Self(cell.0 << 4 | direction as u32)
    }

    /// `nth` counts the links at `cell` from 0.
    #[inline]
    pub fn by_link(nth: usize, cell: CellId) -> Self {
        Self(cell.0 << 4 | (Self::FIRST_LINK + nth as u32))
    }

    /// The arrival that has this [`Self::move_code`].
    #[inline]
    pub fn coded(code: u8, cell: CellId) -> Self {
        Self(cell.0 << 4 | u32::from(code))
    }

    /// Which of its cell's links it came by, if it came by one.
    #[inline]
    pub fn link(self) -> Option<usize> {
        usize::from(self.move_code()).checked_sub(Self::FIRST_LINK as usize)
    }

    #[inline]
    pub fn cell(self) -> CellId {
        CellId(self.0 >> 4)
    }

    #[inline]
    pub fn direction(self) -> Option<Direction> {
        Direction::coded(self.move_code())
    }

    /// The side that leads back. A root has none, and neither has a link.
    #[inline]
    pub fn way_back(self) -> Directions {
        let back = self.direction().map(Direction::opposite);
        Directions(back.map_or(0, Direction::bit))
    }

    /// The index of the direction, 8 for a root, or more for a link.
    #[inline]
    pub fn move_code(self) -> u8 {
        (self.0 & 15) as u8
    }
}
