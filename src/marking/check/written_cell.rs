//! Coordinates as students write them.

use std::fmt;

use crate::maze::{Cell, CellId, Direction, Maze};

/// A coordinate as a student wrote it, which may be off the grid on any side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WrittenCell {
    pub row: i64,
    pub col: i64,
}

impl WrittenCell {
    pub(super) fn of(id: CellId, maze: &Maze) -> Self {
        maze.size().cell(id).into()
    }

    pub(super) fn on(self, maze: &Maze) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        maze.find(cell).map(|_| cell)
    }

    pub(super) fn id(self, maze: &Maze) -> Option<CellId> {
        self.on(maze).map(|cell| maze.size().id(cell))
    }

    pub(super) fn is_goal(self, maze: &Maze) -> bool {
        self.id(maze).is_some_and(|id| maze.is_goal(id))
    }

    pub(super) fn toward(self, direction: Direction) -> Self {
        Self {
            row: self.row.saturating_add(direction.down().into()),
            col: self.col.saturating_add(direction.right().into()),
        }
    }

    /// The single move to `next`. On squares it may be a diagonal, or leave the grid.
    pub(super) fn side_to(self, next: Self, maze: &Maze) -> Option<Direction> {
        if !maze.is_square() {
            return maze.side_to(self.on(maze)?, next.on(maze)?);
        }
        Direction::ALL
            .into_iter()
            .find(|&direction| self.toward(direction) == next)
    }

    pub(super) fn distance_to(self, other: Self) -> u64 {
        self.row
            .abs_diff(other.row)
            .saturating_add(self.col.abs_diff(other.col))
    }

    pub(super) fn is_beside(self, other: Self, maze: &Maze) -> bool {
        if maze.is_square() {
            self.distance_to(other) == 1
        } else {
            self.side_to(other, maze).is_some()
        }
    }

    /// Whether the move to `next` cuts across a square's corner.
    pub(super) fn is_diagonal_to(self, next: Self, maze: &Maze) -> bool {
        maze.is_square() && self.side_to(next, maze).is_some_and(Direction::is_diagonal)
    }

    /// The edge of the maze that it lies beyond.
    pub(super) fn beyond(self, maze: &Maze) -> Option<Direction> {
        let size = maze.size();
        let is_past = [
            self.row < 0,
            self.row >= size.rows().into(),
            self.col >= size.cols().into(),
            self.col < 0,
        ];
        let edge = is_past.iter().position(|&is_past| is_past)?;
        Some(Direction::STRAIGHT[edge])
    }
}

impl From<Cell> for WrittenCell {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row.into(),
            col: cell.col.into(),
        }
    }
}

impl fmt::Display for WrittenCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// How an answer's numbers may differ from ours without being wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notation {
    swapped: bool,
    from_one: bool,
    pub backwards: bool,
}

impl Notation {
    /// The plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, 4, 3, 5, 6, 7].into_iter().map(|bits| Self {
            backwards: bits & 1 != 0,
            swapped: bits & 2 != 0,
            from_one: bits & 4 != 0,
        })
    }

    pub fn forwards() -> impl Iterator<Item = Self> {
        Self::all().filter(|notation| !notation.backwards)
    }

    /// One cell, from the answer's numbers to ours.
    pub fn read(self, coordinate: WrittenCell) -> WrittenCell {
        self.shifted(coordinate, -1)
    }

    /// A list, from the answer's numbers and order to ours.
    pub fn translate(self, coordinates: &[WrittenCell]) -> Vec<WrittenCell> {
        let ours = |&coordinate: &WrittenCell| self.read(coordinate);
        if self.backwards {
            coordinates.iter().rev().map(ours).collect()
        } else {
            coordinates.iter().map(ours).collect()
        }
    }

    /// From our numbers to the answer's, so that a student reads what they printed.
    pub fn quote(self, coordinate: impl Into<WrittenCell>) -> WrittenCell {
        self.shifted(coordinate.into(), 1)
    }

    fn shifted(self, coordinate: WrittenCell, sign: i64) -> WrittenCell {
        let shift = sign * i64::from(self.from_one);
        let row = coordinate.row.saturating_add(shift);
        let col = coordinate.col.saturating_add(shift);
        if self.swapped {
            WrittenCell { row: col, col: row }
        } else {
            WrittenCell { row, col }
        }
    }

    pub fn notes(self) -> impl Iterator<Item = String> {
        let notes = [
            (self.backwards, "given backwards, from the goal"),
            (self.swapped, "row and column are swapped"),
            (self.from_one, "counted from 1"),
        ];
        notes
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, note)| note.to_owned())
    }
}
