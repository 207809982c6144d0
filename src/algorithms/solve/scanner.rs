//! The scans of jump point search.
//!
//! Open ground has many shortest paths between two cells, which differ only in the order of their
//! moves. It is enough to find the one that makes its diagonal moves first, and that one needs a fresh
//! choice of direction only where it clears the corner of a wall. Such a cell is a *jump point*, and
//! so is a goal. Between two of them it runs diagonally and then straight.
//!
//! Without diagonals, moves north and south come first instead.

use super::{distance::length, goal_lines::GoalLines};
use crate::{
    algorithms::run::{Report, Scan},
    maze::{
        Arrival, Cell, CellId,
        Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West},
        Directions, Sightlines, Topology,
    },
};

/// A jump point that a scan has found.
#[derive(Clone, Copy)]
pub(super) struct JumpPoint {
    pub cell: Cell,
    pub last_move: Direction,
    /// The distance from where the scan set out.
    pub length: u64,
}

pub(super) struct Scanner<'a, T> {
    pub maze: T,
    pub lines: &'a Sightlines,
    pub goals: &'a GoalLines,
    pub diagonal: bool,
}

impl<T: Topology> Scanner<'_, T> {
    /// The ways worth scanning from a jump point: straight on, and round its corner.
    #[inline(always)]
    pub fn ways_on(&self, arrival: Arrival) -> Directions {
        let moves = self.moves(arrival.cell());
        let worthwhile = match arrival.direction() {
            Some(ahead) => moves.turns_from(ahead).with(ahead, moves.has(ahead)),
            None => moves,
        };
        if self.diagonal {
            worthwhile
        } else {
            worthwhile.without(self.lines.diagonals(arrival.cell()))
        }
    }

    /// Scans one way from `from`, and hands each jump point to `found`.
    #[inline(always)]
    pub fn sweep<R: Report>(
        &self,
        from: Cell,
        way: Direction,
        report: &mut R,
        mut found: impl FnMut(JumpPoint, &mut R),
    ) {
        // Each arm is compiled for its own direction, so that the scan never asks which it is.
        match way {
            North if !self.diagonal => self.fan(from, North, [East, West], report, found),
            South if !self.diagonal => self.fan(from, South, [East, West], report, found),
            NorthEast => self.fan(from, NorthEast, [North, East], report, found),
            NorthWest => self.fan(from, NorthWest, [North, West], report, found),
            SouthEast => self.fan(from, SouthEast, [South, East], report, found),
            SouthWest => self.fan(from, SouthWest, [South, West], report, found),
            _ => {
                if let Some(point) = self.straight(from, way, report) {
                    found(point, report);
                }
            }
        }
    }

    /// Goes one way a cell at a time, and scans two other ways from each.
    #[inline(always)]
    fn fan<R: Report>(
        &self,
        from: Cell,
        way: Direction,
        [one, other]: [Direction; 2],
        report: &mut R,
        mut found: impl FnMut(JumpPoint, &mut R),
    ) {
        let mut spine = Scan {
            from,
            way,
            length: 0,
            finds: false,
        };
        let mut cell = from;
        while self.moves(self.maze.size().id(cell)).has(way) {
            cell = cell.beside(way);
            spine.length += 1;
            spine.finds = self.maze.is_goal(self.maze.size().id(cell));
            if spine.finds {
                found(JumpPoint::ending(spine), report);
                break;
            }
            let along_spine = u64::from(spine.length) * length(way);
            if let Some(point) = self.straight(cell, one, report) {
                found(point.after(along_spine), report);
            }
            if let Some(point) = self.straight(cell, other, report) {
                found(point.after(along_spine), report);
            }
        }
        report.scanned(spine);
    }

    /// Goes along a row or a column to the first goal, corner or wall.
    #[inline(always)]
    fn straight<R: Report>(&self, from: Cell, way: Direction, report: &mut R) -> Option<JumpPoint> {
        let id = self.maze.size().id(from);
        let sees_corner = self.lines.sees_corner(id, way);
        let goal = self.goals.ahead(from, way);
        let is_worthwhile = sees_corner || goal.is_some() || R::WANTS_SCANS;
        if !is_worthwhile || !self.maze.moves(id, false).has(way) {
            return None;
        }
        let reach = self.lines.reach(from, way);
        let goal = goal.filter(|&moves| moves <= reach);
        let scan = Scan {
            from,
            way,
            length: goal.unwrap_or(reach),
            finds: sees_corner || goal.is_some(),
        };
        report.scanned(scan);
        scan.finds.then(|| JumpPoint::ending(scan))
    }

    /// A cell's moves, diagonals included. Those tell where the corners are even if they may not be taken.
    #[inline(always)]
    fn moves(&self, cell: CellId) -> Directions {
        self.maze.moves(cell, false).and(self.lines.diagonals(cell))
    }
}

impl JumpPoint {
    #[inline(always)]
    fn after(mut self, length: u64) -> Self {
        self.length += length;
        self
    }

    #[inline(always)]
    fn ending(scan: Scan) -> Self {
        Self {
            cell: scan.end(),
            last_move: scan.way,
            length: u64::from(scan.length) * length(scan.way),
        }
    }
}
