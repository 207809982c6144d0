//! The cells on which a carver may stand, and the passages that it makes between them.

use std::collections::HashMap;

use super::Axes;
use crate::marking::{
    trace::{Operation, Position},
    watch::infer::{Candidate, Moves, Standing},
};

/// Each cell, with the one from which the search first came to it.
pub(super) type Passages = HashMap<Position, Option<Position>>;

/// Every cell of a rectangle, or every second one.
pub(super) struct Lattice {
    pub first: Position,
    pub last: Position,
    /// How many cells one move goes: 1 between thin walls, and 2 over solid ones.
    pub stride: i32,
    moves: Moves,
}

impl Lattice {
    /// The rectangle that a search has gone over, if it is at least three cells each way.
    pub fn of(search: &Candidate, axes: Axes) -> Option<Self> {
        let (first, last) = corners(search.played.expanded().map(|it| axes.position(it.cell)))?;
        let moves = search.model.moves;
        let stride = if moves == Moves::Double { 2 } else { 1 };
        let shorter_side = (last.row - first.row).min(last.col - first.col);
        (shorter_side >= 2 * stride).then_some(Self {
            first,
            last,
            stride,
            moves,
        })
    }

    fn surrounds(&self, cell: Position) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    /// Whether a tile lies between two cells, where a wall or a passage is.
    pub fn is_between_cells(&self, tile: Position) -> bool {
        self.surrounds(tile) && (tile.row - self.first.row + tile.col - self.first.col) % 2 == 1
    }

    pub fn cells(&self) -> impl Iterator<Item = Position> {
        let along = |first: i32, last: i32| (first..=last).step_by(self.stride as usize);
        along(self.first.row, self.last.row).flat_map(move |row| {
            along(self.first.col, self.last.col).map(move |col| Position::new(row, col))
        })
    }

    pub fn cell_count(&self) -> usize {
        let along = |first: i32, last: i32| ((last - first) / self.stride + 1) as usize;
        along(self.first.row, self.last.row).saturating_mul(along(self.first.col, self.last.col))
    }

    /// The passages that a depth-first search makes.
    pub fn passages(&self, search: &Candidate, axes: Axes) -> Passages {
        let played = &search.played;
        let position = |entry: usize| axes.position(played.entries[entry].cell);
        let arrival = match search.model.standing {
            Standing::OnTaken => Operation::Pop,
            Standing::OnWaiting => Operation::Push,
        };
        let mut passages = Passages::new();
        let mut order = HashMap::new();
        for event in played.events.iter().filter(|it| it.op == arrival) {
            let cell = position(event.entry);
            if self.surrounds(cell) && !passages.contains_key(&cell) {
                passages.insert(cell, played.entries[event.entry].parent.map(position));
                order.insert(cell, order.len());
            }
        }
        // Some carvers push a cell only as they leave it, and pop it again at once at a dead end.
        let pairs = played.events.windows(2);
        let dead_ends = pairs.filter(|pair| pair[0].entry == pair[1].entry).count();
        let has_pushed_twice = played.entries.len() > passages.len();
        if has_pushed_twice && passages.len() + dead_ends >= self.cell_count() {
            passages.extend(self.unpushed_dead_ends(&order).into_iter().flatten());
        }
        passages
    }

    /// A dead end has no new neighbour, so it is reached from the neighbour that was reached last.
    fn unpushed_dead_ends(&self, order: &HashMap<Position, usize>) -> Option<Passages> {
        let mut passages = Passages::new();
        for cell in self.cells().filter(|it| !order.contains_key(it)) {
            let neighbours = self.moves.around(cell).filter(|&it| self.surrounds(it));
            let timed = neighbours.map(|it| Some((*order.get(&it)?, it)));
            let (_, latest) = timed.collect::<Option<Vec<_>>>()?.into_iter().max()?;
            passages.insert(cell, Some(latest));
        }
        Some(passages)
    }
}

/// The top left and the bottom right of the smallest rectangle that holds these cells.
pub(super) fn corners(mut cells: impl Iterator<Item = Position>) -> Option<(Position, Position)> {
    let one = cells.next()?;
    Some(cells.fold((one, one), |(first, last), cell| {
        (
            Position::new(first.row.min(cell.row), first.col.min(cell.col)),
            Position::new(last.row.max(cell.row), last.col.max(cell.col)),
        )
    }))
}
