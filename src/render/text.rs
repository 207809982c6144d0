//! The assignment's own picture: `*` for walls and `P` for visited cells.

use std::io::{self, Write};

use crate::{
    format::{Blocks, digit_for},
    maze::{Cell, Direction, Marks},
    run::Tracks,
    solve::{Outcome, Solution},
    words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Wall,
    Open,
    Visited,
    /// A visited cell to be stressed, where colour is available.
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

pub(crate) struct Picture<'a> {
    pub blocks: &'a Blocks<'a>,
    pub tracks: Option<&'a Tracks>,
    pub lit: Option<&'a Marks>,
}

impl Picture<'_> {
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
        match tracks.has_visited(before)
            && (before == after || (is_doorway && (is_lit || was_walked())))
        {
            true if is_lit => Glyph::Lit,
            true => Glyph::Visited,
            false => Glyph::Open,
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        crate::format::write_blocks(self.blocks, "", out, |block| self.glyph(block).byte())
    }
}

/// How much of a result to print.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Only the two ends of a long path.
    Brief,
    Full,
    /// Also the digit grid with its path starred.
    WithDigits,
}

/// The lines under a solution's picture.
pub(crate) fn write_result(
    blocks: &Blocks<'_>,
    solution: &Solution,
    detail: Detail,
    out: &mut dyn Write,
) -> io::Result<()> {
    let visited = format!(
        "{} visited",
        words::counted(solution.visited() as usize, "cell")
    );
    let (Some(path), Some(goal), Some(cost)) = (solution.path(), solution.goal(), solution.cost())
    else {
        return match solution.outcome() {
            Outcome::GaveUp(reason) => writeln!(out, "Gave up: {reason}.\n{visited}"),
            _ => writeln!(out, "Not solvable!\n{visited}"),
        };
    };
    write!(out, "End: {goal}\nPath: [{}", path[0])?;
    let is_cut = detail == Detail::Brief && path.len() > 200;
    for cell in path[1..if is_cut { 8 } else { path.len() }].iter() {
        write!(out, ",{cell}")?;
    }
    if is_cut {
        write!(out, ",...,{goal}")?;
    }
    let moves = path.len() - 1;
    let cost = if cost == moves as f64 {
        String::new()
    } else {
        format!(", cost {}", words::cost(cost))
    };
    writeln!(out, "]\n{}{cost}, {visited}", words::counted(moves, "move"))?;
    if detail == Detail::WithDigits {
        let size = blocks.maze.size();
        let on_path = Marks::of(size, path);
        writeln!(out)?;
        crate::format::write_blocks(blocks, " ", out, |block| {
            if on_path.has(size.id(block)) {
                b'*'
            } else {
                digit_for(blocks, block)
            }
        })?;
    }
    Ok(())
}
