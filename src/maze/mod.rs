//! The grid: cells, walls of both kinds, links, neighbours and costs.

mod build_sightlines;
mod cell;
mod census;
mod change;
mod costs_to_goal;
mod direction;
mod distances;
mod error;
mod farthest;
pub(crate) mod grid;
mod limit;
mod link;
mod links;
mod marks;
pub(crate) mod mask;
mod moves;
mod neighbours;
mod order;
mod parse;
mod rows;
mod sightlines;
mod topology;
mod walk_line;

pub use cell::{Cell, Size};
pub use error::MazeError;
pub use order::Order;
pub(crate) use {
    cell::{Arrival, CellId},
    census::Census,
    costs_to_goal::CostsToGoal,
    direction::{Direction, Directions},
    distances::Distances,
    farthest::farthest_apart,
    limit::Limit,
    link::{Link, LinkEnd, LinkKind, PortalLabel},
    links::LinkError,
    marks::Marks,
    order::NeighbourOrder,
    parse::by_name,
    sightlines::Sightlines,
    topology::{Squares, Topology},
    walk_line::{LineStyle, WalkLine},
};

use crate::maze::grid::{Floors, Grid, Lattice};

// A cell is one byte. A square's holds its walls too, and caches the moves that leave it.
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
    grid: Grid,
    size: Size,
    floors: Floors,
    cells: Vec<u8>,
    /// Empty on squares.
    sides: Vec<Sides>,
    /// The addresses that a mask or a circle leaves without a cell. They count as solid.
    missing: Marks,
    /// Empty while every cell costs 1.
    costs: Vec<u8>,
    links: link::Links,
    /// What each direction adds to a cell's id, wrapping.
    strides: [u32; 8],
    start: CellId,
    /// In reading order.
    goals: Vec<CellId>,
    origin: Origin,
    cached_sightlines: sightlines::CachedSightlines,
}

/// What does not fit in the byte of a cell that has up to six sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sides {
    exits: Directions,
    walls: Directions,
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
    /// A cell that can be entered.
    Open,
    /// A solid cell.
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
    /// The shape of its cells.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The rows and columns. A circle has as many columns as its last ring has cells, and floors
    /// lie one below another.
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
        let id = self.find(cell)?;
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

    #[inline]
    pub(crate) fn lattice(&self) -> Lattice {
        Lattice {
            grid: self.grid,
            size: self.size,
            floors: self.floors,
        }
    }

    #[inline]
    pub(crate) fn is_square(&self) -> bool {
        self.grid == Grid::Square
    }

    /// Whether its cells are one whole rectangle of squares.
    #[inline]
    pub(crate) fn is_rectangle(&self) -> bool {
        self.is_square() && self.missing.is_unused() && self.floors.count() == 1
    }

    /// Whether each floor is a whole rectangle of squares.
    pub(crate) fn has_whole_floors_of_squares(&self) -> bool {
        self.is_square() && self.missing.count() == 0
    }

    /// Whether it is a rectangle of squares with no links, as a grid of characters can hold.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.is_rectangle() && !self.has_links()
    }

    #[inline]
    pub(crate) fn is_missing(&self, cell: CellId) -> bool {
        self.missing.has(cell)
    }

    /// The id of a cell, or `None` outside the maze, its mask or its circle.
    pub(crate) fn find(&self, cell: Cell) -> Option<CellId> {
        self.size.find(cell).filter(|&id| !self.is_missing(id))
    }

    /// The cells that there are, open or solid, in reading order.
    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = CellId> + Clone {
        self.size.ids().filter(|&id| !self.is_missing(id))
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.size.area() - self.missing.count()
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

    /// Whether every open cell costs the same.
    pub(crate) fn has_even_costs(&self) -> bool {
        let mut costs = self.costs.iter().zip(&self.cells);
        costs.all(|(&cost, cell)| cell & SOLID != 0 || cost == self.cost(self.start))
    }

    /// Which kinds of wall it has. This reads every cell.
    pub(crate) fn wall_kinds(&self) -> WallKinds {
        let any_cell = self.cells.iter().fold(0, |bits, cell| bits | cell);
        let has_walls = |sides: &Sides| !sides.walls.is_empty();
        WallKinds {
            thin: any_cell & (WALL_EAST | WALL_SOUTH) != 0 || self.sides.iter().any(has_walls),
            solid: any_cell & SOLID != 0
                && (self.missing.is_unused() || self.ids().any(|id| self.is_solid(id))),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        let shape = size_of_val(self.sides.as_slice()) + self.missing.bytes();
        self.cells.len() + self.costs.len() + shape + self.links.bytes()
    }
}
