//! The scans of jump point search.
//!
//! Open ground has many shortest paths between two cells, which differ only in the order of their
//! moves. It is enough to find the one that makes its diagonal moves first, and that one needs a fresh
//! choice of direction only where it clears the corner of a wall. Such a cell is a *jump point*, and
//! so is a goal. Between two of them it runs diagonally and then straight.
//!
//! Without diagonals, moves north and south come first instead.

use std::{array, sync::LazyLock};

use super::{distance::length, goal_lines::GoalLines};
use crate::{
    algorithms::run::{Report, Scan},
    maze::{
        Arrival, Cell, CellId,
        Direction::{self, East, North, South, West},
        Directions, Sightlines, Topology,
    },
};

/// For each straight way into a jump point and each set of its moves: the way straight on, and those
/// round its corner. Looking them up is many times quicker than working them out.
static WAYS_ON: LazyLock<[[Directions; 256]; 4]> = LazyLock::new(|| {
    let ways_on = |ahead, moves: Directions| moves.turns_from(ahead).with(ahead, moves.has(ahead));
    Direction::STRAIGHT.map(|ahead| array::from_fn(|moves| ways_on(ahead, Directions(moves as u8))))
});

/// For each direction, the two ways that a scan branches into if it fans out.
const BRANCHES: [Directions; 8] = [
    both(East, West),
    both(East, West),
    Directions(0),
    Directions(0),
    both(North, East),
    both(North, West),
    both(South, East),
    both(South, West),
];

const fn both(one: Direction, other: Direction) -> Directions {
    Directions(one.bit() | other.bit())
}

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
    pub fn ways_on<R: Report>(&self, from: Cell, arrival: Arrival) -> Directions {
        let moves = self.moves(arrival.cell());
        let ways = match arrival.direction() {
            Some(ahead) => WAYS_ON[ahead as usize % 4][usize::from(moves.0)],
            None => moves,
        };
        let promising = self.promising_ways::<R>(from, arrival.cell());
        Directions(ways.0 & (promising.0 | self.fans().0))
    }

    /// The ways in which a scan fans out.
    #[inline(always)]
    fn fans(&self) -> Directions {
        if self.diagonal {
            Directions(!Directions::STRAIGHT.0)
        } else {
            both(North, South)
        }
    }

    /// The straight ways in which a scan may find something, or all that are open if every scan is shown.
    #[inline(always)]
    fn promising_ways<R: Report>(&self, from: Cell, id: CellId) -> Directions {
        if R::WANTS_SCANS || self.goals.may_cross(from) {
            self.maze.moves(id, false)
        } else {
            self.lines.corners_in_sight(id)
        }
    }

    /// Scans one open way from `from`, and hands each jump point to `found`.
    #[inline(always)]
    pub fn sweep<R: Report>(
        &self,
        from: Cell,
        way: Direction,
        report: &mut R,
        mut found: impl FnMut(JumpPoint, &mut R),
    ) {
        if self.fans().has(way) {
            self.fan(from, way, report, found);
        } else if let Some(point) = self.straight(from, way, report) {
            found(point, report);
        }
    }

    /// Goes one way a cell at a time, and scans two other ways from each.
    #[inline(always)]
    fn fan<R: Report>(
        &self,
        from: Cell,
        way: Direction,
        report: &mut R,
        mut found: impl FnMut(JumpPoint, &mut R),
    ) {
        let mut spine = Scan {
            from,
            way,
            length: 0,
            finds: false,
        };
        let branches = BRANCHES[way as usize];
        let mut cell = from;
        let mut id = self.maze.size().id(from);
        loop {
            cell = cell.beside(way);
            id = self.maze.toward(id, way);
            spine.length += 1;
            spine.finds = self.maze.is_goal(id);
            if spine.finds {
                found(JumpPoint::ending(spine), report);
                break;
            }
            let along_spine = u64::from(spine.length) * length(way);
            let promising = self.promising_ways::<R>(cell, id);
            for branch in Directions(branches.0 & promising.0) {
                if let Some(point) = self.straight(cell, branch, report) {
                    found(point.after(along_spine), report);
                }
            }
            if !self.moves(id).has(way) {
                break;
            }
        }
        report.scanned(spine);
    }

    /// Goes along an open row or column to the first goal, corner or wall.
    #[inline(always)]
    fn straight<R: Report>(&self, from: Cell, way: Direction, report: &mut R) -> Option<JumpPoint> {
        let id = self.maze.size().id(from);
        let sees_corner = self.lines.corners_in_sight(id).has(way);
        let mut scan = Scan {
            from,
            way,
            length: self.lines.clear_run(from, way) + u32::from(sees_corner),
            finds: sees_corner,
        };
        if self.goals.may_cross(from)
            && let Some(moves) = self.goals.ahead(from, way)
            && moves <= scan.length
        {
            scan.length = moves;
            scan.finds = true;
        }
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
