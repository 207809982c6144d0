//! Judging a path that is given as moves.

use super::{
    links,
    path::{self, Source},
};
use crate::{
    marking::check::{
        Cause, Mistake, Part, Uncertainty, WrittenCell,
        case::Case,
        read::{Move, Walk},
        written_cell::Notation,
    },
    maze::Direction,
};

pub(in crate::marking::check) fn judge_moves(
    case: &Case<'_>,
    moves: &[Move],
    source: Source,
) -> Part {
    let maze = case.maze;
    let cells = Walk::cells(moves, maze);
    let mut part = path::judge(case, &cells, Notation::default(), source);
    if let Some(error) = &mut part.first_error
        && error.mistake != Mistake::NotShortest
    {
        // One wrong letter also leads into a wall, so that shows no cause.
        error.cause = repair_of(case, moves);
        let so_far = &cells[..cells.len().min(error.index + 1)];
        if let [.., one, other] = *so_far
            && one == other
        {
            let here = case.name_of(one);
            error.reason = format!("it takes a link at {here}, but none leads that way from there");
        }
        let has_link = |cell: &WrittenCell| links::link_from(*cell, maze).is_some();
        let names_no_link = moves.iter().all(|it| it.side().is_some());
        if names_no_link && error.cause.is_none() && so_far.iter().any(has_link) {
            part = part.excused(Uncertainty::UnreadLink);
        }
    }
    part
}

/// The one change that turns these moves into a path.
pub(in crate::marking::check) fn repair_of(case: &Case<'_>, moves: &[Move]) -> Option<Cause> {
    let is_path = |moves: &mut dyn Iterator<Item = Move>| {
        path::is_path(case, &Walk::cells(&Vec::from_iter(moves), case.maze))
    };
    let backwards = || moves.iter().rev().copied();
    let mut repairs = Vec::new();
    if is_path(&mut backwards()) || is_path(&mut backwards().map(Move::opposite)) {
        repairs.push(Cause::NotReversed);
    }
    for (nth, one) in Direction::STRAIGHT.into_iter().enumerate() {
        for &other in &Direction::STRAIGHT[nth + 1..] {
            let swap = |&each: &Move| match each.side() {
                Some(side) if side == one => Move::Side(other),
                Some(side) if side == other => Move::Side(one),
                _ => each,
            };
            if is_path(&mut moves.iter().map(swap)) {
                repairs.push(Cause::Swapped(one, other));
            }
        }
    }
    (repairs.len() == 1).then(|| repairs[0])
}
