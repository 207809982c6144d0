//! The assignment's own picture: `*` for walls and `P` for visited cells.

use std::io::{self, Write};

use super::Blocks;
use crate::{
    algorithms::run::Tracks,
    maze::{Cell, Direction, Marks},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Wall,
    Open,
    Visited,
    /// A visited cell that is highlighted where colour is available.
    Lit,
}

impl Glyph {
    pub fn byte(self) -> u8 {
        match self {
            Self::Wall => b'*',
            Self::Open => b' ',
            Self::Visited | Self::Lit => b'P',
        }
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

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.blocks.write("", out, |block| self.glyph(block).byte())
    }

    /// Writes the picture with only the lit cells marked.
    pub fn write_lit(&self, out: &mut dyn Write) -> io::Result<()> {
        self.blocks.write("", out, |block| match self.glyph(block) {
            Glyph::Visited => Glyph::Open.byte(),
            other => other.byte(),
        })
    }
}
