//! Rings round one cell. A ring has twice the cells of the one inside it wherever they would
//! otherwise be more than √2 wide, so every cell is between 0.7 and 1.42 wide, and 1 deep.

use std::f64::consts::{PI, TAU};

use super::{
    Area, Crossing, Point, Segment,
    tiling::{Stretch, Tiling},
};
use crate::maze::{Cell, Direction, Size};

// A circle has no compass, so the directions only number its sides, in the order that solvers try.
const INWARD: Direction = Direction::ALL[0];
const CLOCKWISE: Direction = Direction::ALL[1];
const ANTICLOCKWISE: Direction = Direction::ALL[2];
const OUTWARD: Direction = Direction::ALL[3];
const SECOND_OUTWARD: Direction = Direction::ALL[4];

/// The radius of the middle cell.
const HUB: f64 = 0.7;

pub(super) struct Rings;

/// The cells in a ring. Seeds depend on it, so it is worked out in whole numbers.
#[inline]
pub(super) fn places_in(ring: u32) -> u32 {
    // The ring's middle line is 2π(ring + 0.2) long, and 2π / √2 is 4.443.
    let sixes = ((10 * u64::from(ring) + 2) * 4443).div_ceil(60_000);
    match ring {
        0 => 1,
        _ => 6 * sixes.next_power_of_two() as u32,
    }
}

/// The cells of the next ring that each cell of this one touches: 6, 2 or 1.
fn branches(ring: u32) -> u32 {
    places_in(ring + 1) / places_in(ring)
}

fn first_outward(ring: u32) -> Direction {
    if ring == 0 { INWARD } else { OUTWARD }
}

pub(super) fn hub_of(size: Size) -> Point {
    Point::splat(f64::from(size.rows() - 1) + HUB)
}

/// The radius of the line through the centres of a ring's cells.
pub(super) fn radius_of(ring: u32) -> f64 {
    match ring {
        0 => 0.0,
        _ => f64::from(ring) + HUB - 0.5,
    }
}

/// `turns` goes clockwise from the top.
fn point_at(size: Size, radius: f64, turns: f64) -> Point {
    let (sine, cosine) = (turns.fract() * TAU).sin_cos();
    hub_of(size) + Point::new(sine, -cosine) * radius
}

fn turns_to(offset: Point) -> f64 {
    let turns = offset.x.atan2(-offset.y) / TAU;
    if turns < 0.0 { turns + 1.0 } else { turns }
}

fn ring_at(radius: f64) -> u32 {
    (radius + 1.0 - HUB) as u32
}

impl Tiling for Rings {
    fn sides(&self, cell: Cell) -> &'static [Direction] {
        match branches(cell.row) {
            1 => &[OUTWARD, CLOCKWISE, INWARD, ANTICLOCKWISE],
            2 => &[OUTWARD, SECOND_OUTWARD, CLOCKWISE, INWARD, ANTICLOCKWISE],
            _ => &Direction::ALL[..6],
        }
    }

    fn own_sides(&self, cell: Cell) -> &'static [Direction] {
        match cell.row {
            0 => &[],
            _ => &[ANTICLOCKWISE, INWARD],
        }
    }

    fn across(&self, cell: Cell, side: Direction) -> Option<Crossing> {
        let Cell { row: ring, col } = cell;
        let places = places_in(ring);
        let to = |ring, place, back| Crossing {
            cell: Cell::new(ring, place),
            back,
        };
        Some(match side {
            CLOCKWISE if ring > 0 => to(ring, (col + 1) % places, ANTICLOCKWISE),
            ANTICLOCKWISE if ring > 0 => to(ring, (col + places - 1) % places, CLOCKWISE),
            INWARD if ring > 0 => {
                let branches = branches(ring - 1);
                let back = Direction::numbered(first_outward(ring - 1) as u32 + col % branches);
                to(ring - 1, col / branches, back)
            }
            _ => {
                let branch = side as u32 - first_outward(ring) as u32;
                to(ring + 1, col * branches(ring) + branch, INWARD)
            }
        })
    }

    /// A shortest way goes in to some ring, round it, and out again.
    fn moves_between(&self, one: Cell, other: Cell) -> u32 {
        let by_way_of = |ring: u32| {
            let places = places_in(ring);
            let place = |cell: Cell| cell.col / (places_in(cell.row) / places);
            let apart = place(one).abs_diff(place(other));
            one.row + other.row - 2 * ring + apart.min(places - apart)
        };
        // Going further in pays only at a ring with fewer cells.
        let coarser = |&ring: &u32| {
            let widest = (u64::from(places_in(ring)) / 12 * 60_000 / 4443).saturating_sub(2) / 10;
            (ring > 0).then_some(widest as u32)
        };
        let rings = std::iter::successors(Some(one.row.min(other.row)), coarser);
        rings.map(by_way_of).min().unwrap_or(0)
    }

    fn side_for_arrow(&self, cell: Cell, arrow: Direction) -> Direction {
        match arrow {
            Direction::North => first_outward(cell.row),
            Direction::East => CLOCKWISE,
            Direction::South if cell.row > 0 => INWARD,
            Direction::South => OUTWARD,
            _ if cell.row > 0 => ANTICLOCKWISE,
            _ => SECOND_OUTWARD,
        }
    }

    fn side_name(&self, cell: Cell, side: Direction) -> &'static str {
        match side {
            INWARD if cell.row > 0 => "inward",
            CLOCKWISE if cell.row > 0 => "clockwise",
            ANTICLOCKWISE if cell.row > 0 => "anticlockwise",
            _ => "outward",
        }
    }

    fn extent(&self, size: Size) -> Point {
        hub_of(size) * 2.0
    }

    fn lines_to_cover(&self, extent: Point) -> [f64; 2] {
        [(extent.element_product() / PI).sqrt() + 1.0 - HUB; 2]
    }

    fn centre(&self, size: Size, cell: Cell) -> Point {
        let turns = (f64::from(cell.col) + 0.5) / f64::from(places_in(cell.row));
        point_at(size, radius_of(cell.row), turns)
    }

    fn line(&self, size: Size, cell: Cell, side: Direction) -> Segment {
        let outer = f64::from(cell.row) + HUB;
        let inner = outer - 1.0;
        let corner = |radius: f64, share: f64| {
            let turns = (f64::from(cell.col) + share) / f64::from(places_in(cell.row));
            point_at(size, radius, turns)
        };
        let arc = |radius: f64, from: f64, to: f64| Segment {
            from: corner(radius, from),
            to: corner(radius, to),
            hub: Some(hub_of(size)),
        };
        match side {
            INWARD if cell.row > 0 => arc(inner, 1.0, 0.0),
            CLOCKWISE if cell.row > 0 => Segment::straight(corner(outer, 1.0), corner(inner, 1.0)),
            ANTICLOCKWISE if cell.row > 0 => {
                Segment::straight(corner(inner, 0.0), corner(outer, 0.0))
            }
            _ => {
                let branch = f64::from(side as u32 - first_outward(cell.row) as u32);
                let branches = f64::from(branches(cell.row));
                arc(outer, branch / branches, (branch + 1.0) / branches)
            }
        }
    }

    fn cell_at(&self, size: Size, point: Point) -> Option<Cell> {
        let offset = point - hub_of(size);
        let ring = ring_at(offset.length());
        if ring >= size.rows() {
            return None;
        }
        let places = places_in(ring);
        let place = (turns_to(offset) * f64::from(places)) as u32;
        Some(Cell::new(ring, place.min(places - 1)))
    }

    fn stretches_in(&self, size: Size, area: Area) -> Vec<Stretch> {
        let hub = hub_of(size);
        let corners = area.corners().map(|corner| corner - hub);
        let nearest = hub.max(area.min).min(area.max).distance(hub);
        let farthest = corners.map(Point::length).into_iter().fold(0.0, f64::max);
        let [first, last] = if area.contains(hub) {
            [0.0, 1.0]
        } else {
            let middle = area.min.midpoint(area.max) - hub;
            let turns = corners.map(|corner| turns_to(middle) + middle.angle_to(corner) / TAU);
            [f64::min, f64::max].map(|pick| turns.into_iter().reduce(pick).unwrap_or(0.0))
        };
        let stretches_of = |row: u32| {
            let places = places_in(row);
            let from = (first * f64::from(places)).floor();
            let count = (((last * f64::from(places)).ceil() - from) as u32).min(places);
            let from = from.rem_euclid(places.into()) as u32;
            let past_top = 0..(from + count).saturating_sub(places);
            [past_top, from..places.min(from + count)].map(|cols| Stretch { row, cols })
        };
        let rings = ring_at(nearest)..=ring_at(farthest).min(size.rows() - 1);
        rings.flat_map(stretches_of).collect()
    }
}
