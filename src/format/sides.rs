//! Four bits of walls for each cell. Neighbours must agree about the wall between them, which
//! reveals which bit is which side, and the border reveals whether a bit means wall or open.

use super::ends::MazeWithoutEnds;
use crate::maze::{Cell, CellId, Direction, Maze, Order, Size};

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

    pub fn bits_of(self, has_wall: impl Fn(Direction) -> bool) -> u8 {
        self.sides
            .into_iter()
            .filter(|&side| has_wall(side) == self.bits_are_walls)
            .map(|side| self.bit(side))
            .sum()
    }
}

/// Whether a maze has a wall on one side of a cell. The border counts, and so does a solid cell.
pub(super) fn is_shut(maze: &Maze, cell: CellId, side: Direction) -> bool {
    !maze.exits(cell).has(side)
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
        let last = self.size.cell(self.size.last());
        let level = (0..=last.col).flat_map(|col| {
            [
                (Cell::new(0, col), Direction::North),
                (Cell::new(last.row, col), Direction::South),
            ]
        });
        let upright = (0..=last.row).flat_map(|row| {
            [
                (Cell::new(row, 0), Direction::West),
                (Cell::new(row, last.col), Direction::East),
            ]
        });
        level
            .chain(upright)
            .filter(|&(cell, side)| !code.has_wall(self.at(cell), side))
            .count()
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
