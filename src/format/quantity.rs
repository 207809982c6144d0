//! What the numbers round a maze stand for.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Col,
}

impl Axis {
    pub fn other(self) -> Self {
        if self == Self::Row {
            Self::Col
        } else {
            Self::Row
        }
    }
}

/// What a number round a maze stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    /// A halved length counts the cells between the walls.
    Length {
        axis: Axis,
        is_halved: bool,
    },
    Start {
        axis: Axis,
        base: i64,
    },
    Goal {
        axis: Axis,
        base: i64,
    },
    Fixed(i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub span: Range<usize>,
    pub quantity: Quantity,
}
