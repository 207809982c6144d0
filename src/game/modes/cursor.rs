//! Choosing by keyboard, in the modes that ask for a cell, a wall or an answer.

use bevy::prelude::Event;

use super::mode_plugin::ModeKey;
use crate::{
    Cell,
    game::model::{Action, Intent},
    maze::{Direction, grid::Lattice},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cursor {
    Move(Direction),
    /// Shift with an arrow.
    Flip(Direction),
    Confirm,
}

impl Cursor {
    /// The keys of a mode that asks for a cell.
    pub(super) fn on_cells(key: ModeKey) -> Option<Action> {
        let cursor = match key {
            ModeKey::Arrow(direction) | ModeKey::ShiftArrow(direction) => Self::Move(direction),
            ModeKey::Enter => Self::Confirm,
        };
        Some(cursor.into())
    }

    /// The keys of a mode that asks for walls.
    pub(super) fn on_walls(key: ModeKey) -> Option<Action> {
        match key {
            ModeKey::ShiftArrow(side) => Some(Self::Flip(side).into()),
            _ => Self::on_cells(key),
        }
    }

    /// The keys of a mode that offers a list. Left and Right still step through its run.
    pub(super) fn in_list(key: ModeKey) -> Option<Action> {
        match key {
            ModeKey::Arrow(Direction::East | Direction::West)
            | ModeKey::ShiftArrow(Direction::East | Direction::West) => None,
            _ => Self::on_cells(key),
        }
    }
}

impl Intent for Cursor {
    fn may_repeat(&self) -> bool {
        matches!(self, Self::Move(_))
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
