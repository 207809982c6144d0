//! Reading and checking the cells, sizes, orders and names that users give.

use std::str::FromStr;

use super::{Cell, MazeError, Order, Size};

/// Implements `Display` and `FromStr` for an enum that has `ALL` and `name`.
macro_rules! by_name {
    ($enum:ty, $expected:literal) => {
        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::MazeError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let expected = $expected;
                let mut all = Self::ALL.iter().copied();
                all.find(|each| each.name().eq_ignore_ascii_case(text))
                    .ok_or($crate::MazeError::Syntax { expected })
            }
        }
    };
}
pub(crate) use by_name;

impl Size {
    /// Checks a size against the limits.
    pub fn new(rows: u64, cols: u64) -> Result<Self, MazeError> {
        match rows.checked_mul(cols) {
            Some(0) => Err(MazeError::Empty),
            Some(..=Self::MAX_CELLS) => Ok(Self {
                rows: rows as u32,
                cols: cols as u32,
            }),
            _ => Err(MazeError::TooLarge { rows, cols }),
        }
    }
}

impl FromStr for Cell {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let parse = || {
            let (row, col) = text.trim().trim_matches(['(', ')']).split_once(',')?;
            let row = row.trim().parse().ok()?;
            Some(Self::new(row, col.trim().parse().ok()?))
        };
        parse().ok_or(MazeError::Syntax {
            expected: "ROW,COL, such as 0,3",
        })
    }
}

impl FromStr for Size {
    type Err = MazeError;

    /// Reads `ROWSxCOLS`, or one number for a square.
    fn from_str(text: &str) -> Result<Self, MazeError> {
        let (rows, cols) = text
            .split_once(['x', 'X', '×', '*', ','])
            .unwrap_or((text, text));
        match (rows.trim().parse(), cols.trim().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(MazeError::Syntax {
                expected: "ROWSxCOLS, such as 20x30",
            }),
        }
    }
}

impl FromStr for Order {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let letters = text.replace([' ', ','], "").to_ascii_uppercase();
        Self::all()
            .find(|order| order.to_string() == letters)
            .ok_or(MazeError::Syntax {
                expected: "the letters N, S, E and W once each, such as NESW",
            })
    }
}
