//! A grid of one size: its addresses, their neighbours, and their places on the plane.

use std::{fmt, ops::Range};

use super::{
    Area, Crossing, Grid, Point, Segment,
    circle::{Rings, places_in},
    hex::Hexagons,
    square::SquareTiling,
    tiling::{Stretch, Tiling},
    triangle::Triangles,
};
use crate::{
    maze::{Cell, Direction, Size},
    support::words::counted,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lattice {
    pub grid: Grid,
    /// Of all the floors together. A circle's columns are those of its last ring, and the rings
    /// inside leave some unused.
    pub size: Size,
    pub floors: Floors,
}

/// How many floors a lattice has, and how they are arranged on the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Floors {
    pub(super) count: u8,
    /// The floors that stand side by side. Any more go on a new line below them.
    pub(super) a_line: u8,
}

impl Floors {
    pub const ONE: Self = Self {
        count: 1,
        a_line: 1,
    };
    pub const MOST: u8 = 99;

    #[inline]
    pub fn count(self) -> u32 {
        self.count.into()
    }
}

/// One side of a cell, where a wall may stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub cell: Cell,
    pub side: Direction,
    /// The cell on its other side. The border has none.
    pub beyond: Option<Cell>,
    pub line: Segment,
}

impl Edge {
    pub fn middle(self) -> Point {
        self.line.middle()
    }

    /// The two cells that it parts, from the earlier one's side only, so that a walk over every
    /// cell's edges meets each pair once.
    pub fn parted_cells(self) -> Option<[Cell; 2]> {
        let beyond = self.beyond.filter(|&beyond| self.cell < beyond)?;
        Some([self.cell, beyond])
    }
}

impl Lattice {
    /// The limits of any maze but a plain rectangle of squares.
    pub(super) const MOST_CELLS: usize = 2048 * 2048;
    const MOST_RINGS: u32 = 1000;

    pub fn squares(size: Size) -> Self {
        Self::new(Grid::Square, size)
    }

    /// The lattice nearest to `size` that the grid allows. A circle's rings are its rows.
    pub fn new(grid: Grid, size: Size) -> Self {
        let (rows, cols) = match grid {
            Grid::Circle => {
                let rings = size.rows().min(Self::MOST_RINGS);
                (rings, places_in(rings - 1))
            }
            // A single column of triangles falls apart into pairs.
            Grid::Triangle if size.rows() > 2 => (size.rows(), size.cols().max(2)),
            _ => (size.rows(), size.cols()),
        };
        let size = Size::new(rows.into(), cols.into()).unwrap_or(size);
        Self {
            grid,
            size,
            floors: Floors::ONE,
        }
    }

    /// Refuses a size that is too large for anything but a plain rectangle of squares.
    pub fn check_area(size: Size) -> Result<(), String> {
        if size.area() > Self::MOST_CELLS {
            return Err(format!(
                "{size} is past the limit of 2048x2048 (4,194,304 cells) for hexagons, triangles, masks and links"
            ));
        }
        Ok(())
    }

    /// Refuses a size that a user gives for a mask, or for a grid other than the square.
    pub fn checked(grid: Grid, size: Size) -> Result<Self, String> {
        let lattice = Self::new(grid, size);
        match grid {
            Grid::Circle if size.rows() > Self::MOST_RINGS => Err(format!(
                "{} rings are past a circle's limit of {}",
                size.rows(),
                Self::MOST_RINGS
            )),
            Grid::Circle if ![size.rows(), lattice.size.cols()].contains(&size.cols()) => {
                Err("a circle's size is one number, its rings".to_owned())
            }
            Grid::Circle => Ok(lattice),

            _ if lattice.size != size => {
                Err("triangles need two columns to join more than two rows".to_owned())
            }
            _ => Self::check_area(size).map(|()| lattice),
        }
    }

    /// The lattice that reaches about as far as `extent`. A circle gets about the same area.
    pub fn covering(grid: Grid, extent: Point) -> Self {
        let lines = Self::new(grid, Size::DEFAULT)
            .tiling()
            .lines_to_cover(extent);
        let [rows, cols] = lines.map(|lines| lines.round().max(1.0) as u64);
        Self::new(grid, Size::new(rows, cols).unwrap_or(Size::DEFAULT))
    }

    /// About as much of the plane, in cells of another shape.
    pub fn with_grid(self, grid: Grid) -> Self {
        let extent = match (self.grid, grid) {
            _ if self.grid == grid => return self,
            // A rectangle of the circle's area, as wide as a screen suits.
            (Grid::Circle, _) => self.extent() * Point::new(1.05, 0.75),
            _ => self.extent(),
        };
        Self::covering(grid, extent)
    }

    #[inline]
    fn tiling(self) -> &'static dyn Tiling {
        match self.grid {
            Grid::Square => &SquareTiling,
            Grid::Hex => &Hexagons,
            Grid::Triangle => &Triangles,
            Grid::Circle => &Rings,
        }
    }

    pub fn is_square(self) -> bool {
        self.grid == Grid::Square
    }

    /// Whether it is one floor of squares.
    pub fn is_rectangle(self) -> bool {
        self.is_square() && !self.has_floors()
    }

    /// The cells in one row.
    pub fn width_of(self, row: u32) -> u32 {
        match self.grid {
            Grid::Circle => places_in(self.within_floor(Cell::new(row, 0)).row),
            _ => self.size.cols(),
        }
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.size.rows() && cell.col < self.width_of(cell.row)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row_of = move |row| (0..self.width_of(row)).map(move |col| Cell::new(row, col));
        (0..self.size.rows()).flat_map(row_of)
    }

    /// A cell's sides, clockwise, including those on the border.
    #[inline]
    pub fn sides(self, cell: Cell) -> &'static [Direction] {
        self.tiling().sides(self.within_floor(cell))
    }

    /// The sides that no neighbour counts as its own too. There are three at most.
    pub fn own_sides(self, cell: Cell) -> &'static [Direction] {
        self.tiling().own_sides(self.within_floor(cell))
    }

    /// Where one of a cell's sides leads, or `None` past the border.
    #[inline]
    pub fn across(self, cell: Cell, side: Direction) -> Option<Crossing> {
        let mut crossing = self.tiling().across(self.within_floor(cell), side)?;
        if !self.one_floor().contains(crossing.cell) {
            return None;
        }
        crossing.cell = self.on_floor(self.floor_of(cell), crossing.cell);
        Some(crossing)
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let sides = self.sides(cell).iter();
        sides.filter_map(move |&side| Some(self.across(cell, side)?.cell))
    }

    /// The side that two cells share, if they do.
    pub fn side_to(self, cell: Cell, next: Cell) -> Option<Direction> {
        let leads_there = |side| self.across(cell, side).is_some_and(|it| it.cell == next);
        self.sides(cell).iter().copied().find(|&it| leads_there(it))
    }

    /// The fewest moves between two cells of one floor, if there are no walls.
    pub fn moves_between(self, one: Cell, other: Cell) -> u32 {
        self.tiling()
            .moves_between(self.within_floor(one), self.within_floor(other))
    }

    pub fn side_name(self, cell: Cell, side: Direction) -> &'static str {
        self.tiling().side_name(self.within_floor(cell), side)
    }

    /// The side that an arrow key stands for. A triangle lacks one of the four.
    pub fn side_for_arrow(self, cell: Cell, arrow: Direction) -> Option<Direction> {
        let side = self.tiling().side_for_arrow(self.within_floor(cell), arrow);
        self.sides(cell).contains(&side).then_some(side)
    }

    /// The far corner of the whole maze, whose near corner is at zero.
    pub fn extent(self) -> Point {
        if self.has_floors() {
            return self.extent_of_floors();
        }
        self.tiling().extent(self.size)
    }

    pub fn centre(self, cell: Cell) -> Point {
        let within = self
            .tiling()
            .centre(self.one_floor().size, self.within_floor(cell));
        self.floor_corner(self.floor_of(cell)) + within
    }

    /// How far down a row's number belongs. The centres of its triangles go up and down.
    pub fn row_middle(self, row: u32) -> f64 {
        let height = |col| self.centre(Cell::new(row, col)).y;
        height(0).midpoint(height(1))
    }

    pub fn edge(self, cell: Cell, side: Direction) -> Edge {
        let line = self
            .tiling()
            .line(self.one_floor().size, self.within_floor(cell), side);
        Edge {
            cell,
            side,
            beyond: self.across(cell, side).map(|crossing| crossing.cell),
            line: line.placed(1.0, self.floor_corner(self.floor_of(cell))),
        }
    }

    /// A cell's edges, clockwise, each beginning where the one before ends.
    pub fn edges(self, cell: Cell) -> impl Iterator<Item = Edge> {
        let sides = self.sides(cell).iter();
        sides.map(move |&side| self.edge(cell, side))
    }

    /// The nearest edge that `counts` accepts, among those of the cell under `point`.
    pub fn nearest_edge(self, point: Point, counts: impl Fn(Edge) -> bool) -> Option<Edge> {
        let distance = |edge: &Edge| edge.line.distance_to(point);
        let edges = self
            .edges(self.cell_at(point)?)
            .filter(|&edge| counts(edge));
        edges.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    #[inline]
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        if self.has_floors() {
            let floor = self.floor_at(point)?;
            let within = self.one_floor().cell_at(point - self.floor_corner(floor))?;
            return Some(self.on_floor(floor, within));
        }
        let cell = self.tiling().cell_at(self.size, point)?;
        (self.contains(cell) && point.is_finite()).then_some(cell)
    }

    /// The cells that have any part in `area`, and perhaps some beside those, in reading order.
    pub fn cells_in(self, area: Area) -> impl Iterator<Item = Cell> {
        let stretches = self.stretches_in(area).into_iter();
        stretches.flat_map(|it| it.cols.map(move |col| Cell::new(it.row, col)))
    }

    fn stretches_in(self, area: Area) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        for floor in 0..self.floors.count() {
            let within = area.moved(-self.floor_corner(floor));
            let first_row = self.rows_of_floor(floor).start;
            for mut stretch in self.tiling().stretches_in(self.one_floor().size, within) {
                stretch.row += first_row;
                stretches.push(stretch);
            }
        }
        stretches
    }

    pub fn count_in(self, area: Area) -> usize {
        if self.is_rectangle() {
            let [rows, cols] = self.lines_in(area);
            return rows.len() * cols.len();
        }
        let stretches = self.stretches_in(area);
        stretches.iter().map(|stretch| stretch.cols.len()).sum()
    }

    /// The rows, and the columns, that have any part in `area`. It is for one floor, and not a circle.
    pub fn lines_in(self, area: Area) -> [Range<u32>; 2] {
        let first = self.tiling().lines_to_cover(area.min);
        let beyond = self.tiling().lines_to_cover(area.max);
        let counts = [self.size.rows(), self.size.cols()];
        let slack = u32::from(self.grid != Grid::Square);
        [0, 1].map(|axis| {
            let beyond = (beyond[axis].ceil() as u32).saturating_add(slack);
            first[axis] as u32..beyond.min(counts[axis])
        })
    }
}

/// "8x12", "8x12 hexagons", "5 rings" or "3 floors of 8x12".
impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_floors() {
            return write!(f, "{} floors of {}", self.floors.count(), self.one_floor());
        }
        match self.grid {
            Grid::Square => write!(f, "{}", self.size),
            Grid::Circle => f.write_str(&counted(self.size.rows() as usize, "ring")),
            grid => write!(f, "{} {}", self.size, grid.title().to_lowercase()),
        }
    }
}
