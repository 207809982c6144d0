//! Where the goals lie, for a scan that does not look at the cells that it passes.

use std::ops::RangeInclusive;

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
    /// No goal lies in any other row.
    span: RangeInclusive<u32>,
}

impl GoalLines {
    pub fn of(maze: &Maze) -> Self {
        Self {
            rows: Lines::of(maze.goals().collect()),
            columns: Lines::of(maze.goals().map(Cell::transposed).collect()),
        }
    }

    /// The moves to the nearest goal that lies straight ahead, walls or not.
    #[inline(always)]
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
            span: first..=last,
        }
    }

    #[inline(always)]
    fn ahead(&self, cell: Cell, is_forwards: bool) -> Option<u32> {
        if !self.span.contains(&cell.row) {
            return None;
        }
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
