//! The tree of a search that jumps, and the way back through it.

use super::RouteToCurrent;
use crate::{
    algorithms::run::Jump,
    maze::{CellId, Direction, Marks, Size},
};

pub(super) struct Jumps {
    size: Size,
    /// In the reading order of the cells on which they land.
    all: Vec<Jump>,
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
    pub fn new(size: Size, mut all: Vec<Jump>) -> Option<Self> {
        if all.is_empty() {
            return None;
        }
        all.sort_unstable_by_key(|jump| jump.to);
        all.shrink_to_fit();
        let mut first_moves = all.iter().filter_map(|jump| jump.departure.direction());
        Some(Self {
            size,
            has_diagonals: first_moves.any(Direction::is_diagonal),
            all,
            trail: Vec::new(),
            on_trail: Marks::new(size),
        })
    }

    pub fn onto(&self, cell: CellId) -> Option<Jump> {
        let nth = self.all.binary_search_by_key(&cell, |jump| jump.to).ok()?;
        Some(self.all[nth])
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
