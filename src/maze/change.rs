//! Building and changing a maze, which keeps each cell's cached exits true.

use super::{
    Arrival, Cell, CellId,
    Direction::{self, East, North, South, West},
    EXITS, GOAL, Marks, Maze, MazeError, Origin, SOLID, Sides, Size, WALL_EAST, WALL_SOUTH,
    grid::{Floors, Grid, Lattice, Point},
    link::Links,
    sightlines::CachedSightlines,
};

impl Maze {
    fn filled(size: Size, cells: Vec<u8>) -> Self {
        let stride = |direction: Direction| {
            (direction.down() * size.cols() as i32 + direction.right()) as u32
        };
        let strides = Direction::ALL.map(stride);
        Self {
            grid: Grid::Square,
            size,
            floors: Floors::ONE,
            cells,
            sides: Vec::new(),
            missing: Marks::default(),
            costs: Vec::new(),
            links: Links::default(),
            strides,
            start: CellId::FIRST,
            goals: Vec::new(),
            origin: Origin::Drawn,
            cached_sightlines: CachedSightlines::default(),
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

    /// The cells of a lattice that are not `missing`, with every thin wall standing and no goal yet.
    pub(crate) fn walled_in(lattice: Lattice, missing: &Marks) -> Self {
        let Lattice { grid, size, floors } = lattice;
        if lattice.is_rectangle() && missing.count() == 0 {
            return Self::walled(size);
        }
        let mut maze = Self::filled(size, vec![0; size.area()]);
        maze.grid = grid;
        maze.floors = floors;
        if grid != Grid::Square {
            maze.sides = vec![Sides::default(); size.area()];
        }
        maze.missing = Marks::new(size);
        let is_gone = |&id: &CellId| missing.has(id) || !lattice.contains(size.cell(id));
        for id in size.ids().filter(is_gone) {
            maze.missing.mark(id);
            maze.cells[id.index()] = SOLID;
        }
        for id in size.ids() {
            for side in maze.sides(id) {
                maze.store_wall(id, side, true);
            }
        }
        maze
    }

    /// Whole floors of squares with no walls and no goal yet.
    pub(crate) fn open_floors(lattice: Lattice) -> Self {
        if lattice.is_rectangle() {
            return Self::open(lattice.size);
        }
        Self::walled_in(lattice, &Marks::default()).cleared()
    }

    /// The same cells, with no walls, links or mud, and no goal yet.
    pub(crate) fn cleared(&self) -> Self {
        if self.is_rectangle() {
            return Self::open(self.size);
        }
        let mut maze = Self::walled_in(self.lattice(), &self.missing);
        for id in self.ids() {
            for side in self.sides(id) {
                maze.set_wall(id, side, false);
            }
        }
        maze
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

    /// Starts at the cell nearest to the top left, and ends at that nearest to the bottom right.
    pub(crate) fn corner_to_corner(mut self) -> Self {
        let remoteness = |&id: &CellId| self.size.cell(id).row + self.size.cell(id).col;
        let mut start = CellId::FIRST;
        let mut goal = self.size.last();
        if !self.is_rectangle() {
            start = self.ids().min_by_key(remoteness).unwrap_or(start);
            goal = self.ids().max_by_key(remoteness).unwrap_or(goal);
        }
        self.place_ends(start, vec![goal]);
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
        if self.is_missing(id) {
            Err(MazeError::NoCell(cell))
        } else if self.is_solid(id) {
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

    /// A maze made of the given rows and columns of `other`, in that order, with no goal yet.
    pub(crate) fn of_lines(other: &Self, rows: &[u32], cols: &[u32]) -> Result<Self, MazeError> {
        let size = Size::new(rows.len() as u64, cols.len() as u64)?;
        let mut maze = Self::open(size);
        for id in size.ids() {
            let cell = size.cell(id);
            let source = Cell::new(rows[cell.row as usize], cols[cell.col as usize]);
            let source = other.size.id(source);
            maze.set_solid(id, other.is_solid(source));
            if other.wall_east(source) && maze.sides(id).has(East) {
                maze.set_wall(id, East, true);
            }
            if other.wall_south(source) && maze.sides(id).has(South) {
                maze.set_wall(id, South, true);
            }
        }
        Ok(maze)
    }

    /// A copy for a picture, whose floors are arranged to fill `room`.
    pub(crate) fn arranged_for(&self, room: Point) -> Self {
        Self {
            floors: self.lattice().arranged_for(room).floors,
            ..self.clone()
        }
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

    /// The square that stores the thin wall on a `side` of `cell`, and its bit there.
    #[inline]
    fn wall_slot(&self, cell: CellId, side: Direction) -> (usize, u8) {
        let owner = cell.min(self.stride(cell, side));
        let is_horizontal = matches!(side, North | South);
        let bit = if is_horizontal { WALL_SOUTH } else { WALL_EAST };
        (owner.index(), bit)
    }

    #[inline]
    pub(crate) fn has_wall(&self, cell: CellId, side: Direction) -> bool {
        if !self.is_square() {
            return self.sides[cell.index()].walls.has(side);
        }
        let (owner, bit) = self.wall_slot(cell, side);
        self.cells[owner] & bit != 0
    }

    /// Removes a thin wall that stands between two open cells, and returns the cell behind it.
    #[inline(always)]
    pub(crate) fn carve(&mut self, cell: CellId, side: Direction) -> Arrival {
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
        if !self.is_square() {
            return self.set_wall_in_shape(cell, side, false);
        }
        self.cached_sightlines.forget();
        let next = self.stride(cell, side);
        let shift = 8 * (side as u32 % 4);
        let cells = self.cells.as_mut_slice();
        cells[cell.index()] ^= (NEAR >> shift) as u8;
        cells[next.index()] ^= (FAR >> shift) as u8;
        Arrival::by(side, next)
    }

    /// Raises or removes the thin wall on an inner `side` of `cell`.
    #[inline]
    pub(crate) fn set_wall(&mut self, cell: CellId, side: Direction, standing: bool) {
        if self.is_square() {
            self.store_wall(cell, side, standing);
            self.refresh_exit(cell, side);
        } else {
            self.set_wall_in_shape(cell, side, standing);
        }
    }

    /// Sets a wall's bit. A square shares the bit with its neighbour. Any other cell has its own.
    #[inline]
    fn store_wall(&mut self, cell: CellId, side: Direction, standing: bool) {
        if self.is_square() {
            let (owner, bit) = self.wall_slot(cell, side);
            self.set_bit(owner, bit, standing);
        } else {
            let sides = &mut self.sides[cell.index()];
            sides.walls = sides.walls.with(side, standing);
        }
    }

    #[cold]
    fn set_wall_in_shape(&mut self, cell: CellId, side: Direction, standing: bool) -> Arrival {
        let arrival = self.arrival(cell, side);
        let is_open = !(standing || self.is_solid(cell) || self.is_solid(arrival.cell()));
        let from_behind = arrival.way_back().map(|back| (arrival.cell(), back));
        for (cell, side) in from_behind.chain([(cell, side)]) {
            self.store_wall(cell, side, standing);
            let sides = &mut self.sides[cell.index()];
            sides.exits = sides.exits.with(side, is_open);
        }
        arrival
    }

    pub(crate) fn set_solid(&mut self, cell: CellId, solid: bool) {
        self.set_bit(cell.index(), SOLID, solid);
        for side in self.sides(cell) {
            if self.is_square() {
                self.refresh_exit(cell, side);
            } else {
                self.set_wall_in_shape(cell, side, self.has_wall(cell, side));
            }
        }
    }

    #[inline]
    fn refresh_exit(&mut self, cell: CellId, side: Direction) {
        self.cached_sightlines.forget();
        let next = self.stride(cell, side);
        let (owner, bit) = self.wall_slot(cell, side);
        let is_walled = self.cells[owner] & bit != 0;
        let open = !(is_walled | self.is_solid(cell) | self.is_solid(next));
        self.set_bit(cell.index(), side.bit(), open);
        self.set_bit(next.index(), side.opposite().bit(), open);
    }

    #[inline]
    fn set_bit(&mut self, index: usize, bit: u8, on: bool) {
        self.cells[index] = self.cells[index] & !bit | (bit * u8::from(on));
    }
}
