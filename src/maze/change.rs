//! Building and changing a maze, which keeps each cell's cached exits true.

use super::{
    Cell, CellId, Direction,
    Direction::{East, North, South, West},
    EXITS, GOAL, Maze, MazeError, Origin, SOLID, Size, WALL_EAST, WALL_SOUTH,
};

impl Maze {
    fn filled(size: Size, cells: Vec<u8>) -> Self {
        let stride = |direction: Direction| {
            (direction.down() * size.cols() as i32 + direction.right()) as u32
        };
        let strides = Direction::ALL.map(stride);
        Self {
            size,
            cells,
            costs: Vec::new(),
            strides,
            start: CellId::FIRST,
            goals: Vec::new(),
            origin: Origin::Drawn,
        }
    }

    /// A grid with no walls and no goal yet.
    pub(crate) fn open(size: Size) -> Self {
        Self::filled(size, vec![EXITS; size.area()]).trimmed_at_border()
    }

    /// A grid with every thin wall standing and no goal yet.
    pub(crate) fn walled(size: Size) -> Self {
        Self::filled(size, vec![WALL_EAST | WALL_SOUTH; size.area()]).trimmed_at_border()
    }

    /// A grid of solid cells with no goal yet.
    pub(crate) fn solid(size: Size) -> Self {
        Self::filled(size, vec![SOLID; size.area()])
    }

    fn trimmed_at_border(mut self) -> Self {
        let cols = self.size.cols() as usize;
        let area = self.size.area();
        for col in 0..cols {
            self.cells[col] &= !North.bit();
            self.cells[area - cols + col] &= !(South.bit() | WALL_SOUTH);
        }
        for row in self.cells.chunks_mut(cols) {
            row[0] &= !West.bit();
            row[cols - 1] &= !(East.bit() | WALL_EAST);
        }
        self
    }

    /// Starts at the top left and ends at the bottom right.
    pub(crate) fn corner_to_corner(mut self) -> Self {
        self.place_ends(CellId::FIRST, vec![self.size.last()]);
        self
    }

    /// Moves the start, unless `cell` is a wall or outside.
    pub fn set_start(&mut self, cell: Cell) -> Result<(), MazeError> {
        self.start = self.open_cell(cell)?;
        Ok(())
    }

    /// Makes `cell` the only goal, unless it is a wall or outside.
    pub fn set_goal(&mut self, cell: Cell) -> Result<(), MazeError> {
        let goal = self.open_cell(cell)?;
        self.place_ends(self.start, vec![goal]);
        Ok(())
    }

    pub(crate) fn open_cell(&self, cell: Cell) -> Result<CellId, MazeError> {
        let id = self.size.find(cell).ok_or(MazeError::Outside {
            cell,
            size: self.size,
        })?;
        if self.is_solid(id) {
            Err(MazeError::OnWall(cell))
        } else {
            Ok(id)
        }
    }

    pub(crate) fn place_ends(&mut self, start: CellId, mut goals: Vec<CellId>) {
        goals.sort_unstable();
        goals.dedup();
        for old in &self.goals {
            self.cells[old.index()] &= !GOAL;
        }
        for new in &goals {
            self.cells[new.index()] |= GOAL;
        }
        self.start = start;
        self.goals = goals;
    }

    /// The same rows and columns of another maze, in this order. It has no goal yet.
    pub(crate) fn of_lines(other: &Self, rows: &[u32], cols: &[u32]) -> Result<Self, MazeError> {
        let size = Size::new(rows.len() as u64, cols.len() as u64)?;
        let mut maze = Self::open(size);
        for id in size.ids() {
            let cell = size.cell(id);
            let source = Cell::new(rows[cell.row as usize], cols[cell.col as usize]);
            let source = other.size.id(source);
            maze.set_solid(id, other.is_solid(source));
            let walls = [
                (East, other.wall_east(source)),
                (South, other.wall_south(source)),
            ];
            for (side, stands) in walls {
                if stands && maze.sides(id).has(side) {
                    maze.set_wall(id, side, true);
                }
            }
        }
        Ok(maze)
    }

    pub(crate) fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    pub(crate) fn set_cost(&mut self, cell: CellId, cost: u8) {
        if self.costs.is_empty() && cost != 1 {
            self.costs = vec![1; self.size.area()];
        }
        if let Some(slot) = self.costs.get_mut(cell.index()) {
            *slot = cost;
        }
    }

    /// Forgets the costs if all are 1 again, so that equal mazes compare equal.
    pub(crate) fn drop_unit_costs(&mut self) {
        if self.costs.iter().all(|&cost| cost == 1) {
            self.costs = Vec::new();
        }
    }

    /// The cell that stores the thin wall on a `side` of `cell`, and its bit there.
    #[inline]
    fn wall_slot(&self, cell: CellId, side: Direction) -> (usize, u8) {
        let owner = cell.min(self.toward(cell, side));
        (
            owner.index(),
            if matches!(side, North | South) {
                WALL_SOUTH
            } else {
                WALL_EAST
            },
        )
    }

    pub(crate) fn has_wall(&self, cell: CellId, side: Direction) -> bool {
        let (owner, bit) = self.wall_slot(cell, side);
        self.cells[owner] & bit != 0
    }

    /// Removes a thin wall that stands between two open cells.
    #[inline]
    pub(crate) fn carve(&mut self, cell: CellId, side: Direction) {
        // Which bits flip, a byte for each of north, south, east and west.
        const NEAR: u32 = u32::from_le_bytes([
            North.bit(),
            South.bit() | WALL_SOUTH,
            East.bit() | WALL_EAST,
            West.bit(),
        ]);
        const FAR: u32 = u32::from_le_bytes([
            South.bit() | WALL_SOUTH,
            North.bit(),
            West.bit(),
            East.bit() | WALL_EAST,
        ]);
        debug_assert!(self.has_wall(cell, side));
        let next = self.toward(cell, side);
        let shift = 8 * (side as u32 % 4);
        let cells = self.cells.as_mut_slice();
        cells[cell.index()] ^= (NEAR >> shift) as u8;
        cells[next.index()] ^= (FAR >> shift) as u8;
    }

    /// Raises or removes the thin wall on an inner `side` of `cell`.
    #[inline]
    pub(crate) fn set_wall(&mut self, cell: CellId, side: Direction, standing: bool) {
        let (owner, bit) = self.wall_slot(cell, side);
        self.set_bit(owner, bit, standing);
        self.refresh_exit(cell, side);
    }

    pub(crate) fn set_solid(&mut self, cell: CellId, solid: bool) {
        self.set_bit(cell.index(), SOLID, solid);
        for side in self.sides(cell) {
            self.refresh_exit(cell, side);
        }
    }

    #[inline]
    fn refresh_exit(&mut self, cell: CellId, side: Direction) {
        let next = self.toward(cell, side);
        let open = !(self.has_wall(cell, side) | self.is_solid(cell) | self.is_solid(next));
        self.set_bit(cell.index(), side.bit(), open);
        self.set_bit(next.index(), side.opposite().bit(), open);
    }

    #[inline]
    fn set_bit(&mut self, index: usize, bit: u8, on: bool) {
        self.cells[index] = self.cells[index] & !bit | (bit * u8::from(on));
    }
}
