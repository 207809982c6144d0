//! What a reader is given, and what it says about its reading.

use std::ops::Range;

use super::{
    Doubt, DoubtTopic, Fault, ReadOptions,
    symbols::Symbol,
    template::{Quantity, Slot},
};
use crate::{
    Grid,
    maze::{Size, grid::Lattice},
    support::{memory, words::printable, work::Budget},
};

/// What is said about one reading.
#[derive(Clone, Default)]
pub(super) struct Remarks {
    pub notes: Vec<String>,
    pub doubts: Vec<Doubt>,
    /// The symbols of a grid, with the roles that they were given.
    pub symbols: Vec<Symbol>,
    /// The parts of the text round the maze that have been understood.
    pub slots: Vec<Slot>,
    /// The size in a header that the walls overrun.
    pub stated_size: Option<Size>,
}

pub(super) struct ReadContext<'t> {
    pub options: &'t ReadOptions,
    /// Every slice that a reader hands on is a part of it.
    pub text: &'t str,
    /// About the reading that is being made.
    pub remarks: Remarks,
    pub budget: Budget,
}

impl<'t> ReadContext<'t> {
    pub fn new(options: &'t ReadOptions, text: &'t str) -> Self {
        Self {
            options,
            text,
            remarks: Remarks::default(),
            budget: Budget::default(),
        }
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.remarks.notes.push(note.into());
    }

    pub fn doubt(&mut self, about: DoubtTopic, guess: impl AsRef<str>, remedy: impl AsRef<str>) {
        self.remarks.doubts.push(Doubt {
            about,
            guess: printable(guess.as_ref()),
            remedy: printable(remedy.as_ref()),
        });
    }

    /// Where a slice lies in the text.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part
            .as_ptr()
            .addr()
            .saturating_sub(self.text.as_ptr().addr())
            .min(self.text.len());
        start..(start + part.len()).min(self.text.len())
    }

    pub fn span_of_lines(&self, lines: &[&str]) -> Range<usize> {
        let edge = |line: Option<&&str>| line.map_or(0..0, |line| self.span(line));
        edge(lines.first()).start..edge(lines.last()).end
    }

    /// The text from the end of one slice to the start of a later one.
    pub fn between(&self, one: &str, other: &str) -> &'t str {
        self.text
            .get(self.span(one).end..self.span(other).start)
            .unwrap_or("")
    }

    pub fn slot(&self, part: &str, quantity: Quantity) -> Slot {
        Slot {
            span: self.span(part),
            quantity,
        }
    }

    pub fn understand(&mut self, part: &str, quantity: Quantity) {
        self.remarks.slots.push(self.slot(part, quantity));
    }

    pub fn doubt_other_arrays(&mut self) {
        let guess = "read the first of several large arrays";
        self.doubt(
            DoubtTopic::Leftover,
            guess,
            "keep one maze in a file, with one floor",
        );
    }

    /// Checks a size against the limits before any memory is reserved for it.
    pub fn size(&self, rows: u64, cols: u64, at: Option<&'t str>) -> Result<Size, Fault<'t>> {
        self.size_of(Grid::Square, [rows, cols], at)
    }

    /// Checks `count` floors of a lattice against the limits.
    pub fn stacked(
        &self,
        floor: Lattice,
        count: u32,
        at: Option<&'t str>,
    ) -> Result<Lattice, Fault<'t>> {
        let refused = |message| Fault { at, message };
        let lattice = floor.checked_stack(count).map_err(refused)?;
        if lattice.has_floors() {
            self.size(lattice.size.rows().into(), lattice.size.cols().into(), at)?;
        }
        Ok(lattice)
    }

    pub fn size_of(
        &self,
        grid: Grid,
        [rows, cols]: [u64; 2],
        at: Option<&'t str>,
    ) -> Result<Size, Fault<'t>> {
        let refused = |message| Fault { at, message };
        let size = Size::new(rows, cols).map_err(|error| refused(error.to_string()))?;
        self.options
            .limit
            .check_shape(grid, size)
            .map_err(refused)?;
        memory::afford(size.area() as u64).map_err(|error| refused(error.to_string()))?;
        Ok(size)
    }
}
