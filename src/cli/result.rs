//! The lines that `solve` prints under a solution's picture.

use std::io::{self, Write};

use crate::{
    algorithms::solve::{Outcome, Solution},
    format::digit_for,
    maze::Marks,
    picture::Blocks,
    support::words,
};

/// How much of a result to print.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// Only the two ends of a long path.
    Brief,
    Full,
    /// Also the digit grid with its path starred.
    WithDigits,
}

pub(super) fn write_result(
    blocks: &Blocks<'_>,
    solution: &Solution,
    detail: Detail,
    out: &mut dyn Write,
) -> io::Result<()> {
    let visited = words::counted(solution.visited() as usize, "cell") + " visited";
    let (Some(path), Some(goal), Some(cost)) = (solution.path(), solution.goal(), solution.cost())
    else {
        return match solution.outcome() {
            Outcome::GaveUp(reason) => writeln!(out, "Gave up: {reason}.\n{visited}"),
            _ => writeln!(out, "Not solvable!\n{visited}"),
        };
    };
    write!(out, "End: {goal}\nPath: [{}", path[0])?;
    let is_cut = detail == Detail::Brief && path.len() > 200;
    let shown = if is_cut { 8 } else { path.len() };
    for cell in &path[1..shown] {
        write!(out, ",{cell}")?;
    }
    if is_cut {
        write!(out, ",...,{goal}")?;
    }
    let moves = path.len() - 1;
    write!(out, "]\n{}", words::counted(moves, "move"))?;
    if cost != moves as f64 {
        write!(out, ", cost {}", words::cost(cost))?;
    }
    writeln!(out, ", {visited}")?;
    if detail == Detail::WithDigits {
        let size = blocks.maze.size();
        let on_path = Marks::of(size, path);
        writeln!(out)?;
        blocks.write(" ", out, |block| {
            if on_path.has(size.id(block)) {
                b'*'
            } else {
                digit_for(blocks, block)
            }
        })?;
    }
    Ok(())
}
