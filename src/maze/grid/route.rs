//! The line that a walk through cells is drawn as.

use super::{
    Grid, Lattice, Point, Segment,
    circle::{hub_of, radius_of},
};
use crate::maze::Cell;

/// In radians. A piece of an arc that turns no more than this passes for straight.
const FINEST_TURN: f64 = 0.13;

impl Lattice {
    /// The line from the first cell's centre to the last's, on one floor. On a circle it keeps to
    /// rings and spokes.
    pub fn route(self, cells: &[Cell]) -> Vec<Segment> {
        if self.grid == Grid::Circle {
            return self.route_by_rings(cells);
        }
        let line = |two: &[Cell]| Segment::straight(self.centre(two[0]), self.centre(two[1]));
        cells.windows(2).map(line).collect()
    }

    /// The route as points to be joined by straight lines.
    pub fn route_points(self, cells: &[Cell]) -> Vec<Point> {
        let mut points = Vec::from_iter(cells.first().map(|&cell| self.centre(cell)));
        for segment in self.route(cells) {
            let pieces = (segment.turn().abs() / FINEST_TURN).ceil() as u32;
            points.extend((1..pieces).map(|nth| segment.at(f64::from(nth) / f64::from(pieces))));
            points.push(segment.to);
        }
        points
    }

    fn route_by_rings(self, cells: &[Cell]) -> Vec<Segment> {
        let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else {
            return Vec::new();
        };
        let hub = self.floor_corner(self.floor_of(first)) + hub_of(self.one_floor().size);
        let along_ring = |from: Point, to: Point| {
            let hub = Some(hub);
            (from.distance(to) > 1e-6).then_some(Segment { from, to, hub })
        };
        let mut segments = Vec::new();
        let mut here = self.centre(first);
        for two in cells.windows(2) {
            let from = two[0];
            let to = two[1];
            let (leaves, enters) = match self.side_to(from, to) {
                Some(side) => {
                    let spoke = (self.edge(from, side).middle() - hub).normalize_or_zero();
                    let on_spoke =
                        |cell: Cell| hub + spoke * radius_of(self.within_floor(cell).row);
                    (on_spoke(from), on_spoke(to))
                }
                None => (self.centre(from), self.centre(to)),
            };
            segments.extend(along_ring(here, leaves));
            if leaves != enters {
                segments.push(Segment::straight(leaves, enters));
            }
            here = enters;
        }
        segments.extend(along_ring(here, self.centre(last)));
        segments
    }
}
