//! Entries of three numbers, for a cell on a floor.
//!
//! Which of them is the floor is not known until the search is placed on its maze. Until then the
//! first two are packed into a position's row.

use std::collections::HashSet;

use crate::marking::{trace::Position, watch::probes::Slot};

/// What one more in the first number adds to the row. Each of the two is less than half of it.
pub(super) const STRIDE: i32 = 1 << 13;

/// The three numbers are at most this many fields apart.
const MOST_FIELDS_APART: usize = 5;

pub(super) fn packed([first, second, third]: [i32; 3]) -> Position {
    let within = |number: i32| number.clamp(1 - STRIDE / 2, STRIDE / 2 - 1);
    Position::new(within(first) * STRIDE + within(second), third)
}

pub(in crate::marking::watch) fn unpacked(position: Position) -> [i32; 3] {
    let first = (position.row + STRIDE / 2).div_euclid(STRIDE);
    [first, position.row - first * STRIDE, position.col]
}

/// Whether two cells differ in one number only. A lift or a pipe may pass several floors.
pub(super) fn are_in_line(one: Position, other: Position) -> bool {
    let pairs = unpacked(one).into_iter().zip(unpacked(other));
    pairs.filter(|(own, others)| own != others).count() == 1
}

/// Each three slots that are parts of the same thing, in their own order.
pub(super) fn among(slots: &[Slot]) -> Vec<[Slot; 3]> {
    let mut triples = Vec::new();
    for (nth, &first) in slots.iter().enumerate() {
        let later = slots[nth + 1..].iter().copied();
        let siblings = later.filter(|it| it.parent() == first.parent());
        let siblings = Vec::from_iter(siblings.take(MOST_FIELDS_APART));
        for (nth, &second) in siblings.iter().enumerate() {
            triples.extend(siblings[nth + 1..].iter().map(|&it| [first, second, it]));
        }
    }
    triples
}

/// The same slots in each of their six orders.
pub(super) fn in_each_order([a, b, c]: [Slot; 3]) -> [[Slot; 3]; 6] {
    [
        [a, b, c],
        [a, c, b],
        [b, a, c],
        [b, c, a],
        [c, a, b],
        [c, b, a],
    ]
}

/// How many different cells are in line with an earlier one, unless too many are not.
pub(super) fn growth(cells: &[Position]) -> Option<usize> {
    let mut different = HashSet::new();
    let mut lines = HashSet::new();
    let mut grown = 0;
    for &cell in cells.iter().filter(|&&cell| different.insert(cell)) {
        let [a, b, c] = unpacked(cell);
        let own_lines = [(0, b, c), (1, a, c), (2, a, b)];
        grown += usize::from(own_lines.iter().any(|line| lines.contains(line)));
        lines.extend(own_lines);
    }
    (!cells.is_empty() && 4 * (grown + 1) >= 3 * different.len()).then_some(grown)
}
