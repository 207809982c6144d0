//! Coordinates as students write them.

use std::fmt;

use crate::maze::{Cell, CellId, Direction, LinkKind, Maze};

/// A coordinate as a student wrote it, which may be off the grid on any side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WrittenCell {
    pub row: i64,
    pub col: i64,
    /// The floor, where no row of the maze stands for it. `row` then counts within that floor.
    pub off_floor: Option<i64>,
}

impl WrittenCell {
    pub(super) fn new(row: i64, col: i64) -> Self {
        Self {
            row,
            col,
            off_floor: None,
        }
    }

    pub(super) fn on_floor([floor, row, col]: [i64; 3], maze: &Maze) -> Self {
        let (floors, rows) = floors_and_rows(maze);
        if (0..floors).contains(&floor) && (0..rows).contains(&row) {
            return Self::new(floor * rows + row, col);
        }
        Self {
            row,
            col,
            off_floor: Some(floor),
        }
    }

    pub(super) fn floor_row_col(self, maze: &Maze) -> [i64; 3] {
        if let Some(floor) = self.off_floor {
            return [floor, self.row, self.col];
        }
        let (floors, rows) = floors_and_rows(maze);
        let floor = (self.row / rows).clamp(0, floors - 1);
        [floor, self.row - floor * rows, self.col]
    }

    pub(super) fn of(id: CellId, maze: &Maze) -> Self {
        maze.size().cell(id).into()
    }

    pub(super) fn on(self, maze: &Maze) -> Option<Cell> {
        if self.off_floor.is_some() {
            return None;
        }
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        maze.find(cell).map(|_| cell)
    }

    pub(super) fn id(self, maze: &Maze) -> Option<CellId> {
        self.on(maze).map(|cell| maze.size().id(cell))
    }

    pub(super) fn is_goal(self, maze: &Maze) -> bool {
        self.id(maze).is_some_and(|id| maze.is_goal(id))
    }

    /// The next square that way on the same floor, even if it is past the edge.
    pub(super) fn toward(self, direction: Direction, maze: &Maze) -> Self {
        let [floor, row, col] = self.floor_row_col(maze);
        let row = row.saturating_add(direction.down().into());
        let col = col.saturating_add(direction.right().into());
        if maze.lattice().has_floors() {
            Self::on_floor([floor, row, col], maze)
        } else {
            Self::new(row, col)
        }
    }

    /// The squares that a search may look at from here: eight round it, one above and one below.
    pub(super) fn surroundings(self, maze: &Maze) -> impl Iterator<Item = Self> {
        let [floor, row, col] = self.floor_row_col(maze);
        let floors = [floor.saturating_sub(1), floor.saturating_add(1)];
        let upright = floors.map(|floor| Self::on_floor([floor, row, col], maze));
        let round = Direction::ALL.map(|direction| self.toward(direction, maze));
        round.into_iter().chain(upright)
    }

    /// The link that can be taken from here to `next`.
    pub(super) fn link_to(self, next: Self, maze: &Maze) -> Option<LinkKind> {
        maze.link_between(self.id(maze)?, next.id(maze)?)
    }

    /// The single move to `next` through a side. On squares it may be a diagonal, or leave the grid.
    pub(super) fn side_to(self, next: Self, maze: &Maze) -> Option<Direction> {
        if !maze.is_square() {
            return maze.side_to(self.on(maze)?, next.on(maze)?);
        }
        Direction::ALL
            .into_iter()
            .find(|&direction| self.toward(direction, maze) == next)
    }

    pub(super) fn distance_to(self, other: Self) -> u64 {
        self.row
            .abs_diff(other.row)
            .saturating_add(self.col.abs_diff(other.col))
    }

    /// Whether the two share a side, walls or not, or a link joins them.
    pub(super) fn is_beside(self, other: Self, maze: &Maze) -> bool {
        if maze.is_plain() {
            return self.distance_to(other) == 1;
        }
        let link = self.link_to(other, maze).or(other.link_to(self, maze));
        link.is_some() || self.side_to(other, maze).is_some() && !self.is_diagonal_to(other, maze)
    }

    /// Whether the move to `next` cuts across a square's corner.
    pub(super) fn is_diagonal_to(self, next: Self, maze: &Maze) -> bool {
        maze.is_square()
            && self.side_to(next, maze).is_some_and(Direction::is_diagonal)
            && self.link_to(next, maze).is_none()
    }

    /// The edge of the maze that it lies beyond.
    pub(super) fn beyond(self, maze: &Maze) -> Option<Direction> {
        let size = maze.lattice().one_floor().size;
        let [_, row, col] = self.floor_row_col(maze);
        let is_past = [
            row < 0,
            row >= size.rows().into(),
            col >= size.cols().into(),
            col < 0,
        ];
        let edge = is_past.iter().position(|&is_past| is_past)?;
        Some(Direction::STRAIGHT[edge])
    }
}

/// The number of floors, and the rows of each.
fn floors_and_rows(maze: &Maze) -> (i64, i64) {
    let lattice = maze.lattice();
    let rows = lattice.one_floor().size.rows();
    (lattice.floors.count().into(), rows.into())
}

impl From<Cell> for WrittenCell {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row.into(), cell.col.into())
    }
}

impl fmt::Display for WrittenCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// How an answer's numbers may differ from ours without being wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notation {
    swapped: bool,
    from_one: bool,
    pub backwards: bool,
}

impl Notation {
    /// The plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, 4, 3, 5, 6, 7].into_iter().map(|bits| Self {
            backwards: bits & 1 != 0,
            swapped: bits & 2 != 0,
            from_one: bits & 4 != 0,
        })
    }

    pub fn forwards() -> impl Iterator<Item = Self> {
        Self::all().filter(|notation| !notation.backwards)
    }

    /// One cell, from the answer's numbers to ours.
    pub fn read(self, coordinate: WrittenCell) -> WrittenCell {
        self.shifted(coordinate, -1)
    }

    /// A list, from the answer's numbers and order to ours.
    pub fn translate(self, coordinates: &[WrittenCell]) -> Vec<WrittenCell> {
        let ours = |&coordinate: &WrittenCell| self.read(coordinate);
        if self.backwards {
            coordinates.iter().rev().map(ours).collect()
        } else {
            coordinates.iter().map(ours).collect()
        }
    }

    /// From our numbers to the answer's, so that a student reads what they printed.
    pub fn quote(self, coordinate: impl Into<WrittenCell>) -> WrittenCell {
        self.shifted(coordinate.into(), 1)
    }

    fn shifted(self, coordinate: WrittenCell, sign: i64) -> WrittenCell {
        let shift = sign * i64::from(self.from_one);
        let row = coordinate.row.saturating_add(shift);
        let col = coordinate.col.saturating_add(shift);
        let (row, col) = if self.swapped { (col, row) } else { (row, col) };
        WrittenCell {
            row,
            col,
            ..coordinate
        }
    }

    pub fn notes(self) -> impl Iterator<Item = String> {
        let notes = [
            (self.backwards, "given backwards, from the goal"),
            (self.swapped, "row and column are swapped"),
            (self.from_one, "counted from 1"),
        ];
        notes
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, note)| note.to_owned())
    }
}
