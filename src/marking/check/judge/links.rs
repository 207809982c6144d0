//! What links change about a path: the ends that it may leave out, its length, and its mistakes.

use crate::{
    marking::{
        check::{AnswerForm, WrittenCell, case::Case},
        marked_links::MarkedLinks,
    },
    maze::{LinkKind, Maze},
};

/// The cells with each end of a link put back that was left out, as it is where both are one place.
pub(super) fn with_skipped_ends(maze: &Maze, cells: &[WrittenCell]) -> Vec<WrittenCell> {
    let marked = MarkedLinks::of(maze);
    let mut all = Vec::from_iter(cells.first().copied());
    for two in cells.windows(2) {
        if let Some((from, to)) = two[0].id(maze).zip(two[1].id(maze))
            && let Some(skipped) = marked.skipped_end(maze, from, to)
        {
            all.push(WrittenCell::of(skipped, maze));
        }
        all.push(two[1]);
    }
    all
}

/// The moves of a path, without the links that the rules count as none.
pub(super) fn counted_moves(case: &Case<'_>, cells: &[WrittenCell]) -> usize {
    let maze = case.maze;
    let counts = |two: &&[WrittenCell]| match two[0].id(maze).zip(two[1].id(maze)) {
        Some((from, to)) => case.rules.link_rule().counts(maze, from, to),
        None => true,
    };
    cells.windows(2).filter(counts).count()
}

/// The index of the first cell that a path walks to, after it has stepped on a link that it must take.
pub(super) fn past_forced_link(
    case: &Case<'_>,
    cells: &[WrittenCell],
    medium: AnswerForm,
) -> Option<usize> {
    // A picture has no order, so the walk through its marks is only our guess.
    if medium == AnswerForm::Picture {
        return None;
    }
    let maze = case.maze;
    let rule = case.rules.link_rule();
    let passes = |three: &[WrittenCell]| {
        let forced = three[1].id(maze).and_then(|it| rule.forced_link(maze, it));
        let is_on_foot = |two: &[WrittenCell]| two[0].link_to(two[1], maze).is_none();
        forced.is_some() && three.windows(2).all(is_on_foot)
    };
    Some(cells.windows(3).position(passes)? + 2)
}

/// The first link that leads away from a cell, and where to.
pub(super) fn link_from(cell: WrittenCell, maze: &Maze) -> Option<(LinkKind, WrittenCell)> {
    let mut ends = maze.link_ends(cell.id(maze)?);
    let end = ends.find(|end| end.is_entrance)?;
    Some((end.kind, WrittenCell::of(end.far, maze)))
}

/// Why no link excuses a jump, if one might have. `name` names a cell as the program does.
pub(super) fn why_not_linked(
    [from, to]: [WrittenCell; 2],
    maze: &Maze,
    name: impl Fn(WrittenCell) -> String,
) -> Option<String> {
    if to.link_to(from, maze).is_some() {
        return Some("the pipe between them leads the other way".to_owned());
    }
    let [from_floor, ..] = from.floor_row_col(maze);
    let [to_floor, ..] = to.floor_row_col(maze);
    let changes_floor = from_floor != to_floor;
    match link_from(from, maze) {
        Some((LinkKind::Stairs, _)) if changes_floor => {
            Some("no stairs join those two cells".to_owned())
        }
        None if changes_floor => Some(format!(
            "nothing leads from {} to another floor",
            name(from)
        )),
        Some((LinkKind::Stairs, _)) | None => None,
        Some((kind, far)) => Some(format!("{kind} leads from there to {}", name(far))),
    }
}
