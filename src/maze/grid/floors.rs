//! Floors. Their addresses lie one below another, and on the plane they stand side by side.

use std::ops::Range;

use super::{Area, Floors, Lattice, Point};
use crate::maze::{Cell, CellId, Size};

/// The room beside a floor of this extent, above it for its label, and below it. It is a whole
/// number, so that squares still lie on whole pixels.
fn gap_round(floor: Point) -> f64 {
    (floor.max_element() / 12.0).round().max(1.0)
}

/// The distance from one floor's corner to the next one's, across and down.
fn spacing_of(floor: Point) -> Point {
    floor.ceil() + gap_round(floor) * Point::new(1.0, 2.0)
}

impl Lattice {
    /// `count` floors like this lattice, which has one. The count is cut to what the limits allow.
    pub fn stacked(self, count: u8) -> Self {
        const WIDE_SCREEN: Point = Point::new(2.1, 1.0);
        let fitting = Size::MAX_CELLS / self.size.area() as u64;
        let count = count.clamp(1, fitting.min(Floors::MOST.into()) as u8);
        if count == 1 {
            return self;
        }
        let rows = u64::from(self.size.rows()) * u64::from(count);
        let mut stack = Self {
            grid: self.grid,
            size: Size::new(rows, self.size.cols().into()).unwrap_or(self.size),
            floors: Floors { count, a_line: 1 },
        }
        .arranged_for(WIDE_SCREEN);
        stack.floors.a_line = stack.floors.a_line.max(2);
        stack
    }

    /// The same floors, with as many side by side as makes them largest in `room`.
    pub fn arranged_for(mut self, room: Point) -> Self {
        let count = self.floors.count;
        let spacing = spacing_of(self.one_floor().extent());
        let fullness = |a_line: &u8| {
            let floors = Point::new((*a_line).into(), count.div_ceil(*a_line).into());
            (spacing * floors / room).max_element()
        };
        let best = (1..=count).min_by(|one, other| fullness(one).total_cmp(&fullness(other)));
        self.floors.a_line = best.unwrap_or(1);
        self
    }

    /// [`Self::stacked`] for a count that a user gives, which is refused if it is past a limit.
    pub fn checked_stack(self, count: u32) -> Result<Self, String> {
        let most = Floors::MOST;
        let Some(count) = (1..=most).find(|&each| u32::from(each) == count) else {
            return Err(format!("a maze has from 1 to {most} floors, not {count}"));
        };
        if count > 1 && self.size.area() * usize::from(count) > Self::MOST_CELLS {
            return Err(format!(
                "{count} floors of {self} are past the limit of 4,194,304 cells for floors"
            ));
        }
        Ok(self.stacked(count))
    }

    #[inline]
    pub fn has_floors(self) -> bool {
        self.floors.count > 1
    }

    /// One of its floors, as a lattice of its own.
    #[inline]
    pub fn one_floor(self) -> Self {
        if !self.has_floors() {
            return self;
        }
        let rows = self.size.rows / self.floors.count();
        Self {
            grid: self.grid,
            size: Size { rows, ..self.size },
            floors: Floors::ONE,
        }
    }

    /// The floor that a cell is on, counted from 0.
    #[inline]
    pub fn floor_of(self, cell: Cell) -> u32 {
        if !self.has_floors() {
            return 0;
        }
        cell.row / self.one_floor().size.rows()
    }

    /// A cell's address within its own floor.
    #[inline]
    pub fn within_floor(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row - self.rows_of_floor(self.floor_of(cell)).start,
            cell.col,
        )
    }

    /// The cell of `floor` that has this address within it.
    #[inline]
    pub fn on_floor(self, floor: u32, within: Cell) -> Cell {
        Cell::new(self.rows_of_floor(floor).start + within.row, within.col)
    }

    #[inline]
    pub fn rows_of_floor(self, floor: u32) -> Range<u32> {
        let rows = self.one_floor().size.rows();
        floor * rows..(floor + 1) * rows
    }

    /// Every address of a floor, in reading order.
    pub fn ids_of_floor(self, floor: u32) -> impl ExactSizeIterator<Item = CellId> + Clone {
        let area = self.one_floor().size.area() as u32;
        (floor * area..(floor + 1) * area).map(CellId)
    }

    /// Where a floor's own zero lies on the plane.
    #[inline]
    pub fn floor_corner(self, floor: u32) -> Point {
        if !self.has_floors() {
            return Point::ZERO;
        }
        let extent = self.one_floor().extent();
        let a_line = u32::from(self.floors.a_line);
        let place = Point::new((floor % a_line).into(), (floor / a_line).into());
        place * spacing_of(extent) + Point::Y * gap_round(extent)
    }

    /// The part of the plane that a floor's cells cover.
    pub fn floor_area(self, floor: u32) -> Area {
        Area::spanning(&[Point::ZERO, self.one_floor().extent()]).moved(self.floor_corner(floor))
    }

    /// The room above a floor that is kept for its label.
    pub fn floor_label_area(self, floor: u32) -> Area {
        let extent = self.one_floor().extent();
        let corner = self.floor_corner(floor);
        Area::spanning(&[corner, corner + Point::new(extent.x, -gap_round(extent))])
    }

    /// The far corner of all the floors together.
    pub(super) fn extent_of_floors(self) -> Point {
        let rightmost = self.floor_corner(u32::from(self.floors.a_line) - 1);
        let lowest = self.floor_corner(self.floors.count() - 1);
        let floor = self.one_floor().extent();
        rightmost.max(lowest) + floor + Point::Y * gap_round(floor)
    }

    /// The only floor that may have a cell at `point`.
    #[inline]
    pub(super) fn floor_at(self, point: Point) -> Option<u32> {
        let place = (point / spacing_of(self.one_floor().extent())).as_uvec2();
        let a_line = u32::from(self.floors.a_line);
        let floor = place.y.checked_mul(a_line)?.checked_add(place.x)?;
        (place.x < a_line && floor < self.floors.count()).then_some(floor)
    }
}
