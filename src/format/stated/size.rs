//! Finding the maze's size among the numbers round it.

use super::Stated;
use crate::{
    format::{
        DoubtTopic, ReadContext,
        numbers::Number,
        penalty::{self, Penalty},
        template::{Axis, Measure, Quantity},
    },
    maze::Size,
};

/// The measure by which these numbers are the size along these axes.
fn measure_of(numbers: &[Number<'_>], axes: &[Axis], size: Size) -> Option<Measure> {
    Measure::ALL.into_iter().find(|&measure| {
        let lengths = axes.iter().map(|axis| measure.of(axis.length(size)));
        let stated = numbers.iter().take(axes.len()).map(|number| number.value);
        (measure != Measure::Rooms || size.area() % 2 == 1) && stated.eq(lengths)
    })
}

impl<'t> Stated<'t> {
    /// Understands the size, and takes it off the numbers above. A wrong size has a penalty.
    pub fn take_size(&mut self, size: Size, context: &mut ReadContext<'t>) -> Penalty {
        let size = context.remarks.stated_size.unwrap_or(size);
        // A reader that has found floors has understood the numbers that count them.
        let slots = &context.remarks.slots;
        if slots
            .iter()
            .take(8)
            .any(|it| it.quantity == Quantity::Floors)
        {
            let is_understood = |number: &Number<'_>| {
                slots
                    .iter()
                    .any(|it| it.span == context.span(number.source))
            };
            self.above.retain(|number| !is_understood(number));
        }
        for &(axis, number) in &self.lengths {
            let axis = axis.unwrap_or(Axis::Row);
            if let Some(measure) = measure_of(&[number], &[axis], size) {
                context.understand(number.source, Quantity::Length(axis, measure));
            }
        }
        let fit = |numbers: &[Number<'_>], count: usize| {
            let orders = [Axis::Row, Axis::Col].into_iter();
            let fits = orders.filter_map(|first| {
                Some((
                    first,
                    measure_of(numbers, &first.and_other()[..count], size)?,
                ))
            });
            fits.min_by_key(|&(_, measure)| measure as u8)
        };
        if let Some(title) = self.size_in_title
            && self.above.is_empty()
            && fit(&title, 2).is_some_and(|(_, measure)| measure == Measure::Cells)
        {
            self.above = title.to_vec();
        }
        // A lone 1 before the size counts the mazes of the file.
        if let [count, rest @ ..] = &*self.above
            && count.value == 1
            && (rest.len() == 1 || rest.len() % 2 == 0)
            && fit(&self.above, 2).is_none()
            && fit(rest, 2 - rest.len() % 2).is_some()
        {
            context.understand(self.above.remove(0).source, Quantity::Fixed(1));
        }
        let is_odd = self.above.len() % 2 == 1;
        let mut penalty = 0;
        let (first, measure, count) = match (fit(&self.above, 2), fit(&self.above, 1), &*self.above)
        {
            (Some((first, measure)), ..) => {
                self.size_order = (size.rows() != size.cols()).then_some(first);
                (first, measure, 2)
            }
            (_, Some((first, measure)), _) if is_odd => (first, measure, 1),
            (.., &([one, other] | [one, other, _, _, _, _]))
                if one.value.max(other.value) >= i64::from(size.rows().min(size.cols())) - 1 =>
            {
                let guess = format!(
                    "the size line says {} {}, but the grid is {size}, and the grid was used",
                    one.value, other.value
                );
                context.doubt(DoubtTopic::Grid, guess, "mend the line or the grid");
                penalty = penalty::WRONG_SIZE;
                let is_width_first =
                    one.value == Axis::Col.length(size) || other.value == Axis::Row.length(size);
                (
                    if is_width_first { Axis::Col } else { Axis::Row },
                    Measure::Cells,
                    2,
                )
            }
            _ => return 0,
        };
        self.is_size_inside_border = measure == Measure::InsideBorder;
        for (number, axis) in self.above.drain(..count).zip(first.and_other()) {
            context.understand(number.source, Quantity::Length(axis, measure));
        }
        penalty
    }
}
