//! The way that a side faces on the plane.

use std::f64::consts::TAU;

use super::{Lattice, Point};
use crate::maze::{Cell, Direction, Directions};

/// An angle, rounded so that a few pictures of an arrow serve for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bearing(u8);

impl Bearing {
    const IN_A_TURN: f64 = 48.0;

    pub fn of(way: Point) -> Self {
        let steps = (way.to_angle() / TAU * Self::IN_A_TURN).round();
        Self(steps.rem_euclid(Self::IN_A_TURN) as u8)
    }

    /// The unit vector at this angle.
    pub fn way(self) -> Point {
        Point::from_angle(f64::from(self.0) / Self::IN_A_TURN * TAU)
    }
}

impl From<Direction> for Bearing {
    fn from(direction: Direction) -> Self {
        let way = Point::new(direction.right().into(), direction.down().into());
        Self::of(way)
    }
}

/// Which of the sides near an arrow's direction is meant, since four keys must reach six sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SidePreference {
    Nearest,
    SecondNearest,
}

impl Lattice {
    /// The unit vector straight out through one side, or through a square's corner.
    pub fn outward(self, cell: Cell, side: Direction) -> Point {
        if !self.sides(cell).contains(&side) {
            return Bearing::from(side).way();
        }
        let line = self.edge(cell, side).line;
        (line.from - line.to).perp().normalize()
    }

    /// Where an arrow takes a cursor, which passes through walls.
    pub fn cursor_moved(self, cell: Cell, arrow: Direction) -> Cell {
        let next = match self.side_for_arrow(cell, arrow) {
            Some(side) => self.edge(cell, side).beyond,
            // Past the tip of a triangle.
            None => cell.toward(arrow).filter(|&next| self.contains(next)),
        };
        next.or_else(|| self.on_next_floor(cell, arrow))
            .unwrap_or(cell)
    }

    /// Where a cursor comes in on another floor, when an arrow takes it past the edge of its own.
    fn on_next_floor(self, cell: Cell, arrow: Direction) -> Option<Cell> {
        let floor = self.floor_of(cell);
        let row = self.within_floor(cell).row;
        let next = match arrow {
            Direction::East => self.on_floor(floor + 1, Cell::new(row, 0)),
            Direction::West => {
                let last = Cell::new(row, self.width_of(row) - 1);
                self.on_floor(floor.checked_sub(1)?, last)
            }
            _ => cell
                .toward(arrow)
                .filter(|&next| self.floor_of(next) != floor)?,
        };
        self.contains(next).then_some(next)
    }

    /// Those of `sides` that lead roughly along `way`, the nearest to it first.
    pub fn sides_toward(self, cell: Cell, sides: Directions, way: Point) -> Vec<Direction> {
        // Rounded, so that sides which are equally near keep the solvers' order.
        let nearness =
            |side| (self.outward(cell, side).dot(way.normalize_or_zero()) * 100.0).round();
        let mut near: Vec<Direction> = sides.filter(|&side| nearness(side) >= 30.0).collect();
        near.sort_by(|&one, &other| nearness(other).total_cmp(&nearness(one)));
        near
    }
}
