//! The grid: cells, walls of both kinds, neighbours and costs.

mod cell;
mod census;
mod change;
mod direction;
mod distances;
mod error;
mod input;
mod marks;
mod order;

pub use cell::{Cell, Size};
pub use error::MazeError;
pub use order::Order;
pub(crate) use {
    cell::{Arrival, CellId},
    census::Census,
    direction::{Direction, Directions},
    distances::Distances,
    marks::Marks,
    order::Compass,
};

use Direction::{East, North, South, West};

// A cell is one byte. Its low four bits cache the straight moves that leave it.
const EXITS: u8 = 0x0f;
const SOLID: u8 = 0x10;
const GOAL: u8 = 0x20;
const WALL_EAST: u8 = 0x40;
const WALL_SOUTH: u8 = 0x80;

/// What entering a muddy cell costs.
pub(crate) const MUD_COST: u8 = 5;

/// A grid with a start and its goals. Walls are solid cells, thin walls between cells, or both.
///
/// ```
/// use mazescope::{Cell, Kind, Maze, MazeError};
///
/// let mut maze: Maze = "S.#\n..#\n#.E".parse()?;
/// assert_eq!(maze.space(Cell::new(0, 2)).map(|space| space.kind), Some(Kind::Wall));
///
/// let free: Vec<Cell> = maze.free_neighbours(Cell::new(1, 1)).collect();
/// assert_eq!(free, [Cell::new(0, 1), Cell::new(2, 1), Cell::new(1, 0)]);
///
/// maze.set_start(Cell::new(1, 0))?;
/// assert_eq!(maze.set_start(Cell::new(0, 2)), Err(MazeError::OnWall(Cell::new(0, 2))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    size: Size,
    cells: Vec<u8>,
    /// Empty while every cell costs 1.
    costs: Vec<u8>,
    /// What each direction adds to a cell's id, wrapping.
    strides: [u32; 8],
    start: CellId,
    /// In reading order.
    goals: Vec<CellId>,
    origin: Origin,
}

/// Where a maze's walls come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// A person or another program drew them, or has changed them.
    Drawn,
    /// One of the generators, given these options.
    Generated { options: String },
}

impl Origin {
    pub fn options(&self) -> Option<&str> {
        match self {
            Self::Drawn => None,
            Self::Generated { options } => Some(options),
        }
    }
}

/// Which kinds of wall a maze has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WallKinds {
    pub thin: bool,
    pub solid: bool,
}

impl WallKinds {
    pub fn is_only_solid(self) -> bool {
        self.solid && !self.thin
    }
}

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// It can be entered.
    Open,
    /// It is solid.
    Wall,
    /// A search begins here.
    Start,
    /// A search ends here. A start on a goal is a goal.
    Goal,
}

/// A cell and what is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Space {
    /// Its row.
    pub row: u32,
    /// Its column.
    pub col: u32,
    /// What it is.
    pub kind: Kind,
    /// What entering it costs.
    pub cost: u32,
}

impl Maze {
    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where a search begins.
    pub fn start(&self) -> Cell {
        self.size.cell(self.start)
    }

    /// Where a search may end, in reading order. Only a wall list with no way out has none.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.goals.iter().map(|&goal| self.size.cell(goal))
    }

    /// What is at `cell`, or `None` outside the maze.
    pub fn space(&self, cell: Cell) -> Option<Space> {
        let id = self.size.find(cell)?;
        let kind = if self.is_solid(id) {
            Kind::Wall
        } else if self.is_goal(id) {
            Kind::Goal
        } else if id == self.start {
            Kind::Start
        } else {
            Kind::Open
        };
        Some(Space {
            row: cell.row,
            col: cell.col,
            kind,
            cost: self.cost(id).into(),
        })
    }

    /// The cells one move from `cell`, in the order north, south, east, west.
    pub fn free_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let exits = self
            .size
            .find(cell)
            .map(|id| self.exits(id))
            .unwrap_or_default();
        exits.filter_map(move |direction| cell.toward(direction))
    }

    pub(crate) fn start_id(&self) -> CellId {
        self.start
    }

    pub(crate) fn goal_ids(&self) -> &[CellId] {
        &self.goals
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    #[inline]
    pub(crate) fn is_goal(&self, cell: CellId) -> bool {
        self.cells[cell.index()] & GOAL != 0
    }

    #[inline]
    pub(crate) fn is_solid(&self, cell: CellId) -> bool {
        self.cells[cell.index()] & SOLID != 0
    }

    #[inline]
    pub(crate) fn cost(&self, cell: CellId) -> u8 {
        self.costs.get(cell.index()).copied().unwrap_or(1)
    }

    pub(crate) fn has_costs(&self) -> bool {
        !self.costs.is_empty()
    }

    /// It looks at every cell.
    pub(crate) fn wall_kinds(&self) -> WallKinds {
        let any_cell = self.cells.iter().fold(0, |bits, cell| bits | cell);
        WallKinds {
            thin: any_cell & (WALL_EAST | WALL_SOUTH) != 0,
            solid: any_cell & SOLID != 0,
        }
    }

    /// Whether a thin wall stands between two neighbours.
    #[inline]
    pub(crate) fn has_wall_between(&self, one: CellId, other: CellId) -> bool {
        let first = one.min(other);
        if one.0.abs_diff(other.0) == self.size.cols() {
            self.wall_south(first)
        } else {
            self.wall_east(first)
        }
    }

    /// Whether a thin wall stands east of `cell`. The border is not one.
    #[inline]
    pub(crate) fn wall_east(&self, cell: CellId) -> bool {
        self.cells[cell.index()] & WALL_EAST != 0
    }

    /// Whether a thin wall stands south of `cell`. The border is not one.
    #[inline]
    pub(crate) fn wall_south(&self, cell: CellId) -> bool {
        self.cells[cell.index()] & WALL_SOUTH != 0
    }

    /// The next cell that way, which the caller knows to be on the grid.
    #[inline]
    pub(crate) fn toward(&self, cell: CellId, direction: Direction) -> CellId {
        CellId(cell.0.wrapping_add(self.strides[direction as usize]))
    }

    #[inline]
    pub(crate) fn arrival(&self, from: CellId, direction: Direction) -> Arrival {
        Arrival::by(direction, self.toward(from, direction))
    }

    /// The straight directions that stay on the grid, walls or not.
    #[inline]
    pub(crate) fn sides(&self, cell: CellId) -> Directions {
        let Cell { row, col } = self.size.cell(cell);
        let inside = [
            row > 0,
            row + 1 < self.size.rows(),
            col + 1 < self.size.cols(),
            col > 0,
        ];
        Directions(
            Direction::STRAIGHT
                .iter()
                .zip(inside)
                .fold(0, |set, (side, inside)| {
                    set | (side.bit() * u8::from(inside))
                }),
        )
    }

    /// The sides of `cell` whose neighbour is not in `marks`, walls or not.
    #[inline]
    pub(crate) fn unmarked_sides(&self, cell: CellId, marks: &Marks) -> Directions {
        let marked = Direction::STRAIGHT.iter().fold(0, |set, &side| {
            set | (side.bit() * u8::from(marks.has(self.toward(cell, side))))
        });
        self.sides(cell).without(Directions(marked))
    }

    pub(crate) fn marked_sides(&self, cell: CellId, marks: &Marks) -> Directions {
        self.sides(cell).without(self.unmarked_sides(cell, marks))
    }

    /// The straight moves that leave `cell`.
    #[inline]
    pub(crate) fn exits(&self, cell: CellId) -> Directions {
        Directions(self.cells[cell.index()] & EXITS)
    }

    /// All the moves that leave `cell`. A diagonal needs both ways round its corner to be open.
    #[inline(always)]
    pub(crate) fn moves(&self, cell: CellId, diagonal: bool) -> Directions {
        let exits = self.exits(cell);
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

    /// The cells one move on from where `arrival` leads, in the compass's order. The cell that it
    /// came from is left out.
    #[inline(always)]
    pub(crate) fn neighbours_ahead(
        &self,
        arrival: Arrival,
        compass: Compass,
    ) -> impl Iterator<Item = Arrival> + '_ {
        let cell = arrival.cell();
        let ahead = self
            .moves(cell, compass.diagonal)
            .without(arrival.way_back());
        compass
            .arrange(ahead)
            .map(move |direction| self.arrival(cell, direction))
    }

    /// The cells one move from `cell`, in the compass's order.
    #[inline]
    pub(crate) fn neighbours(
        &self,
        cell: CellId,
        compass: Compass,
    ) -> impl Iterator<Item = Arrival> + '_ {
        compass
            .arrange(self.moves(cell, compass.diagonal))
            .map(move |direction| self.arrival(cell, direction))
    }

    /// What walking `path` costs: each cell after the first, times √2 when entered diagonally.
    pub(crate) fn path_cost(&self, path: &[Cell]) -> f64 {
        let mut straight = 0_u64;
        let mut diagonal = 0_u64;
        for pair in path.windows(2) {
            let is_straight = pair[0].row == pair[1].row || pair[0].col == pair[1].col;
            let cost = u64::from(self.cost(self.size.id(pair[1])));
            if is_straight {
                straight += cost;
            } else {
                diagonal += cost;
            }
        }
        straight as f64 + diagonal as f64 * std::f64::consts::SQRT_2
    }

    pub(crate) fn bytes(&self) -> usize {
        self.cells.len() + self.costs.len()
    }
}
