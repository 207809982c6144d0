//! One way to take a pair of numbers for a cell.

use crate::{
    format::{
        numbers::{Number, Pair},
        quantity::Axis,
    },
    maze::Cell,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Notation {
    pub first: Axis,
    pub base: i64,
}

impl Notation {
    pub fn cell(self, [first, second]: Pair<'_>) -> Option<Cell> {
        let index = |number: Number<'_>| number.value.checked_sub(self.base)?.try_into().ok();
        let cell = Cell::new(index(first)?, index(second)?);
        Some(if self.first == Axis::Row {
            cell
        } else {
            cell.transposed()
        })
    }

    pub fn words(self) -> String {
        let order = if self.first == Axis::Row {
            "row then column"
        } else {
            "x then y"
        };
        format!(
            "{order}{}",
            if self.base == 1 {
                ", counted from 1"
            } else {
                ""
            }
        )
    }
}
