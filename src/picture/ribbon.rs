//! A woven maze is drawn as ribbons with gaps between them, so that one can pass under another.

use super::{ColouredFigure, Figure, Rgb};
use crate::maze::{
    CellId, Direction, Directions, Maze,
    grid::{Bearing, Point, Segment},
};

/// The gap on each side of a ribbon, as a share of a cell.
const INSET: f64 = 0.14;
/// A shadow is made of this many see-through bands, which all begin at the bridge.
const SHADOW_BANDS: u32 = 10;
/// In cells.
const SHADOW_LENGTH: f64 = 0.4;

/// A ribbon has this much of the walls' colour, so that it differs from the gaps beside it.
pub(crate) const RIBBON_TINT: f32 = 0.08;

/// The piece of ribbon in one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ribbon {
    pub exits: Directions,
    /// The sides where it goes down into a tunnel.
    pub tunnels: Directions,
    /// On a bridge, the sides where another ribbon passes under it.
    pub bridged: Directions,
}

impl Ribbon {
    pub fn of(maze: &Maze, cell: CellId) -> Self {
        Self {
            exits: maze.exits(cell),
            tunnels: maze.tunnel_sides(cell),
            bridged: maze.bridged_sides(cell),
        }
    }
}

/// The sizes of ribbons on a page, in its units.
#[derive(Clone, Copy)]
pub(crate) struct RibbonSizes {
    pub pitch: f64,
    /// The width of the line along each edge.
    pub edge: f64,
}

impl RibbonSizes {
    /// With its edges. On large cells the gaps are whole units, which keeps the edges sharp.
    pub fn outer_width(self) -> f64 {
        let inset = self.pitch * INSET;
        self.pitch - 2.0 * if inset > 1.0 { inset.round() } else { inset }
    }

    pub fn inner_width(self) -> f64 {
        self.outer_width() - 2.0 * self.edge
    }

    /// The middle line of a ribbon: from the cell's centre to each exit, and to the bridge over each tunnel.
    pub fn middle_lines(self, ribbon: Ribbon, centre: Point) -> Vec<Segment> {
        let line = |side, length| Segment::straight(centre, centre + way_of(side) * length);
        let to_bridge = self.pitch - self.outer_width() / 2.0;
        let mut lines = Vec::from_iter(ribbon.exits.map(|side| line(side, self.pitch / 2.0)));
        lines.extend(ribbon.tunnels.map(|side| line(side, to_bridge)));
        // A cell with no way out is a dot.
        if lines.is_empty() {
            lines.push(line(Direction::East, 0.01));
        }
        lines
    }

    /// The edge of a bridge where a ribbon passes under it, and the shadow that it casts there.
    pub fn bridge_side(
        self,
        bridge: Point,
        side: Direction,
        edge_colour: Rgb,
    ) -> Vec<ColouredFigure> {
        let outward = way_of(side);
        let strip = |near: f64, far: f64, width: f64| {
            let across = outward.perp() * width / 2.0;
            let near = bridge + outward * near;
            let far = bridge + outward * far;
            Figure::Polygon(vec![
                near - across,
                near + across,
                far + across,
                far - across,
            ])
        };
        let rim = self.outer_width() / 2.0;
        let band = |nth: u32| {
            let length = self.pitch * SHADOW_LENGTH * f64::from(nth) / f64::from(SHADOW_BANDS);
            ColouredFigure {
                opacity: 0.065,
                ..strip(rim, rim + length, self.inner_width()).inked(Rgb([0; 3]))
            }
        };
        let mut figures = Vec::from_iter((1..=SHADOW_BANDS).map(band));
        figures.push(strip(rim - self.edge, rim, self.outer_width()).inked(edge_colour));
        figures
    }
}

pub(crate) fn way_of(side: Direction) -> Point {
    Bearing::from(side).way().round()
}
