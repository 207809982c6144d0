//! A mask as it was given, which can be cut from any grid at any size.

use std::fmt;

use super::join::{Pieces, join};
use crate::{
    maze::{
        Cell, Marks, Size,
        grid::{Grid, Lattice, Point},
    },
    support::words::counted,
};

/// In a mask that is scaled, a piece with fewer cells than this is a speck, and is left out.
const LEAST_PIECE: usize = 3;

#[derive(Clone, PartialEq)]
pub(crate) struct MazeMask {
    /// What is inked, in a grid of dots.
    pub ink: Marks,
    pub dots: Size,
    pub scale: MaskScale,
    pub source: MaskSource,
}

/// How large a mask is if no size is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MaskScale {
    /// A dot is a cell.
    Exact,
    /// This many dots make a cell's width.
    Dots(f64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MaskSource {
    File(String),
    Words(String),
}

/// The cells that a mask leaves of a lattice, which are one region.
pub(crate) struct MaskedCells {
    pub missing: Marks,
    /// A note for the user, if the mask had to be changed to make one region.
    pub note: Option<String>,
}

impl MazeMask {
    /// Its file's name, or its words.
    pub fn name(&self) -> &str {
        let (MaskSource::File(name) | MaskSource::Words(name)) = &self.source;
        name
    }

    pub fn words(&self) -> Option<&str> {
        matches!(self.source, MaskSource::Words(_)).then(|| self.name())
    }

    pub fn natural_size(&self, grid: Grid) -> Size {
        match self.scale {
            MaskScale::Exact => Lattice::new(grid, self.dots).size,
            MaskScale::Dots(dots) => {
                // Triangles make the most ragged edge, so it takes more of them to show an outline.
                let fineness = if grid == Grid::Triangle { 1.35 } else { 1.0 };
                Lattice::covering(grid, self.extent() / dots * fineness).size
            }
        }
    }

    fn extent(&self) -> Point {
        Lattice::squares(self.dots).extent()
    }

    fn is_inked(&self, dot: Cell) -> bool {
        self.dots.find(dot).is_some_and(|id| self.ink.has(id))
    }

    pub fn cut(&self, lattice: Lattice) -> MaskedCells {
        let size = lattice.size;
        let is_exact = self.scale == MaskScale::Exact && size == self.natural_size(lattice.grid);
        let mut present = Marks::new(size);
        for cell in lattice.cells() {
            if is_exact && self.is_inked(cell) || !is_exact && self.covers(cell, lattice) {
                present.mark(size.id(cell));
            }
        }
        if present.count() == 0 {
            return MaskedCells {
                missing: Marks::default(),
                note: Some(format!(
                    "the mask is too fine for {lattice}, so every cell is used"
                )),
            };
        }
        let mut pieces = Pieces::of(lattice, &present);
        if !is_exact && pieces.drop_smaller_than(LEAST_PIECE, &mut present) {
            pieces = Pieces::of(lattice, &present);
        }
        let count = pieces.count();
        let added = join(pieces, lattice, &mut present);
        let missing = present.inverse(size);
        let needs_note = count > 1 && self.words().is_none();
        let note = needs_note.then(|| {
            let added = counted(added, "cell");
            format!("the mask is in {count} pieces, so they are joined by adding {added}")
        });
        MaskedCells { missing, note }
    }

    /// A mask in text that leaves the same cells of `lattice`, however large the picture was.
    pub fn cut_as_text(&self, lattice: Lattice) -> String {
        let missing = self.cut(lattice).missing;
        let size = lattice.size;
        let mut text = String::new();
        for id in size.ids() {
            text.push(if missing.has(id) { '.' } else { '#' });
            if size.cell(id).col + 1 == size.cols() {
                text.push('\n');
            }
        }
        text
    }

    /// Whether most of a cell is inked, with the mask as large as fits in the middle of the grid.
    fn covers(&self, cell: Cell, lattice: Lattice) -> bool {
        let dots_a_unit = (self.extent() / lattice.extent()).max_element();
        let is_on_ink = |offset: &[f64; 2]| {
            let point = lattice.centre(cell) + Point::from(*offset) - lattice.extent() / 2.0;
            let dot =
                Lattice::squares(self.dots).cell_at(point * dots_a_unit + self.extent() / 2.0);
            dot.is_some_and(|dot| self.is_inked(dot))
        };
        let samples = [
            [0.0, 0.0],
            [-0.3, -0.1],
            [0.1, -0.3],
            [0.3, 0.1],
            [-0.1, 0.3],
        ];
        samples.iter().filter(|offset| is_on_ink(offset)).count() >= 3
    }
}

/// The option that gives this mask.
impl fmt::Display for MazeMask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flag = match self.source {
            MaskSource::File(_) => "--mask",
            MaskSource::Words(_) => "--mask-text",
        };
        let value = shlex::try_quote(self.name()).unwrap_or_default();
        let gap = if value.starts_with('-') { '=' } else { ' ' };
        write!(f, "{flag}{gap}{value}")
    }
}

impl fmt::Debug for MazeMask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MazeMask({self}, {})", self.dots)
    }
}
