//! How far a straight scan gets from any square, laid out so that it is read by words.
//!
//! A scan stops at a wall, and at a *corner*: a cell where a side opens that could not have been
//! reached as cheaply from the cell before. All this depends on the walls alone, so a maze works it
//! out once for all its searches.

use std::{fmt, sync::OnceLock};

use super::{
    Cell, CellId, Direction,
    Direction::{East, North, South, West},
    Directions, Marks, Maze, Size,
};

pub(crate) struct Sightlines {
    size: Size,
    /// For each cell, its diagonal moves, and the straight ways in which it has a corner in sight.
    outlooks: Vec<Directions>,
    /// For each straight direction, the cells that stop a scan, in the order in which it meets them.
    stops: [Marks; 4],
}

impl Sightlines {
    fn of(maze: &Maze) -> Self {
        let size = maze.size();
        let mut lines = Self {
            size,
            outlooks: vec![Directions::default(); size.area()],
            stops: std::array::from_fn(|_| Marks::new(size)),
        };
        let corners: [Directions; 256] = std::array::from_fn(|moves| {
            Directions::STRAIGHT.only(|way| !Directions(moves as u8).turns_from(way).is_empty())
        });
        // A cell sees what the next one that way sees, so that one must come first.
        for id in size.ids() {
            lines.note(maze, id, [North, West], &corners);
        }
        for id in size.ids().rev() {
            lines.note(maze, id, [South, East], &corners);
        }
        lines
    }

    /// Tells the cells behind `id` what they see through it, when they look these ways.
    #[inline(always)]
    fn note(&mut self, maze: &Maze, id: CellId, ways: [Direction; 2], corners: &[Directions; 256]) {
        let moves = maze.moves_on_squares(id, true);
        self.outlooks[id.index()].0 |= moves.without(Directions::STRAIGHT).0;
        let corners = corners[usize::from(moves.0)];
        for way in ways.into_iter().filter(|way| moves.has(way.opposite())) {
            if corners.has(way) || !moves.has(way) {
                let place = self.place(self.size.cell(id), way);
                self.stops[way as usize].mark(place);
            }
            let seen = (corners.0 | self.outlooks[id.index()].0) & way.bit();
            self.outlooks[maze.stride(id, way.opposite()).index()].0 |= seen;
        }
    }

    /// A cell's place in the order in which scans that go this way meet the cells.
    #[inline(always)]
    fn place(&self, cell: Cell, way: Direction) -> CellId {
        let forwards = match way {
            East | West => cell.row * self.size.cols() + cell.col,
            _ => cell.col * self.size.rows() + cell.row,
        };
        match way {
            East | South => CellId(forwards),
            _ => CellId(self.size.last().0 - forwards),
        }
    }

    #[inline(always)]
    pub fn diagonals(&self, cell: CellId) -> Directions {
        self.outlooks[cell.index()].without(Directions::STRAIGHT)
    }

    /// Whether a straight scan from `cell` stops at a corner, and not at a wall.
    #[inline(always)]
    pub fn sees_corner(&self, cell: CellId, way: Direction) -> bool {
        self.outlooks[cell.index()].has(way)
    }

    /// The moves that a straight scan makes from a cell that is open that way.
    #[inline(always)]
    pub fn reach(&self, cell: Cell, way: Direction) -> u32 {
        self.stops[way as usize % 4].distance_to_next(self.place(cell, way))
    }
}

/// A maze's sightlines, once a search has asked for them. They are no part of its value.
///
/// The box keeps the maze itself free of anything that can change behind a shared reference, which
/// would slow every solver's loop.
#[derive(Default)]
pub(super) struct Memo(Box<OnceLock<Sightlines>>);

impl Memo {
    #[inline]
    pub fn forget(&mut self) {
        if self.0.get_mut().is_some() {
            self.0.take();
        }
    }
}

impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Memo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Memo {}

impl fmt::Debug for Memo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

impl Maze {
    /// Only squares have them.
    #[inline]
    pub(crate) fn sightlines(&self) -> &Sightlines {
        self.memo.0.get_or_init(|| Sightlines::of(self))
    }
}
