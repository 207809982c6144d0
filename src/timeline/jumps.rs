//! The tree of a search that jumps, and the way back through it.

use super::RouteToCurrent;
use crate::{
    algorithms::run::Jump,
    maze::{Arrival, Cell, CellId, Direction, Marks, Size},
    support::sparse_array::SparseArray,
};

pub(super) struct Jumps {
    size: Size,
    /// For each cell that a jump lands on, the cell that it left and its first move.
    departures: SparseArray<Arrival>,
    pub has_diagonals: bool,
    /// The jump points on the way, from the start on. A way that only passes one does not fork there.
    trail: Vec<Landing>,
    on_trail: Marks,
}

#[derive(Clone, Copy)]
struct Landing {
    cell: CellId,
    /// The cells of the way up to here.
    length: usize,
}

impl Jumps {
    pub fn new(size: Size, departures: SparseArray<Arrival>) -> Option<Self> {
        if departures.is_empty() {
            return None;
        }
        let first_moves = departures.values().map(Arrival::direction);
        let has_diagonals = first_moves.flatten().any(Direction::is_diagonal);
        Some(Self {
            size,
            has_diagonals,
            departures,
            trail: Vec::new(),
            on_trail: Marks::new(size),
        })
    }

    pub fn onto(&self, to: CellId) -> Option<Jump> {
        let departure = self.departures.get(to.index())?;
        Some(Jump { departure, to })
    }

    /// Every cell from the start to a jump point.
    pub fn path_to(&self, mut last: CellId) -> Vec<Cell> {
        let mut cells = Vec::new();
        while let Some(jump) = self.onto(last) {
            cells.extend(jump.cells_backwards(self.size));
            last = jump.from();
        }
        cells.push(self.size.cell(last));
        cells.reverse();
        cells
    }

    /// Makes `way` lead to a jump point, or nowhere, changing only its far end.
    pub fn lead(&mut self, way: &mut RouteToCurrent, end: Option<CellId>) {
        let mut fork = end;
        let mut fresh = Vec::new();
        while let Some(cell) = fork.filter(|&cell| !self.on_trail.has(cell)) {
            let jump = self.onto(cell);
            fresh.push((cell, jump));
            fork = jump.map(Jump::from);
        }
        while let Some(left) = self.trail.pop_if(|last| Some(last.cell) != fork) {
            self.on_trail.unmark(left.cell);
        }
        way.shorten(self.trail.last().map_or(0, |last| last.length));
        let mut cells = Vec::new();
        for (cell, jump) in fresh.into_iter().rev() {
            cells.push(cell);
            if let Some(jump) = jump {
                let passed = jump.cells_backwards(self.size).skip(1);
                cells.extend(passed.map(|cell| self.size.id(cell)));
            }
            way.extend(cells.drain(..).rev());
            self.on_trail.mark(cell);
            let length = way.cells().len();
            self.trail.push(Landing { cell, length });
        }
    }
}
