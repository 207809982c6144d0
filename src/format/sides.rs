//! Four bits of walls for each cell. Neighbours must agree about the wall between them, which
//! reveals which bit is which side, and the border reveals whether a bit means wall or open.

use super::{
    DoubtTopic, ReadContext,
    template::Quantity,
    unplaced::{MazeWithoutEnds, border},
};
use crate::maze::{Cell, Direction, Directions, Order, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WallCode {
    /// The side of each bit, from the lowest.
    pub sides: [Direction; 4],
    pub bits_are_walls: bool,
}

impl WallCode {
    fn bit(self, side: Direction) -> u8 {
        self.sides
            .iter()
            .position(|&each| each == side)
            .map_or(0, |place| 1 << place)
    }

    pub fn has_wall(self, bits: u8, side: Direction) -> bool {
        (bits & self.bit(side) != 0) == self.bits_are_walls
    }

    pub fn bits_of(self, walls: Directions) -> u8 {
        let set = self
            .sides
            .into_iter()
            .filter(|&side| walls.has(side) == self.bits_are_walls);
        set.map(|side| self.bit(side)).sum()
    }

    /// One of the four bits by itself, written as `texts` when it is clear and when it is set.
    pub fn one_bit(self, place: usize, texts: [&str; 2]) -> Quantity {
        Quantity::walls(|walls| texts[usize::from(self.bits_of(walls) >> place & 1)].to_owned())
    }
}

pub(super) struct Sides {
    pub size: Size,
    /// In reading order, each under 16.
    pub bits: Vec<u8>,
}

pub(super) struct Decoding {
    pub code: WallCode,
    /// The walls that only one of their two cells has.
    pub disputed: usize,
    /// Another code fits as well, and gives another maze.
    pub has_rival: bool,
}

impl Decoding {
    /// Says which bit was taken for which side.
    pub fn report(&self, context: &mut ReadContext<'_>) {
        let code = self.code;
        let bits: Vec<String> = (0..)
            .zip(code.sides)
            .map(|(place, side)| format!("{} {side}", 1 << place))
            .collect();
        context.note(format!(
            "read each cell's {} as {}",
            if code.bits_are_walls {
                "walls"
            } else {
                "open sides"
            },
            bits.join(", ")
        ));
        self.question(context);
    }

    /// Doubts the walls, unless the neighbours leave one way to take them.
    pub fn question(&self, context: &mut ReadContext<'_>) {
        if self.disputed > 0 {
            let guess = format!(
                "neighbours disagree about {} of the walls, which were left standing",
                self.disputed
            );
            context.doubt(
                DoubtTopic::Walls,
                guess,
                "a wall that is open in one direction only cannot be kept",
            );
        }
        if self.has_rival {
            context.doubt(
                DoubtTopic::Walls,
                "another order of the bits fits as well",
                "a larger maze would show which is meant",
            );
        }
    }
}

impl Sides {
    fn at(&self, cell: Cell) -> u8 {
        self.bits[self.size.id(cell).index()]
    }

    /// The code on which neighbours agree most, if they nearly all do.
    pub fn decode(&self) -> Option<Decoding> {
        let cols = self.size.cols() as usize;
        // How often each value lies west of, and north of, each other value.
        let mut across = [[0; 16]; 16];
        let mut down = [[0; 16]; 16];
        for row in self.bits.chunks(cols) {
            for two in row.windows(2) {
                across[usize::from(two[0])][usize::from(two[1])] += 1;
            }
        }
        for (&upper, &lower) in self.bits.iter().zip(&self.bits[cols..]) {
            down[usize::from(upper)][usize::from(lower)] += 1;
        }
        let disputes = |code: WallCode| {
            let between = |counts: &[[usize; 16]; 16], side: Direction| -> usize {
                let pairs = (0..16).flat_map(|one| (0..16).map(move |other| (one, other)));
                let disagreeing = pairs.filter(|&(one, other)| {
                    code.has_wall(one, side) != code.has_wall(other, side.opposite())
                });
                disagreeing
                    .map(|(one, other)| counts[usize::from(one)][usize::from(other)])
                    .sum()
            };
            between(&across, Direction::East) + between(&down, Direction::South)
        };
        let codes = Order::all().flat_map(|order| {
            [true, false].map(|bits_are_walls| WallCode {
                sides: order.directions(),
                bits_are_walls,
            })
        });
        let mut ranked: Vec<(usize, usize, WallCode)> = codes
            .map(|code| (disputes(code), self.doors(code), code))
            .collect();
        ranked.sort_by_key(|&(disputed, doors, _)| (disputed, doors));
        let (disputed, doors, code) = ranked[0];
        let border = 2 * (cols + self.size.rows() as usize);
        let has_rival = (ranked[1].0, ranked[1].1) == (disputed, doors)
            && self.maze(ranked[1].2).maze != self.maze(code).maze;
        (disputed * 40 <= self.bits.len() && doors * 4 <= border).then_some(Decoding {
            code,
            disputed,
            has_rival,
        })
    }

    fn doors(&self, code: WallCode) -> usize {
        let open = border(self.size).filter(|&(cell, side)| !code.has_wall(self.at(cell), side));
        open.count()
    }

    /// A wall stands if either of its cells says so.
    pub fn maze(&self, code: WallCode) -> MazeWithoutEnds {
        MazeWithoutEnds::of_thin_walls(self.size, |cell, side| {
            let beyond = cell.toward(side).filter(|&next| self.size.contains(next));
            code.has_wall(self.at(cell), side)
                || beyond.is_some_and(|next| code.has_wall(self.at(next), side.opposite()))
        })
    }
}
