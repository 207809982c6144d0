//! All that a solver sees of a maze's shape: the moves that leave a cell, and where they lead.
//!
//! A run picks one of the two kinds before its loop begins, so squares pay nothing for other grids
//! or for links.

use std::ops::Deref;

use super::{Arrival, CellId, Direction, Directions, Maze, NeighbourOrder};

pub(crate) trait Topology: Copy + Deref<Target = Maze> {
    /// Whether it is known to be a grid of squares with no links.
    const IS_SQUARE: bool;

    /// The sides through which `cell` can be left.
    fn moves(self, cell: CellId, diagonal: bool) -> Directions;

    /// Where a move leads, which the caller knows to stay on the grid.
    fn arrival(self, from: CellId, side: Direction) -> Arrival;

    #[inline(always)]
    fn toward(self, cell: CellId, side: Direction) -> CellId {
        self.arrival(cell, side).cell()
    }

    /// The moves through `sides`, and then along each link of `cell` but one back to where `behind` came from.
    fn with_links(
        self,
        sides: impl Iterator<Item = Arrival>,
        cell: CellId,
        behind: Option<Arrival>,
    ) -> impl Iterator<Item = Arrival>;

    /// The cells one move from `cell`, in `neighbour_order`. Cells that a link leads to come last.
    #[inline]
    fn neighbours(
        self,
        cell: CellId,
        neighbour_order: NeighbourOrder,
    ) -> impl Iterator<Item = Arrival> {
        let moves = self.moves(cell, neighbour_order.diagonal);
        let sides = neighbour_order.arrange(moves);
        self.with_links(sides.map(move |side| self.arrival(cell, side)), cell, None)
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
        let beside = sides.map(move |side| self.arrival(cell, side));
        self.with_links(beside, cell, Some(arrival))
    }
}

/// A maze on any grid, with any links. Each move checks which grid it is.
impl Topology for &Maze {
    const IS_SQUARE: bool = false;

    #[inline]
    fn moves(self, cell: CellId, diagonal: bool) -> Directions {
        if self.is_pipe_entrance(cell) {
            return Directions::default();
        }
        Maze::moves(self, cell, diagonal)
    }

    #[inline]
    fn with_links(
        self,
        sides: impl Iterator<Item = Arrival>,
        cell: CellId,
        behind: Option<Arrival>,
    ) -> impl Iterator<Item = Arrival> {
        let is_onward = move |next: &Arrival| {
            behind.is_none_or(|behind| self.came_from(behind) != Some(next.cell()))
        };
        sides.chain(self.link_arrivals(cell).filter(is_onward))
    }

    #[inline]
    fn arrival(self, from: CellId, side: Direction) -> Arrival {
        Maze::arrival(self, from, side)
    }
}

/// A maze of squares with no links, where a move is an addition and a cell's exits are in its byte.
#[derive(Clone, Copy)]
pub(crate) struct Squares<'m>(&'m Maze);

impl<'m> Squares<'m> {
    pub fn of(maze: &'m Maze) -> Option<Self> {
        (maze.is_square() && !maze.has_links()).then_some(Self(maze))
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

    #[inline(always)]
    fn with_links(
        self,
        sides: impl Iterator<Item = Arrival>,
        _cell: CellId,
        _behind: Option<Arrival>,
    ) -> impl Iterator<Item = Arrival> {
        sides
    }
}
