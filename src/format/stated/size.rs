//! Finding the maze's size among the numbers above it.

use std::sync::LazyLock;

use regex::Regex;

use super::Stated;
use crate::{
    format::{
        DoubtTopic, ReadContext,
        numbers::Number,
        quantity::{Axis, Quantity},
    },
    maze::Size,
    support::words::pattern,
};

static NAMED_LENGTH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)(?:\b|_)(?:(?<rows>rows|height)|cols|columns|width)["']?\s*[:= ]\s*(?<length>[0-9]+)"#,
    )
});

impl<'t> Stated<'t> {
    /// Understands a size at the head of the numbers above, and tells its order if that shows.
    pub(super) fn take_size(&mut self, size: Size, context: &mut ReadContext<'t>) -> Option<Axis> {
        let [rows, cols] = [size.rows(), size.cols()].map(i64::from);
        let length = |axis, is_halved| Quantity::Length { axis, is_halved };
        let head = &context.text[..context.text.floor_char_boundary(2000)];
        for found in NAMED_LENGTH.captures_iter(head) {
            let axis = if found.name("rows").is_some() {
                Axis::Row
            } else {
                Axis::Col
            };
            context.understand(
                found.name("length").map_or("", |number| number.as_str()),
                length(axis, false),
            );
        }
        // A lone number before the size counts the mazes of the file.
        let fits = |numbers: &[Number<'_>]| {
            let forms = [
                (Axis::Row, false),
                (Axis::Col, false),
                (Axis::Row, true),
                (Axis::Col, true),
            ];
            forms.into_iter().find(|&(first, is_halved)| {
                let lengths = if first == Axis::Row {
                    [rows, cols]
                } else {
                    [cols, rows]
                };
                let stated = numbers.iter().map(|number| {
                    if is_halved {
                        number.value.saturating_mul(2).saturating_add(1)
                    } else {
                        number.value
                    }
                });
                stated.take(2).eq(lengths)
            })
        };
        if self.above.len() % 2 == 1 && self.above[0].value == 1 && fits(&self.above[1..]).is_some()
        {
            context.understand(self.above.remove(0).source, Quantity::Fixed(1));
        }
        if let Some((first, is_halved)) = fits(&self.above) {
            for (number, axis) in self.above.drain(..2).zip([first, first.other()]) {
                context.understand(number.source, length(axis, is_halved));
            }
            return (rows != cols).then_some(first);
        }
        match *self.above {
            [only, ..] if self.above.len() % 2 == 1 && [rows, cols].contains(&only.value) => {
                context.understand(
                    only.source,
                    length(
                        if only.value == rows {
                            Axis::Row
                        } else {
                            Axis::Col
                        },
                        false,
                    ),
                );
                self.above.remove(0);
            }
            [one, other] | [one, other, _, _, _, _]
                if one.value.max(other.value) >= rows.min(cols) - 1 =>
            {
                let guess = format!(
                    "the size line says {} {}, but the grid is {size}, and the grid was used",
                    one.value, other.value
                );
                context.doubt(DoubtTopic::Grid, guess, "mend the line or the grid");
                let first = if one.value == cols || other.value == rows {
                    Axis::Col
                } else {
                    Axis::Row
                };
                for (number, axis) in self.above.drain(..2).zip([first, first.other()]) {
                    context.understand(number.source, length(axis, false));
                }
            }
            _ => {}
        }
        None
    }
}
