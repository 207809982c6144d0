//! Where each visited cell was reached from, which is all that a path needs.

use super::{Ending, Jump, Report, StepLog};
use crate::maze::{Arrival, Cell, CellId, Direction, Maze, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tracks {
    /// 0 for an unvisited cell, else one more than its arrival's move code.
    arrivals: Vec<u8>,
    /// In the order of the visits. A cell that was reached by a jump has no predecessor beside it.
    pub jumps: Vec<Jump>,
    /// The visits in order, if they are wanted.
    pub order: Option<Vec<CellId>>,
}

impl Tracks {
    pub fn new(size: Size) -> Self {
        Self {
            arrivals: vec![0; size.area()],
            jumps: Vec::new(),
            order: None,
        }
    }

    /// Takes in a step that was logged instead of tracked.
    pub fn follow(&mut self, log: &StepLog) {
        if let Some(jump) = log.jump {
            self.jumped(jump);
        }
        for &arrival in &log.visited {
            self.visited(arrival);
        }
        if let Some(cell) = log.revisited {
            self.revisited(cell);
        }
    }

    pub fn has_visited(&self, cell: CellId) -> bool {
        self.arrivals[cell.index()] != 0
    }

    /// The direction from `cell` back to its predecessor, if the two touch.
    #[inline]
    pub fn way_back(&self, cell: CellId) -> Option<Direction> {
        Direction::coded(self.arrivals[cell.index()].wrapping_sub(1)).map(Direction::opposite)
    }

    #[inline]
    pub fn predecessor(&self, maze: &Maze, cell: CellId) -> Option<CellId> {
        let code = self.arrivals[cell.index()].checked_sub(1)?;
        maze.came_from(Arrival::coded(code, cell))
    }

    /// `cell`, its predecessor, and so on to where its search began.
    pub fn back_from<'a>(
        &'a self,
        maze: &'a Maze,
        cell: CellId,
    ) -> impl Iterator<Item = CellId> + 'a {
        std::iter::successors(Some(cell), |&cell| self.predecessor(maze, cell))
    }

    pub fn path(&self, maze: &Maze, ending: Ending) -> Option<Vec<Cell>> {
        let Ending::Solved { last, bridge } = ending else {
            return None;
        };
        let mut path = if self.jumps.is_empty() {
            self.cells_back_from(maze, last)
        } else {
            self.cells_jumped_to(maze.size(), last)
        };
        path.reverse();
        if let Some(bridge) = bridge {
            path.extend(self.cells_back_from(maze, bridge));
        }
        Some(path)
    }

    /// The path of a search that jumps, backwards. Each jump left a cell that was visited earlier, so
    /// one pass over the jumps finds them all.
    fn cells_jumped_to(&self, size: Size, mut last: CellId) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(256);
        for jump in self.jumps.iter().rev() {
            if jump.to == last {
                cells.extend(jump.cells_backwards(size));
                last = jump.from();
            }
        }
        cells.push(size.cell(last));
        cells
    }

    /// The cells back to where the search began. On squares it follows the row and the column too,
    /// which saves a division for each cell.
    fn cells_back_from(&self, maze: &Maze, from: CellId) -> Vec<Cell> {
        if !maze.is_square() || maze.has_links() {
            let ids = self.back_from(maze, from);
            return ids.map(|id| maze.size().cell(id)).collect();
        }
        let mut id = from;
        let mut cell = maze.size().cell(from);
        let mut cells = Vec::with_capacity(256);
        cells.push(cell);
        while let Some(direction) = self.way_back(id) {
            id = maze.toward(id, direction);
            cell = cell.beside(direction);
            cells.push(cell);
        }
        cells
    }
}

impl Report for Tracks {
    #[inline]
    fn visited(&mut self, arrival: Arrival) {
        self.arrivals[arrival.cell().index()] = arrival.move_code() + 1;
        self.revisited(arrival.cell());
    }

    #[inline]
    fn jumped(&mut self, jump: Jump) {
        self.jumps.push(jump);
    }

    #[inline]
    fn revisited(&mut self, cell: CellId) {
        if let Some(order) = &mut self.order {
            order.push(cell);
        }
    }
}
