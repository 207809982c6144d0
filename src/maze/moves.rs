//! The sides of a cell, the walls on them, and the moves through them.

use super::{
    Arrival, Cell, CellId,
    Direction::{self, East, North, South, West},
    Directions, EXITS, Marks, Maze, SOLID, WALL_EAST, WALL_SOUTH,
};

/// One square cell, as [`Maze::row`] gives it.
#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub is_solid: bool,
    pub exits: Directions,
}

impl Maze {
    /// Whether a thin wall stands between two neighbours.
    #[inline]
    pub(crate) fn has_wall_between(&self, one: CellId, other: CellId) -> bool {
        let first = one.min(other);
        if !self.is_square() {
            let mut walls = self.sides[one.index()].walls;
            walls.any(|side| self.toward(one, side) == other)
        } else if one.0.abs_diff(other.0) == self.size.cols() {
            self.wall_south(first)
        } else {
            self.wall_east(first)
        }
    }

    /// Whether a thin wall stands east of a square. The border is not one.
    #[inline]
    pub(crate) fn wall_east(&self, cell: CellId) -> bool {
        self.cells[cell.index()] & WALL_EAST != 0
    }

    /// Whether a thin wall stands south of a square. The border is not one.
    #[inline]
    pub(crate) fn wall_south(&self, cell: CellId) -> bool {
        self.cells[cell.index()] & WALL_SOUTH != 0
    }

    #[inline(always)]
    pub(super) fn stride(&self, cell: CellId, direction: Direction) -> CellId {
        CellId(cell.0.wrapping_add(self.strides[direction as usize]))
    }

    /// The next cell that way, which the caller knows to be on the grid.
    #[inline]
    pub(crate) fn toward(&self, cell: CellId, side: Direction) -> CellId {
        if self.is_square() {
            self.stride(cell, side)
        } else {
            self.crossing(cell, side).cell()
        }
    }

    #[inline]
    pub(crate) fn arrival(&self, from: CellId, side: Direction) -> Arrival {
        if self.is_square() {
            Arrival::by(side, self.stride(from, side))
        } else {
            self.crossing(from, side)
        }
    }

    fn crossing(&self, from: CellId, side: Direction) -> Arrival {
        let crossing = self.lattice().across(self.size.cell(from), side);
        crossing.map_or(Arrival::root(from), |crossing| {
            Arrival::by(crossing.back.opposite(), self.size.id(crossing.cell))
        })
    }

    /// The side by which one cell touches another, walls or not. On squares it may be a diagonal.
    pub(crate) fn side_to(&self, cell: Cell, next: Cell) -> Option<Direction> {
        let lattice = self.lattice();
        if self.is_square() && lattice.floor_of(cell) == lattice.floor_of(next) {
            cell.direction_to(next)
        } else {
            lattice.side_to(cell, next)
        }
    }

    /// The sides of `cell` that have a neighbour, walls or not.
    #[inline]
    pub(crate) fn sides(&self, cell: CellId) -> Directions {
        if !self.is_rectangle() {
            return self.sides_in_shape(cell);
        }
        let Cell { row, col } = self.size.cell(cell);
        Directions::default()
            .with(North, row > 0)
            .with(South, row + 1 < self.size.rows())
            .with(East, col + 1 < self.size.cols())
            .with(West, col > 0)
    }

    fn sides_in_shape(&self, id: CellId) -> Directions {
        if self.is_missing(id) {
            return Directions::default();
        }
        let cell = self.size.cell(id);
        let lattice = self.lattice();
        let has_neighbour = |&side: &Direction| {
            let crossing = lattice.across(cell, side);
            crossing.is_some_and(|next| !self.is_missing(self.size.id(next.cell)))
        };
        Directions::of(lattice.sides(cell).iter().copied().filter(has_neighbour))
    }

    /// The sides of `cell` whose neighbour is not in `marks`, walls or not.
    #[inline]
    pub(crate) fn unmarked_sides(&self, cell: CellId, marks: &Marks) -> Directions {
        let sides = self.sides(cell);
        if !self.is_square() {
            return sides.only(|side| !marks.has(self.toward(cell, side)));
        }
        // Asking all four needs no branch.
        let marked = Direction::STRAIGHT.iter().fold(0, |set, &side| {
            set | (side.bit() * u8::from(marks.has(self.stride(cell, side))))
        });
        sides.without(Directions(marked))
    }

    pub(crate) fn marked_sides(&self, cell: CellId, marks: &Marks) -> Directions {
        self.sides(cell).without(self.unmarked_sides(cell, marks))
    }

    /// The open sides of `cell`. Its links are not among them.
    #[inline]
    pub(crate) fn exits(&self, cell: CellId) -> Directions {
        self.moves(cell, false)
    }

    /// Each square of a row, read without a branch.
    #[inline]
    pub(crate) fn row(&self, row: u32) -> impl Iterator<Item = Square> {
        let cols = self.size.cols() as usize;
        let bytes = &self.cells[row as usize * cols..][..cols];
        bytes.iter().map(|&byte| Square {
            is_solid: byte & SOLID != 0,
            exits: Directions(byte & EXITS),
        })
    }

    /// The open sides of `cell`, and on squares its open diagonals if those count.
    #[inline]
    pub(crate) fn moves(&self, cell: CellId, diagonal: bool) -> Directions {
        if self.is_square() {
            self.moves_on_squares(cell, diagonal)
        } else {
            self.sides[cell.index()].exits
        }
    }

    /// The moves that leave a square. A diagonal needs both ways round its corner to be open.
    #[inline(always)]
    pub(super) fn moves_on_squares(&self, cell: CellId, diagonal: bool) -> Directions {
        let exits = Directions(self.cells[cell.index()] & EXITS);
        if !diagonal {
            return exits;
        }
        // A closed side reads the cell itself and masks it out, which needs no branch.
        let onward = |side: Direction| {
            let open = u32::from(exits.has(side)).wrapping_neg();
            self.cells[cell.0.wrapping_add(self.strides[side as usize] & open) as usize]
                & open as u8
        };
        // Each way round the four corners, as bits in the order north-east, north-west, south-east, south-west.
        let row_first = (onward(North) >> 2 & 0b0011) | (onward(South) & 0b1100);
        let spread = |exits: u8| (exits & 0b01) | (exits & 0b10) << 1;
        let column_first = spread(onward(East)) | spread(onward(West)) << 1;
        Directions(exits.0 | (row_first & column_first) << 4)
    }

    /// What walking `path` costs: each cell after the first, times √2 when entered diagonally.
    pub(crate) fn path_cost(&self, path: &[Cell]) -> f64 {
        if self.is_square() && !self.has_costs() && !self.has_links() {
            // Counting needs no branch, which the turns of a path would make hard to guess.
            let is_diagonal = |[from, to]: &&[Cell; 2]| (from.row != to.row) & (from.col != to.col);
            let diagonal = path.array_windows().filter(is_diagonal).count();
            let straight = path.len().saturating_sub(1) - diagonal;
            return straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2;
        }
        let mut straight = 0_u64;
        let mut diagonal = 0_u64;
        for pair in path.windows(2) {
            let is_in_line = pair[0].row == pair[1].row || pair[0].col == pair[1].col;
            let entered = self.size.id(pair[1]);
            let is_link = || self.link_between(self.size.id(pair[0]), entered).is_some();
            let cost = u64::from(self.cost(entered));
            if is_in_line || !self.is_square() || is_link() {
                straight += cost;
            } else {
                diagonal += cost;
            }
        }
        straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2
    }
}
