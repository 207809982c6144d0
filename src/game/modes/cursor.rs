//! Choosing by keyboard, in the modes that ask for a cell, a wall or an answer.

use bevy::prelude::Event;

use crate::{
    Cell,
    game::model::{Action, Intent},
    maze::{Direction, grid::Lattice},
};

/// A key to which a mode may give a meaning of its own. Most modes take it as an action.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeKey {
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
}

impl ModeKey {
    /// The keys of a mode that asks for a cell. Shift makes no difference.
    pub(super) fn on_cells(self) -> Option<Action> {
        match self {
            Self::ShiftArrow(direction) => Some(Self::Arrow(direction).into()),
            key => Some(key.into()),
        }
    }

    /// The keys of a mode that offers a list. Left and Right still step through its run.
    pub(super) fn in_list(self) -> Option<Action> {
        match self {
            Self::Arrow(Direction::East | Direction::West)
            | Self::ShiftArrow(Direction::East | Direction::West) => None,
            _ => self.on_cells(),
        }
    }
}

impl Intent for ModeKey {
    fn may_repeat(&self) -> bool {
        matches!(self, Self::Arrow(_))
    }
}

/// The cell that comes after `from` in an arrow's direction, wrapping at the end. Any one arrow
/// reaches them all, and their order in a container plays no part.
pub(super) fn next_among(
    cells: &[Cell],
    grid: Lattice,
    from: Cell,
    arrow: Direction,
) -> Option<Cell> {
    let rank = |cell: &Cell| rank_along(grid, *cell, arrow);
    let cells = cells.iter().copied();
    let ahead = cells.clone().filter(|cell| rank(cell) > rank(&from));
    ahead.min_by_key(rank).or(cells.min_by_key(rank))
}

fn rank_along(grid: Lattice, cell: Cell, arrow: Direction) -> [i64; 2] {
    let [x, y] = (grid.centre(cell) * 1000.0).round().as_i64vec2().to_array();
    match arrow {
        Direction::East => [x, y],
        Direction::West => [-x, -y],
        Direction::South => [y, x],
        _ => [-y, -x],
    }
}
