//! The scans and jumps of jump point search, which pass over cells without visiting them.

use crate::{
    maze::{Arrival, Cell, CellId, Direction, Size},
    support::words::counted,
};

/// A scan along one line of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scan {
    pub from: Cell,
    pub way: Direction,
    /// The cells that it passes, not counting `from`.
    pub length: u32,
    /// Whether it ends on a jump point.
    pub finds: bool,
}

impl Scan {
    pub fn end(self) -> Cell {
        self.from.ahead(self.way, self.length)
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.length).map(move |moves| self.from.ahead(self.way, moves))
    }
}

/// All the scans that begin by leaving the current cell in one direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    pub way: Direction,
    pub scans: Vec<Scan>,
}

impl Sweep {
    pub fn in_words(&self) -> String {
        let found = match self.scans.iter().filter(|scan| scan.finds).count() {
            0 => "no jump point".to_owned(),
            count => counted(count, "jump point"),
        };
        let way = self.way;
        if self.scans.iter().all(|scan| scan.way == way) {
            format!("A scan {way} finds {found}.")
        } else {
            format!("A scan {way}, branching at each cell, finds {found}.")
        }
    }
}

/// The route from one jump point to the next. It sets out in one direction, and turns at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    /// The cell that it leaves, and its first move.
    pub departure: Arrival,
    pub to: CellId,
}

impl Jump {
    pub fn from(self) -> CellId {
        self.departure.cell()
    }

    /// Its cells from the last to the second.
    pub fn cells_backwards(self, size: Size) -> impl Iterator<Item = Cell> {
        let from = size.cell(self.from());
        let to = size.cell(self.to);
        let diagonal_moves = from.row.abs_diff(to.row).min(from.col.abs_diff(to.col));
        let turn = match self.departure.direction() {
            Some(way) if way.is_diagonal() => from.ahead(way, diagonal_moves),
            _ => Cell::new(to.row, from.col),
        };
        line(to, turn).chain(line(turn, from))
    }
}

/// The cells of a row, a column or a diagonal, from `first` up to the one before `end`.
fn line(first: Cell, end: Cell) -> impl Iterator<Item = Cell> {
    let down = end.row.cmp(&first.row) as i32;
    let right = end.col.cmp(&first.col) as i32;
    (0..first.steps_to(end).cast_signed()).map(move |moves| {
        Cell::new(
            first.row.wrapping_add_signed(down * moves),
            first.col.wrapping_add_signed(right * moves),
        )
    })
}
