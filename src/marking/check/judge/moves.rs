//! Judging a path that is given as moves.

use super::path::{self, Source};
use crate::{
    marking::check::{Cause, Mistake, Part, case::Case, read::Walk, written_cell::Notation},
    maze::Direction,
};

pub(in crate::marking::check) fn judge_moves(
    case: &Case<'_>,
    moves: &[Direction],
    source: Source,
) -> Part {
    let cells = Walk::cells(moves.iter().copied(), case.maze);
    let mut part = path::judge(case, &cells, Notation::default(), source);
    if let Some(error) = &mut part.first_error
        && error.mistake != Mistake::NotShortest
    {
        // One wrong letter also leads into a wall, so that shows no cause.
        error.cause = repair_of(case, moves);
    }
    part
}

/// The one change that turns these moves into a path.
pub(in crate::marking::check) fn repair_of(case: &Case<'_>, moves: &[Direction]) -> Option<Cause> {
    let is_path = |moves: &mut dyn Iterator<Item = Direction>| {
        path::is_path(case, &Walk::cells(moves, case.maze))
    };
    let backwards = || moves.iter().rev().copied();
    let mut repairs = Vec::new();
    if is_path(&mut backwards()) || is_path(&mut backwards().map(Direction::opposite)) {
        repairs.push(Cause::NotReversed);
    }
    for (nth, one) in Direction::STRAIGHT.into_iter().enumerate() {
        for &other in &Direction::STRAIGHT[nth + 1..] {
            let swap = |&direction: &Direction| match direction {
                _ if direction == one => other,
                _ if direction == other => one,
                _ => direction,
            };
            if is_path(&mut moves.iter().map(swap)) {
                repairs.push(Cause::Swapped(one, other));
            }
        }
    }
    (repairs.len() == 1).then(|| repairs[0])
}
