//! The size above a maze of several floors.

use crate::format::{
    numbers::Number,
    penalty::{self, Penalty},
    template::{Axis, Measure, Quantity},
};

/// The numbers that give the size of a maze with floors, and what each of them counts.
pub(super) struct Header<'t> {
    pub parts: Vec<(Number<'t>, Quantity)>,
    pub penalty: Penalty,
}

impl<'t> Header<'t> {
    /// The likeliest way in which some of `numbers` give this size.
    pub fn among(numbers: &[Number<'t>], floors: usize, rows: usize, cols: usize) -> Option<Self> {
        let value_of = |quantity: &Quantity| match quantity {
            Quantity::Length(Axis::Row, _) => rows as i64,
            Quantity::Length(Axis::Col, _) => cols as i64,
            _ => floors as i64,
        };
        Self::orders().into_iter().find_map(|(order, penalty)| {
            let gives_size = |window: &&[Number<'_>]| {
                let values = window.iter().map(|number| number.value);
                values.eq(order.iter().map(value_of))
            };
            // Two numbers need square floors. Fewer than three must stand alone.
            let is_possible = match order.len() {
                3 => true,
                count => count == numbers.len() && (count == 1 || rows == cols),
            };
            let window = numbers.windows(order.len()).find(gives_size)?;
            is_possible.then(|| Self {
                parts: window.iter().copied().zip(order).collect(),
                penalty,
            })
        })
    }

    /// The orders in which a size is written, from the likeliest down.
    fn orders() -> Vec<(Vec<Quantity>, Penalty)> {
        let floors = || Quantity::Floors;
        let rows = || Quantity::Length(Axis::Row, Measure::Cells);
        let cols = || Quantity::Length(Axis::Col, Measure::Cells);
        vec![
            (vec![floors(), rows(), cols()], 0),
            (vec![rows(), cols(), floors()], 0),
            (vec![cols(), rows(), floors()], 0),
            (vec![floors(), cols(), rows()], penalty::MIXED_ORDER),
            (
                vec![rows(), floors(), cols()],
                penalty::FLOORS_IN_THE_MIDDLE,
            ),
            (
                vec![cols(), floors(), rows()],
                penalty::FLOORS_IN_THE_MIDDLE,
            ),
            (vec![floors(), rows()], 0),
            (vec![rows(), floors()], 0),
            (vec![floors()], penalty::LONE_NUMBER_IS_FLOORS),
        ]
    }

    /// Whether it is one number that gives the width just as well.
    pub fn may_be_side(&self, cols: usize) -> bool {
        matches!(&*self.parts, [(only, _)] if only.value == cols as i64)
    }
}
