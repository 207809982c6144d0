//! Pairs of numbers, and the two orders in which they may name a cell.

use std::fmt;

use super::Fault;
use crate::maze::{Cell, Maze};

#[derive(Clone, Copy, Debug)]
pub(super) struct Pair<'t> {
    pub source: &'t str,
    pub first: i64,
    pub second: i64,
}

impl Pair<'_> {
    pub fn cell(self) -> Option<Cell> {
        Some(Cell::new(
            self.first.try_into().ok()?,
            self.second.try_into().ok()?,
        ))
    }
}

/// The two numbers of a line such as `8 6`, `(0, 1)` or `6x6`, which may end in a comment.
pub(super) fn pair(line: &str) -> Option<Pair<'_>> {
    let is_separator = |c: char| c.is_whitespace() || ",;()[]{}\"x×".contains(c);
    let mut words = line.split(is_separator).filter(|word| !word.is_empty());
    let mut number = || {
        let word = words.next()?;
        let word = word.strip_suffix(".0").unwrap_or(word);
        let digits = word.strip_prefix('-').unwrap_or(word);
        // Longer runs of digits are the rows of a packed grid.
        ((1..=24).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| word.parse().unwrap_or(i64::MAX))
    };
    let first = number()?;
    let second = number()?;
    let ends_here = words
        .next()
        .is_none_or(|word| word.starts_with('#') || word.starts_with("//"));
    ends_here.then_some(Pair {
        source: line.trim_start(),
        first,
        second,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axes {
    RowFirst,
    ColumnFirst,
}

impl Axes {
    pub fn swapped(self) -> Self {
        if self == Self::RowFirst {
            Self::ColumnFirst
        } else {
            Self::RowFirst
        }
    }

    pub fn open_cell<'t>(self, pair: Pair<'t>, maze: &Maze) -> Result<Cell, Fault<'t>> {
        let cell = pair.cell().map(|cell| {
            if self == Self::RowFirst {
                cell
            } else {
                cell.transposed()
            }
        });
        let cell = cell.ok_or_else(|| {
            Fault::at(
                pair.source,
                format!("expected a cell of the {} grid", maze.size()),
            )
        })?;
        maze.open_cell(cell)
            .map(|_| cell)
            .map_err(|error| Fault::at(pair.source, format!("expected an open cell, but {error}")))
    }
}

impl fmt::Display for Axes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::RowFirst {
            "row then column"
        } else {
            "x then y"
        })
    }
}
