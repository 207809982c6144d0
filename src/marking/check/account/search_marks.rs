//! What tells the marks of a search from those of a wrong path, whatever words come with them.

use std::collections::BTreeSet;

use super::{
    example::Example,
    marking::Marking,
    picture_answer::{PictureAnswer, visited_in},
};
use crate::{
    marking::check::read::{Glyph, Picture, Symbol},
    maze::{CellId, Distances, Marks},
    support::work,
};

/// The marks of a path that is drawn over those of a search, if there is one.
///
/// They come only when a path is found, and on most mazes they keep out of the dead ends. The cells
/// that still wait in a container do not.
pub(super) fn path_on_top(
    answer: &PictureAnswer,
    marks: &[Symbol],
    examples: &[Example<'_>],
) -> Option<Marking> {
    const MOST_MARKS: usize = 8;
    if marks.len() < 2 {
        return None;
    }
    let unsolvable = examples.iter().filter(|it| it.is_unsolvable());
    let pictures = unsolvable.flat_map(|it| answer.pictures(it.section));
    let of_search: BTreeSet<Symbol> = pictures
        .flat_map(|it| &it.classes)
        .map(|it| it.symbol)
        .collect();
    let of_success =
        BTreeSet::from_iter(marks.iter().copied().filter(|it| !of_search.contains(it)));
    let is_path = |marking: &Marking| {
        let mut shown = 0;
        let mut on_route = 0;
        let mut most_cells = 0;
        for (example, last) in past_dead_ends(answer, examples) {
            let cells = marking.cells(last);
            let astray = cells
                .iter()
                .filter(|&&it| example.routes.is_in_dead_end(it));
            shown += usize::from(!cells.is_empty());
            on_route += usize::from(2 * astray.count() < cells.len());
            most_cells = most_cells.max(cells.len());
        }
        most_cells > 1 && shown >= 4 && 8 * on_route >= 7 * shown
    };
    let mut markings = Vec::new();
    if marks.len() <= MOST_MARKS {
        markings.extend(of_success.iter().map(|&it| Marking::Only([it].into())));
    } else {
        // So many marks number the steps.
        let is_number = |it: &Symbol| matches!(it.glyph, Glyph::Number(_));
        let numbers = of_success.iter().copied().filter(is_number);
        markings.push(Marking::Only(numbers.collect()));
    }
    if !of_search.is_empty() {
        markings.insert(0, Marking::Only(of_success));
    }
    markings.into_iter().find(is_path)
}

/// Whether each number is the cell's distance from the start, or from the goal, on every maze.
pub(super) fn are_distances(answer: &PictureAnswer, examples: &[Example<'_>]) -> bool {
    const FEWEST_NUMBERS: usize = 5;
    let mut most_numbers = 0;
    for example in examples.iter().filter(|it| it.finds_path()) {
        let Some(last) = answer.pictures(example.section).last() else {
            continue;
        };
        let mut numbered: Vec<(CellId, i64)> = Vec::new();
        let marks = last
            .classes
            .iter()
            .filter(|it| !it.is_wall && Some(it.symbol) != answer.floor);
        for (nth, class) in marks.enumerate() {
            if let Glyph::Number(number @ 1..1_000_000) = class.symbol.glyph {
                numbered.extend(class.open_cells.iter().map(|&it| (it, number.into())));
                most_numbers = most_numbers.max(nth + 1);
            }
        }
        let maze = example.case.maze;
        let counts_from = |roots: &[CellId]| {
            let distances = work::finish(Distances::measure(maze, roots));
            let excess =
                |&(cell, number): &(CellId, i64)| Some(number - i64::from(distances.to(cell)?));
            BTreeSet::from_iter(numbered.iter().filter_map(excess)).len() <= 1
        };
        if numbered.len() > 1 && !counts_from(&[maze.start_id()]) && !counts_from(maze.goal_ids()) {
            return false;
        }
    }
    most_numbers >= FEWEST_NUMBERS
}

/// Whether it often goes into a dead end and not to its far end, which no backtracking search does.
pub(super) fn leave_dead_ends_unfinished(answer: &PictureAnswer, examples: &[Example<'_>]) -> bool {
    let is_unfinished = |(example, _): &(&Example<'_>, &Picture)| {
        let maze = example.case.maze;
        let visited = visited_in(&example.case, &answer.frames(example.section));
        let cells = Vec::from_iter(visited.iter().filter_map(|it| it.id(maze)));
        let mut marks = Marks::new(maze.size());
        for &cell in &cells {
            marks.mark(cell);
        }
        let is_left = |cell| example.routes.is_in_dead_end(cell) && !marks.has(cell);
        let mut astray = cells
            .iter()
            .filter(|&&it| example.routes.is_in_dead_end(it));
        astray.any(|&cell| {
            maze.exits(cell)
                .any(|side| is_left(maze.toward(cell, side)))
        })
    };
    past_dead_ends(answer, examples)
        .filter(is_unfinished)
        .count()
        >= 3
}

/// The last picture of each example that has both a path and a dead end.
fn past_dead_ends<'a>(
    answer: &PictureAnswer,
    examples: &'a [Example<'a>],
) -> impl Iterator<Item = (&'a Example<'a>, &'a Picture)> {
    let telling = examples
        .iter()
        .filter(|it| it.finds_path() && it.routes.has_dead_end);
    telling.filter_map(|it| Some((it, answer.frames(it.section).pop()?.0)))
}
