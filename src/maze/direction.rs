//! The eight directions, and sets of them. On any grid they name the sides of a cell.

use std::fmt;

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    North,
    South,
    East,
    West,
    NorthEast,
    NorthWest,
    SouthEast,
    SouthWest,
}

impl Direction {
    pub const STRAIGHT: [Self; 4] = [North, South, East, West];
    pub const ALL: [Self; 8] = [
        North, South, East, West, NorthEast, NorthWest, SouthEast, SouthWest,
    ];

    /// This direction's entry in a table that fits a register. An array would be rebuilt at each use.
    #[inline(always)]
    fn look_up(self, table: [i8; 8]) -> i8 {
        (u64::from_le_bytes(table.map(i8::cast_unsigned)) >> (8 * self as u32)) as i8
    }

    #[inline]
    pub fn opposite(self) -> Self {
        let opposites = [
            South, North, West, East, SouthWest, SouthEast, NorthWest, NorthEast,
        ];
        Self::numbered(self.look_up(opposites.map(|direction| direction as i8)) as u32)
    }

    /// The direction in the low three bits. A match compiles to nothing, where a table would be a load.
    #[inline]
    pub fn numbered(number: u32) -> Self {
        match number % 8 {
            0 => North,
            1 => South,
            2 => East,
            3 => West,
            4 => NorthEast,
            5 => NorthWest,
            6 => SouthEast,
            _ => SouthWest,
        }
    }

    /// The direction with this number, if there is one.
    #[inline]
    pub fn coded(code: u8) -> Option<Self> {
        (code < 8).then(|| Self::numbered(code.into()))
    }

    /// The change of row.
    #[inline]
    pub fn down(self) -> i32 {
        self.look_up([-1, 1, 0, 0, -1, -1, 1, 1]).into()
    }

    /// The change of column.
    #[inline]
    pub fn right(self) -> i32 {
        self.look_up([0, 0, 1, -1, 1, -1, 1, -1]).into()
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// The two directions at right angles to a straight one.
    #[inline]
    pub fn sides(self) -> [Self; 2] {
        match self {
            North | South => [East, West],
            _ => [North, South],
        }
    }

    /// The diagonal between two straight directions at right angles.
    #[inline]
    pub fn between(self, other: Self) -> Self {
        let is_southern = self == South || other == South;
        let is_western = self == West || other == West;
        Self::numbered(NorthEast as u32 + 2 * u32::from(is_southern) + u32::from(is_western))
    }

    #[inline]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub fn name(self) -> &'static str {
        [
            "north",
            "south",
            "east",
            "west",
            "north-east",
            "north-west",
            "south-east",
            "south-west",
        ][self as usize]
    }

    pub(super) fn letter(self) -> char {
        ['N', 'S', 'E', 'W'][self as usize % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of directions, which iterates north, south, east, west, then the diagonals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Directions(pub u8);

impl Directions {
    pub const STRAIGHT: Self = Self(0x0f);

    pub fn of(directions: impl IntoIterator<Item = Direction>) -> Self {
        let bits = directions.into_iter().map(Direction::bit);
        Self(bits.fold(0, |set, bit| set | bit))
    }

    /// With one direction put in or taken out.
    #[inline]
    pub fn with(self, direction: Direction, is_in: bool) -> Self {
        Self(self.0 & !direction.bit() | (direction.bit() * u8::from(is_in)))
    }

    #[inline]
    pub fn has(self, direction: Direction) -> bool {
        self.0 & direction.bit() != 0
    }

    #[inline]
    pub fn has_diagonal(self) -> bool {
        self.0 > 15
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Of a cell's eight moves, those that turn a corner for whoever comes in going straight
    /// `ahead`. A side does if it is open here, but a wall bars the diagonal to it from the cell before.
    #[inline]
    pub fn turns_from(self, ahead: Direction) -> Self {
        let turns = |side: Direction| {
            let is_corner = self.has(side) & !self.has(side.between(ahead.opposite()));
            (side.bit() | side.between(ahead).bit()) * u8::from(is_corner)
        };
        let [left, right] = ahead.sides().map(turns);
        Self(self.0 & (left | right))
    }

    #[inline]
    pub fn only(self, keep: impl Fn(Direction) -> bool) -> Self {
        Self(self.fold(0, |kept, direction| {
            kept | (u8::from(keep(direction)) * direction.bit())
        }))
    }
}

impl Iterator for Directions {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Direction::numbered(first))
    }
}
