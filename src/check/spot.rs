//! Coordinates as students write them.

use std::fmt;

use crate::maze::{Cell, Maze};

/// A coordinate as a student wrote it, which may be off the grid on any side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub row: i64,
    pub col: i64,
}

impl Spot {
    pub(super) fn on(self, maze: &Maze) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        maze.size().contains(cell).then_some(cell)
    }

    pub(super) fn is_beside(self, other: Self) -> bool {
        self.row
            .abs_diff(other.row)
            .saturating_add(self.col.abs_diff(other.col))
            == 1
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row.into(),
            col: cell.col.into(),
        }
    }
}

impl fmt::Display for Spot {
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
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, 4, 3, 5, 6, 7].into_iter().map(|bits| Self {
            backwards: bits & 1 != 0,
            swapped: bits & 2 != 0,
            from_one: bits & 4 != 0,
        })
    }

    pub(super) fn translate(self, spots: &[Spot]) -> Vec<Spot> {
        let shift = |number: i64| number.saturating_sub(self.from_one.into());
        let one = |&Spot { row, col }: &Spot| {
            if self.swapped {
                Spot {
                    row: shift(col),
                    col: shift(row),
                }
            } else {
                Spot {
                    row: shift(row),
                    col: shift(col),
                }
            }
        };
        if self.backwards {
            spots.iter().rev().map(one).collect()
        } else {
            spots.iter().map(one).collect()
        }
    }

    pub(super) fn notes(self) -> impl Iterator<Item = String> {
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
