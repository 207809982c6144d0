//! All that a solver sees of a maze's shape: the moves that leave a cell, and where they lead.
//!
//! A run picks one of the two kinds before its loop begins, so squares pay nothing for other grids.

use std::ops::Deref;

use super::{Arrival, CellId, Direction, Directions, Maze, NeighbourOrder};

pub(crate) trait Topology: Copy + Deref<Target = Maze> {
    /// Whether its grid is known to be the square one.
    const IS_SQUARE: bool;

    /// All the moves that leave `cell`.
    fn moves(self, cell: CellId, diagonal: bool) -> Directions;

    /// Where a move leads, which the caller knows to stay on the grid.
    fn arrival(self, from: CellId, side: Direction) -> Arrival;

    #[inline(always)]
    fn toward(self, cell: CellId, side: Direction) -> CellId {
        self.arrival(cell, side).cell()
    }

    /// The cells one move from `cell`, in `neighbour_order`.
    #[inline]
    fn neighbours(
        self,
        cell: CellId,
        neighbour_order: NeighbourOrder,
    ) -> impl Iterator<Item = Arrival> {
        let moves = self.moves(cell, neighbour_order.diagonal);
        let sides = neighbour_order.arrange(moves);
        sides.map(move |side| self.arrival(cell, side))
    }

    /// The neighbours of the cell that `arrival` leads to, without the one that it came from.
    #[inline(always)]
    fn neighbours_ahead(
        self,
        arrival: Arrival,
        neighbour_order: NeighbourOrder,
    ) -> impl Iterator<Item = Arrival> {
        let cell = arrival.cell();
        let moves = self.moves(cell, neighbour_order.diagonal);
        let sides = neighbour_order.arrange(moves.without(arrival.way_back()));
        sides.map(move |side| self.arrival(cell, side))
    }
}

/// A maze on any grid. Each move checks which grid it is.
impl Topology for &Maze {
    const IS_SQUARE: bool = false;

    #[inline]
    fn moves(self, cell: CellId, diagonal: bool) -> Directions {
        Maze::moves(self, cell, diagonal)
    }

    #[inline]
    fn arrival(self, from: CellId, side: Direction) -> Arrival {
        Maze::arrival(self, from, side)
    }
}

/// A maze of squares, where a move is an addition and a cell's exits are in its byte.
#[derive(Clone, Copy)]
pub(crate) struct Squares<'m>(&'m Maze);

impl<'m> Squares<'m> {
    pub fn of(maze: &'m Maze) -> Option<Self> {
        maze.is_square().then_some(Self(maze))
    }
}

impl Deref for Squares<'_> {
    type Target = Maze;

    #[inline(always)]
    fn deref(&self) -> &Maze {
        self.0
    }
}

impl Topology for Squares<'_> {
    const IS_SQUARE: bool = true;

    #[inline(always)]
    fn moves(self, cell: CellId, diagonal: bool) -> Directions {
        self.0.moves_on_squares(cell, diagonal)
    }

    #[inline(always)]
    fn arrival(self, from: CellId, side: Direction) -> Arrival {
        Arrival::by(side, self.toward(from, side))
    }

    #[inline(always)]
    fn toward(self, cell: CellId, side: Direction) -> CellId {
        self.0.stride(cell, side)
    }
}
