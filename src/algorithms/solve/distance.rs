//! Exact path lengths, and estimates of the length that is left.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use crate::maze::{
    Arrival, Cell, Direction, Maze, NeighbourOrder, Order, Topology,
    grid::{Grid, Lattice},
};

/// Lengths are whole numbers so that ties are exact. 47321 / 33461 is √2 to nine digits.
pub(super) const STRAIGHT: u64 = 33_461;
const DIAGONAL: u64 = 47_321;

/// The most that a key grows in one move: into the dearest cell, and away from the goal.
pub(super) const LARGEST_RISE: u64 = (9 + 1) * DIAGONAL;

/// The length of a move on squares. On other grids every move is [`STRAIGHT`].
#[inline(always)]
pub(super) fn length(direction: Direction) -> u64 {
    [STRAIGHT, DIAGONAL][usize::from(direction.is_diagonal())]
}

/// The length of any move. Only a square's diagonals are longer than [`STRAIGHT`].
#[inline(always)]
pub(super) fn length_of<T: Topology>(arrival: Arrival, maze: T) -> u64 {
    match arrival.direction() {
        Some(direction) if T::IS_SQUARE || maze.is_square() => length(direction),
        _ => STRAIGHT,
    }
}

/// A length in moves, with one decimal if it needs any.
pub(super) fn in_moves(length: u64) -> String {
    let decimals = usize::from(!length.is_multiple_of(STRAIGHT));
    format!("{:.decimals$}", length as f64 / STRAIGHT as f64)
}

/// A key as "cost + distance left = key".
pub(super) fn as_sum(key: u64, left: u64) -> String {
    let cost = in_moves(key - left);
    format!("{cost} + {} = {}", in_moves(left), in_moves(key))
}

/// A rectangle of cells, from its top left to its bottom right.
#[derive(Clone, Copy)]
struct GoalBox {
    first: Cell,
    last: Cell,
}

impl GoalBox {
    fn of(cell: Cell) -> Self {
        Self {
            first: cell,
            last: cell,
        }
    }
}

#[derive(Clone)]
enum Targets {
    /// There nearly always is just one goal.
    One(Cell),
    Several(Vec<GoalBox>),
    /// A link can be a short cut, so each cell's distance is measured beforehand.
    Measured(Arc<[u64]>),
}

/// The distance to the nearest goal if there were no walls. It never overestimates.
#[derive(Clone)]
pub(super) struct Estimate {
    lattice: Lattice,
    targets: Targets,
    /// The extra length for each cell along the shorter axis, on top of covering the longer one.
    sideways: u64,
}

impl Estimate {
    /// Past this many goals, the box around them stands in for them.
    const MAX_TARGETS: usize = 8;

    pub fn new(maze: &Maze, diagonal: bool) -> Self {
        let each = maze.goals().map(GoalBox::of);
        let around = |a: GoalBox, b: GoalBox| GoalBox {
            first: Cell::new(a.first.row.min(b.first.row), a.first.col.min(b.first.col)),
            last: Cell::new(a.last.row.max(b.last.row), a.last.col.max(b.last.col)),
        };
        let targets = match maze.goal_ids() {
            _ if maze.has_links() || maze.lattice().has_floors() => {
                Targets::Measured(distances_without_walls(maze, diagonal))
            }
            &[only] => Targets::One(maze.size().cell(only)),
            few if few.len() <= Self::MAX_TARGETS => Targets::Several(each.collect()),
            _ => Targets::Several(Vec::from_iter(each.reduce(around))),
        };
        Self {
            lattice: maze.lattice(),
            targets,
            sideways: if diagonal {
                DIAGONAL - STRAIGHT
            } else {
                STRAIGHT
            },
        }
    }

    #[inline(never)]
    pub fn from(&self, cell: Cell) -> u64 {
        match &self.targets {
            &Targets::One(goal) => self.to(GoalBox::of(goal), cell),
            Targets::Several(areas) => {
                let each = areas.iter().map(|&area| self.to(area, cell));
                each.min().unwrap_or(0)
            }
            Targets::Measured(distances) => distances[self.lattice.size.id(cell).index()],
        }
    }

    /// [`Self::from`] for squares, inlined for the usual single goal.
    #[inline(always)]
    pub fn on_squares(&self, cell: Cell) -> u64 {
        let Targets::One(goal) = self.targets else {
            return self.from(cell);
        };
        let rows = cell.row.abs_diff(goal.row);
        let cols = cell.col.abs_diff(goal.col);
        self.across(rows.into(), cols.into())
    }

    fn to(&self, GoalBox { first, last }: GoalBox, cell: Cell) -> u64 {
        let rows = gap(cell.row, first.row, last.row);
        let cols = gap(cell.col, first.col, last.col);
        match self.lattice.grid {
            Grid::Square => self.across(rows, cols),
            _ if first == last => STRAIGHT * u64::from(self.lattice.moves_between(cell, first)),
            // A move changes the row by one at most, and except on a circle the column too.
            Grid::Circle => STRAIGHT * rows,
            _ => STRAIGHT * rows.max(cols),
        }
    }

    #[inline(always)]
    fn across(&self, rows: u64, cols: u64) -> u64 {
        rows.max(cols) * STRAIGHT + rows.min(cols) * self.sideways
    }
}

impl Maze {
    /// A*'s estimate for each cell, in moves without diagonals.
    pub(crate) fn estimate_of_moves(&self) -> impl Fn(Cell) -> u32 + use<> {
        let estimate = Estimate::new(self, false);
        move |cell| (estimate.from(cell) / STRAIGHT) as u32
    }
}

/// Runs Dijkstra's search from the goals, through walls and both ways along every link. A cell that
/// it never reaches keeps 0, which overestimates nothing.
fn distances_without_walls(maze: &Maze, diagonal: bool) -> Arc<[u64]> {
    const UNREACHED: u64 = u64::MAX;
    let open = &maze.cleared();
    let order = NeighbourOrder::new(Order::default(), diagonal);
    let mut distances = vec![UNREACHED; maze.size().area()];
    let mut waiting = BinaryHeap::new();
    for &goal in maze.goal_ids() {
        distances[goal.index()] = 0;
        waiting.push(Reverse((0, goal)));
    }
    while let Some(Reverse((distance, cell))) = waiting.pop() {
        if distance > distances[cell.index()] {
            continue;
        }
        let beside = open.neighbours(cell, order);
        let on_foot = beside.map(|next| (next.cell(), length_of(next, open)));
        let by_link = maze.link_ends(cell).map(|end| (end.far, STRAIGHT));
        for (next, length) in on_foot.chain(by_link) {
            if distance + length < distances[next.index()] {
                distances[next.index()] = distance + length;
                waiting.push(Reverse((distance + length, next)));
            }
        }
    }
    let or_zero = |distance| if distance == UNREACHED { 0 } else { distance };
    distances.into_iter().map(or_zero).collect()
}

/// How far `at` lies outside a range.
#[inline(always)]
fn gap(at: u32, first: u32, last: u32) -> u64 {
    u64::from(first.saturating_sub(at) + at.saturating_sub(last))
}
