//! The links that a maze's file shows with a symbol, such as a portal's letter or a pipe's digit.
//!
//! A program may leave that symbol in its picture, and may take both ends of the link for one place.

use crate::maze::{CellId, LinkKind, Marks, Maze};

/// Whether stairs join every two open cells that lie one above the other, as in a maze of cubes.
/// To change floor is then a move like any other, and no symbol shows it.
pub(super) fn has_open_floors(maze: &Maze) -> bool {
    let lattice = maze.lattice();
    let ids_above = maze.size().ids().skip(lattice.one_floor().size.area());
    let mut pairs = maze.size().ids().zip(ids_above);
    let is_joined = |(below, above): (CellId, CellId)| {
        maze.is_solid(below) || maze.is_solid(above) || maze.link_between(below, above).is_some()
    };
    lattice.has_floors()
        && pairs.all(is_joined)
        && maze.links().all(|link| link.kind == LinkKind::Stairs)
}

/// The cells where a marked link can be entered.
pub(super) struct MarkedLinks(Marks);

impl MarkedLinks {
    pub fn of(maze: &Maze) -> Self {
        if !maze.has_links() || has_open_floors(maze) {
            return Self(Marks::default());
        }
        let mut entrances = Marks::new(maze.size());
        for link in maze.links().filter(|link| link.kind != LinkKind::Tunnel) {
            entrances.mark(link.from);
            if link.kind != LinkKind::Pipe {
                entrances.mark(link.to);
            }
        }
        Self(entrances)
    }

    pub fn is_empty(&self) -> bool {
        self.0.count() == 0
    }

    pub fn has(&self, cell: CellId) -> bool {
        self.0.has(cell)
    }

    /// The end of a link that a program passes over, if it goes from one cell to the other in one move.
    pub fn skipped_end(&self, maze: &Maze, from: CellId, to: CellId) -> Option<CellId> {
        if from == to || self.0.is_unused() || maze.can_move(from, to, false) {
            return None;
        }
        let is_marked_link = |one, other| self.has(one) && maze.link_between(one, other).is_some();
        maze.open_neighbours(from).find(|&between| {
            maze.can_move(between, to, false)
                && (is_marked_link(from, between) || is_marked_link(between, to))
        })
    }
}
