//! The assignment's own picture: `*` for walls and `P` for visited cells. Floors stand one below
//! another, and links have signs of their own.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    ops::Range,
};

use super::Blocks;
use crate::{
    algorithms::run::Tracks,
    maze::{Cell, CellId, Direction, LinkKind, Marks, Maze},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Wall,
    Open,
    Visited,
    /// A visited cell that is highlighted where colour is available.
    Lit,
    /// A link shows its sign whether it has been visited or not.
    Sign {
        symbol: u8,
        is_lit: bool,
    },
}

const STAIRS_UP: u8 = b'U';
const STAIRS_DOWN: u8 = b'D';
const STAIRS_BOTH_WAYS: u8 = b'B';
const PIPE: u8 = b'>';
/// For a portal whose label is no single letter or digit.
const PORTAL: u8 = b'@';
/// A wall that a tunnel runs under.
const TUNNEL: u8 = b':';

impl Glyph {
    pub fn byte(self) -> u8 {
        match self {
            Self::Wall => b'*',
            Self::Open => b' ',
            Self::Visited | Self::Lit => b'P',
            Self::Sign { symbol, .. } => symbol,
        }
    }
}

/// The sign of the stairs, the portal or the pipe that can be taken from a cell.
fn sign_on(maze: &Maze, cell: CellId) -> Option<u8> {
    let mut sign = None;
    for end in maze.link_ends(cell).filter(|end| end.is_entrance) {
        let own = match end.kind {
            LinkKind::Tunnel => continue,
            LinkKind::Pipe => return Some(PIPE),
            // In lower case, it cannot be taken for stairs or for a visited cell.
            LinkKind::Portal(label) => match label.to_string().as_bytes() {
                [only] if only.is_ascii_alphanumeric() => return Some(only.to_ascii_lowercase()),
                _ => return Some(PORTAL),
            },
            LinkKind::Stairs if end.far > cell => STAIRS_UP,
            LinkKind::Stairs => STAIRS_DOWN,
        };
        sign = Some(if sign.is_some_and(|other| other != own) {
            STAIRS_BOTH_WAYS
        } else {
            own
        });
    }
    sign
}

/// What the signs in a maze's picture mean, if it has any.
pub(crate) fn key_to_signs(maze: &Maze) -> Option<String> {
    let meanings = maze.links().map(|link| match link.kind {
        LinkKind::Stairs => "U leads up to a later floor, D down, and B both ways",
        LinkKind::Tunnel => "a tunnel runs under each pair of :",
        LinkKind::Portal(_) => "a small letter, a digit or @ is a portal",
        LinkKind::Pipe => "> is a pipe",
    });
    let meanings = Vec::from_iter(BTreeSet::from_iter(meanings));
    (!meanings.is_empty()).then(|| meanings.join("; "))
}

/// The part of a picture that shows one floor.
pub(crate) struct TextFloor {
    /// A maze with one floor has none.
    pub heading: Option<String>,
    pub rows: Range<u32>,
}

impl TextFloor {
    pub fn all_of(blocks: &Blocks<'_>) -> Vec<Self> {
        let lattice = blocks.maze.lattice();
        let floor = |floor| {
            let first_row = lattice.rows_of_floor(floor).start;
            Self {
                heading: lattice
                    .has_floors()
                    .then(|| format!("Floor {floor}, from row {first_row}")),
                rows: blocks.rows_of_floor(floor),
            }
        };
        (0..lattice.floors.count()).map(floor).collect()
    }

    pub fn height(&self) -> u32 {
        self.rows.len() as u32 + u32::from(self.heading.is_some())
    }
}

pub(crate) struct TextPicture<'a> {
    pub blocks: &'a Blocks<'a>,
    pub tracks: Option<&'a Tracks>,
    pub lit: Option<&'a Marks>,
}

impl TextPicture<'_> {
    #[inline]
    pub fn glyph(&self, block: Cell) -> Glyph {
        if self.blocks.maze.has_links()
            && let Some(sign) = self.sign(block)
        {
            return sign;
        }
        if self.blocks.is_wall(block) {
            return Glyph::Wall;
        }
        let (Some(tracks), Some([before, after])) = (self.tracks, self.blocks.cells(block)) else {
            return Glyph::Open;
        };
        let is_doorway = block.row % 2 != block.col % 2;
        let side = if block.row % 2 == 1 {
            Direction::East
        } else {
            Direction::South
        };
        let was_walked = || {
            tracks.way_back(before) == Some(side) || tracks.way_back(after) == Some(side.opposite())
        };
        let is_lit = self
            .lit
            .is_some_and(|lit| lit.has(before) && lit.has(after));
        let was_entered = before == after || (is_doorway && (is_lit || was_walked()));
        // A path that was found by jumps runs through cells that were never visited.
        let is_jumped = is_lit && !tracks.jumps.is_empty();
        if !((tracks.has_visited(before) || is_jumped) && was_entered) {
            Glyph::Open
        } else if is_lit {
            Glyph::Lit
        } else {
            Glyph::Visited
        }
    }

    fn sign(&self, block: Cell) -> Option<Glyph> {
        let maze = self.blocks.maze;
        let [before, after] = self.blocks.cells(block)?;
        if maze.is_solid(before) || maze.is_solid(after) {
            return None;
        }
        if before == after {
            return Some(Glyph::Sign {
                symbol: sign_on(maze, before)?,
                is_lit: self.lit.is_some_and(|lit| lit.has(before)),
            });
        }
        let size = maze.size();
        let side = maze
            .lattice()
            .side_to(size.cell(before), size.cell(after))?;
        maze.has_tunnel_under(before, side).then_some(Glyph::Sign {
            symbol: TUNNEL,
            is_lit: false,
        })
    }

    fn write_with(&self, out: &mut dyn Write, symbol: impl Fn(Cell) -> u8) -> io::Result<()> {
        for TextFloor { heading, rows } in TextFloor::all_of(self.blocks) {
            if let Some(heading) = heading {
                writeln!(out, "{heading}")?;
            }
            self.blocks.write_rows(rows, "", out, &symbol)?;
        }
        Ok(())
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(out, |block| self.glyph(block).byte())
    }

    /// Writes the picture with only the lit cells marked.
    pub fn write_lit(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(out, |block| match self.glyph(block) {
            Glyph::Visited => Glyph::Open.byte(),
            other => other.byte(),
        })
    }
}
