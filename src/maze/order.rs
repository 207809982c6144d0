//! The order in which a solver tries the directions.

use std::{fmt, num::NonZero};

use super::{Direction, Directions};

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

    /// "north, south, east, west".
    pub(crate) fn in_words(self) -> String {
        self.0.map(Direction::name).join(", ")
    }

    /// All 24 arrangements, the default first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let nth = |n: usize| Self([6, 4, 2, 0].map(|shift| Direction::STRAIGHT[n >> shift & 3]));
        let has_all_four = |order: &Self| Directions::of(order.0) == Directions::STRAIGHT;
        (0..256).map(nth).filter(has_all_four)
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

/// Which moves a solver may make, and in what order. Its tables are numbers, so that a solver's loop
/// can keep them in registers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NeighbourOrder {
    /// The eight directions, a byte each.
    order: u64,
    /// For each set of straight exits, four bits: the same set with its bits in `order`. The usual
    /// order needs none.
    ranks: Option<NonZero<u64>>,
    pub diagonal: bool,
}

impl NeighbourOrder {
    pub fn new(order: Order, diagonal: bool) -> Self {
        let mut directions = Direction::ALL;
        directions[..4].copy_from_slice(&order.0);
        let ranked = |exits: u8| {
            let ranks = (0..4).filter(|&rank| Directions(exits).has(order.0[rank]));
            ranks.map(|rank| 1 << rank).sum::<u64>() << (4 * exits)
        };
        Self {
            order: u64::from_le_bytes(directions.map(|direction| direction as u8)),
            ranks: if order == Order::default() {
                None
            } else {
                NonZero::new((0..16).map(ranked).sum())
            },
            diagonal,
        }
    }

    #[inline]
    pub fn is_usual(&self) -> bool {
        self.ranks.is_none()
    }

    /// The directions of `exits`, in this order.
    #[inline]
    pub fn arrange(&self, exits: Directions) -> impl Iterator<Item = Direction> + use<> {
        let order = self.order;
        let ranks = match self.ranks {
            None => exits,
            Some(ranks) => {
                let straight = ranks.get() >> (4 * (exits.0 & 15)) & 15;
                Directions(straight as u8 | exits.0 & 0xf0)
            }
        };
        let is_usual = self.is_usual();
        ranks.map(move |rank| {
            if is_usual {
                rank
            } else {
                Direction::numbered((order >> (8 * rank as u32)) as u32)
            }
        })
    }
}

impl Default for NeighbourOrder {
    fn default() -> Self {
        Self::new(Order::default(), false)
    }
}
