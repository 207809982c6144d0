//! A cell on a floor, written as three numbers.

use super::WrittenCell;
use crate::maze::{Cell, Maze};

/// How a program arranges a floor, a row and a column. The default is `(floor,row,col)`, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThreeNumbers {
    /// Where the floor, the row and the column each stand among the three.
    places: [usize; 3],
    /// The number of the first floor, of the first row and of the first column.
    firsts: [i64; 3],
}

impl Default for ThreeNumbers {
    fn default() -> Self {
        Self {
            places: [0, 1, 2],
            firsts: [0; 3],
        }
    }
}

impl ThreeNumbers {
    /// The plainest first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        // These are (floor,row,col), (row,col,floor), (x,y,z) and (z,x,y).
        const PLACES: [[usize; 3]; 4] = [[0, 1, 2], [2, 0, 1], [2, 1, 0], [0, 2, 1]];
        const FIRSTS: [[i64; 3]; 3] = [[0, 0, 0], [1, 1, 1], [1, 0, 0]];
        let with_firsts = |firsts| PLACES.map(|places| Self { places, firsts });
        FIRSTS.into_iter().flat_map(with_firsts)
    }

    pub(super) fn read(self, numbers: [i64; 3], maze: &Maze) -> WrittenCell {
        let ours = |nth: usize| numbers[self.places[nth]].saturating_sub(self.firsts[nth]);
        WrittenCell::on_floor([0, 1, 2].map(ours), maze)
    }

    pub(super) fn write(self, cell: WrittenCell, maze: &Maze) -> String {
        let mut numbers = [0; 3];
        for (nth, number) in cell.floor_row_col(maze).into_iter().enumerate() {
            numbers[self.places[nth]] = number.saturating_add(self.firsts[nth]);
        }
        format!("({},{},{})", numbers[0], numbers[1], numbers[2])
    }
}

/// `(row,col)`, or `(floor,row,col)` where the maze has floors.
pub(crate) fn cell_name(cell: Cell, maze: &Maze) -> String {
    if maze.lattice().has_floors() {
        ThreeNumbers::default().write(cell.into(), maze)
    } else {
        cell.to_string()
    }
}
