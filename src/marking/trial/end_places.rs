//! Where the start or the goal of a test maze may be.

use crate::{
    format::EndPlacement,
    maze::{Cell, Direction, grid::Lattice},
};

/// Where an end may be, along one axis of a layout.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EndConstraint {
    Free,
    FromFirst(u32),
    FromLast(u32),
}

impl EndConstraint {
    fn at(index: u32, length: u32) -> Self {
        let from_last = length.saturating_sub(index + 1);
        if index <= from_last {
            Self::FromFirst(index)
        } else {
            Self::FromLast(from_last)
        }
    }

    fn place(self, wanted: u32, length: u32) -> Option<u32> {
        let index = match self {
            Self::Free => wanted,
            Self::FromFirst(offset) => offset,
            Self::FromLast(offset) => length.checked_sub(offset + 1)?,
        };
        (index < length).then_some(index)
    }
}

#[derive(Clone, Copy)]
pub(super) struct End {
    floor: EndConstraint,
    row: EndConstraint,
    col: EndConstraint,
    /// The side of the border in which it is a door.
    pub door: Option<Direction>,
}

impl End {
    pub const ANYWHERE: Self = Self {
        floor: EndConstraint::Free,
        row: EndConstraint::Free,
        col: EndConstraint::Free,
        door: None,
    };

    /// `cell` is where the sample has it, in a layout of this lattice.
    pub fn like(habit: EndPlacement, is_free: bool, cell: Cell, lattice: Lattice) -> Self {
        let size = lattice.one_floor().size;
        let pin = |index, length| {
            if is_free {
                EndConstraint::Free
            } else {
                EndConstraint::at(index, length)
            }
        };
        let end = Self {
            floor: pin(lattice.floor_of(cell), lattice.floors.count()),
            row: pin(lattice.within_floor(cell).row, size.rows()),
            col: pin(cell.col, size.cols()),
            door: None,
        };
        habit.door.map_or(end, |side| end.as_door(side))
    }

    fn as_door(mut self, side: Direction) -> Self {
        match side {
            Direction::North => self.row = EndConstraint::FromFirst(0),
            Direction::South => self.row = EndConstraint::FromLast(0),
            Direction::West => self.col = EndConstraint::FromFirst(0),
            _ => self.col = EndConstraint::FromLast(0),
        }
        self.door = Some(side);
        self
    }

    pub fn in_other_sides(self) -> impl Iterator<Item = Self> {
        let sides = Direction::STRAIGHT.into_iter();
        let others = sides.filter(move |&it| Some(it) != self.door);
        others.map(|side| Self::ANYWHERE.as_door(side))
    }

    pub fn can_move(self) -> bool {
        self.row == EndConstraint::Free || self.col == EndConstraint::Free
    }

    pub fn is_anywhere(self) -> bool {
        self.row == EndConstraint::Free && self.col == EndConstraint::Free
    }

    /// The cell nearest to the wanted one at which this end may be.
    pub fn place(self, wanted: Cell, lattice: Lattice) -> Option<Cell> {
        let size = lattice.one_floor().size;
        let within = lattice.within_floor(wanted);
        let floor = self
            .floor
            .place(lattice.floor_of(wanted), lattice.floors.count())?;
        let row = self.row.place(within.row, size.rows())?;
        let col = self.col.place(within.col, size.cols())?;
        Some(lattice.on_floor(floor, Cell::new(row, col)))
    }
}
