//! Where the goals lie, for a scan that does not look at the cells that it passes.

use crate::maze::{
    Cell,
    Direction::{self, East, South, West},
    Maze,
};

#[derive(Clone)]
pub(super) struct GoalLines {
    rows: Lines,
    /// With each goal's row and column swapped.
    columns: Lines,
}

#[derive(Clone)]
struct Lines {
    /// In reading order.
    goals: Vec<Cell>,
    /// The row of the first goal, and how many rows below it the last lies.
    first_row: u32,
    more_rows: u32,
}

impl GoalLines {
    pub fn of(maze: &Maze) -> Self {
        Self {
            rows: Lines::of(maze.goals().collect()),
            columns: Lines::of(maze.goals().map(Cell::transposed).collect()),
        }
    }

    /// False only if no goal lies in the cell's row or column.
    #[inline(always)]
    pub fn may_cross(&self, cell: Cell) -> bool {
        self.rows.spans(cell.row) | self.columns.spans(cell.col)
    }

    /// The moves to the nearest goal that lies straight ahead, walls or not.
    #[inline(never)]
    pub fn ahead(&self, cell: Cell, way: Direction) -> Option<u32> {
        match way {
            East | West => self.rows.ahead(cell, way == East),
            _ => self.columns.ahead(cell.transposed(), way == South),
        }
    }
}

impl Lines {
    fn of(mut goals: Vec<Cell>) -> Self {
        goals.sort_unstable();
        let first = goals.first().map_or(0, |goal| goal.row);
        let last = goals.last().map_or(0, |goal| goal.row);
        Self {
            goals,
            first_row: first,
            more_rows: last - first,
        }
    }

    #[inline(always)]
    fn spans(&self, row: u32) -> bool {
        row.wrapping_sub(self.first_row) <= self.more_rows
    }

    fn ahead(&self, cell: Cell, is_forwards: bool) -> Option<u32> {
        let (before, after) =
            (self.goals).split_at(self.goals.partition_point(|&goal| goal < cell));
        let goal = if is_forwards {
            after.first()
        } else {
            before.last()
        }?;
        (goal.row == cell.row).then(|| goal.col.abs_diff(cell.col))
    }
}
