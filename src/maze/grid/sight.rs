//! How far a walker sees in fog.

use super::{Area, Lattice, Point};
use crate::maze::Cell;

/// The radius of sight, in cells.
pub(crate) const SIGHT: f64 = 2.3;

impl Lattice {
    pub fn in_sight_of(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let eye = self.centre(cell);
        let around = self.cells_in(Area::around(eye, Point::splat(2.0 * SIGHT)));
        around.filter(move |&near| self.centre(near).distance(eye) <= SIGHT)
    }
}
