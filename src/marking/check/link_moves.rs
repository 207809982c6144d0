//! The rules that tasks have for a portal or a staircase: must it be taken, and is that a move?

use std::collections::{HashSet, VecDeque};

use crate::maze::{Arrival, CellId, LinkKind, Maze, NeighbourOrder, Order, Topology};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LinkMoves {
    /// The rule of Mazescope's own solvers.
    #[default]
    Optional,
    Free,
    Forced,
    ForcedFree,
}

impl LinkMoves {
    pub const ALL: [Self; 4] = [Self::Optional, Self::Free, Self::Forced, Self::ForcedFree];

    pub fn name(self) -> &'static str {
        match self {
            Self::Optional => "optional",
            Self::Free => "free",
            Self::Forced => "forced",
            Self::ForcedFree => "forced-free",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Optional => "a link may be taken or passed, and counts as a move",
            Self::Free => "a link may be taken or passed, and counts as no move",
            Self::Forced => "a link must be taken when it is stepped on, and counts as a move",
            Self::ForcedFree => "a link must be taken when it is stepped on, and counts as no move",
        }
    }

    pub(super) fn is_free(self) -> bool {
        matches!(self, Self::Free | Self::ForcedFree)
    }

    pub(super) fn is_forced(self) -> bool {
        matches!(self, Self::Forced | Self::ForcedFree)
    }

    /// Whether going from one cell to the next counts as a move.
    pub(super) fn counts(self, maze: &Maze, from: CellId, to: CellId) -> bool {
        !self.is_free() || !is_ruled(maze, from, to)
    }

    /// The link that must be taken by whoever walks onto `cell`.
    pub(super) fn forced_link(self, maze: &Maze, cell: CellId) -> Option<LinkKind> {
        if !self.is_forced() {
            return None;
        }
        let mut onward = maze.open_neighbours(cell);
        maze.link_between(cell, onward.find(|&next| is_ruled(maze, cell, next))?)
    }

    /// The fewest moves to a goal. What costs no move goes to the front of the queue.
    pub(crate) fn fewest_moves(self, maze: &Maze, diagonal: bool) -> Option<usize> {
        let mut seen = HashSet::new();
        let mut waiting = VecDeque::from([(Arrival::root(maze.start_id()), 0)]);
        while let Some((arrival, moves)) = waiting.pop_front() {
            let cell = arrival.cell();
            if maze.is_goal(cell) {
                return Some(moves);
            }
            // A cell that is walked onto may lead elsewhere than one that a link leads to.
            if !seen.insert((cell, arrival.link())) {
                continue;
            }
            for next in self.onward(maze, arrival, diagonal) {
                if self.counts(maze, cell, next.cell()) {
                    waiting.push_back((next, moves + 1));
                } else {
                    waiting.push_front((next, moves));
                }
            }
        }
        None
    }

    fn onward(self, maze: &Maze, arrival: Arrival, diagonal: bool) -> Vec<Arrival> {
        let cell = arrival.cell();
        let order = NeighbourOrder::new(Order::default(), diagonal);
        if arrival.link().is_some() {
            return maze.neighbours_ahead(arrival, order).collect();
        }
        let mut onward = Vec::from_iter(maze.neighbours(cell, order));
        if arrival.direction().is_some() && self.forced_link(maze, cell).is_some() {
            onward.retain(|next| is_ruled(maze, cell, next.cell()));
        }
        onward
    }
}

/// Whether the rules are about the move between two cells. A tunnel is a passage like any other.
fn is_ruled(maze: &Maze, from: CellId, to: CellId) -> bool {
    let link = maze.link_between(from, to);
    link.is_some_and(|kind| kind != LinkKind::Tunnel)
}
