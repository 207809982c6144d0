//! The eight directions, sets of them, and the order in which a solver tries them.

use std::{fmt, str::FromStr};

use super::{Arrival, MazeError};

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

use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};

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

    /// By the low three bits. A match compiles to nothing, where a table would be a load.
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

    pub fn turned_right(self) -> Self {
        [
            East, West, South, North, SouthEast, NorthEast, SouthWest, NorthWest,
        ][self as usize]
    }

    pub fn turned_left(self) -> Self {
        self.turned_right().opposite()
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

    fn letter(self) -> char {
        ['N', 'S', 'E', 'W'][self as usize % 4]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of directions, which iterates north, south, east, west, then the diagonals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Directions(pub u8);

impl Directions {
    /// The move that undoes an arrival, if it was one.
    #[inline]
    pub fn back_from(arrival: Arrival) -> Self {
        Self(
            arrival
                .direction()
                .map_or(0, |direction| direction.opposite().bit()),
        )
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

/// The order in which a solver looks at a cell's neighbours, such as `NSEW`.
///
/// ```
/// let clockwise: mazescope::Order = "NESW".parse()?;
/// assert_eq!(clockwise.to_string(), "NESW");
/// # Ok::<(), mazescope::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

impl Order {
    pub(crate) fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// All 24 arrangements, the default first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..256)
            .map(|digits: usize| {
                Self([6, 4, 2, 0].map(|shift| Direction::STRAIGHT[digits >> shift & 3]))
            })
            .filter(|order| {
                Direction::STRAIGHT
                    .iter()
                    .all(|direction| order.0.contains(direction))
            })
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::STRAIGHT)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(Direction::letter).iter().collect::<String>())
    }
}

impl FromStr for Order {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let letters = text.replace([' ', ','], "").to_ascii_uppercase();
        Self::all()
            .find(|order| order.to_string() == letters)
            .ok_or(MazeError::Syntax {
                expected: "the letters N, S, E and W once each, such as NESW",
            })
    }
}

/// Which moves a solver may make, and in what order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Compass {
    order: [Direction; 8],
    /// For each set of straight exits, the same set with its bits in `order`.
    ranks: [u8; 16],
    pub diagonal: bool,
}

impl Compass {
    pub fn new(order: Order, diagonal: bool) -> Self {
        let mut directions = Direction::ALL;
        directions[..4].copy_from_slice(&order.0);
        let ranks = std::array::from_fn(|exits| {
            (0..4)
                .filter(|&rank| Directions(exits as u8).has(order.0[rank]))
                .map(|rank| 1 << rank)
                .sum()
        });
        Self {
            order: directions,
            ranks,
            diagonal,
        }
    }

    #[inline]
    pub fn arrange(&self, exits: Directions) -> impl Iterator<Item = Direction> + use<> {
        let order = u64::from_le_bytes(self.order.map(|direction| direction as u8));
        let is_usual = self.order == Direction::ALL;
        let ranks = if is_usual {
            exits
        } else {
            Directions(self.ranks[usize::from(exits.0 & 15)] | exits.0 & 0xf0)
        };
        ranks.map(move |rank| {
            if is_usual {
                rank
            } else {
                Direction::numbered((order >> (8 * rank as u32)) as u32)
            }
        })
    }
}

impl Default for Compass {
    fn default() -> Self {
        Self::new(Order::default(), false)
    }
}
