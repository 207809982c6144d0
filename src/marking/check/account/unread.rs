//! Finding, in a single output, what looks like an answer and was not understood.
//!
//! With many outputs, `leftovers` does this without guessing.

use crate::marking::check::{
    Lines, WrittenCell,
    case::Case,
    read::{Label, Line, List, Section},
};

/// The number of the first line that may be an answer.
pub(super) fn first_unread(case: &Case<'_>, section: &Section) -> Option<usize> {
    figures_or_drawing(section).or_else(|| list_set_aside(case, section))
}

/// A long row of numbers, or three rows with no word in them.
fn figures_or_drawing(section: &Section) -> Option<usize> {
    let lines = Vec::from_iter(&section.text);
    let lists = section.lists.iter().map(|list| list.lines);
    let pictures = section.pictures.iter().map(|picture| picture.lines);
    let known = lists.chain(pictures).reduce(Lines::with);
    let is_known = |line: &Line| known.is_some_and(|it| it.has(line.number));
    let is_row = |line: &Line| {
        let mut ink = line.text.chars().filter(|symbol| !symbol.is_whitespace());
        ink.nth(2).is_some() && !line.has_word() && !is_known(line)
    };
    let has_many_numbers = |line: &&Line| {
        let numbers = line.text.split(|symbol: char| !symbol.is_ascii_digit());
        numbers.filter(|number| !number.is_empty()).count() >= 8 && !is_known(line)
    };
    let picture = lines
        .windows(3)
        .find(|rows| rows.iter().copied().all(is_row));
    let first = picture.map(|rows| rows[0]);
    let first = first.or(lines.iter().copied().find(has_many_numbers));
    first.map(|line| line.number)
}

/// A list that begins or ends as a path would, whatever its label calls it.
fn list_set_aside(case: &Case<'_>, section: &Section) -> Option<usize> {
    let maze = case.maze;
    let is_end =
        |coordinate: &WrittenCell| *coordinate == maze.start().into() || coordinate.is_goal(maze);
    let may_be_path = |list: &&List| match &list.coordinates[..] {
        [first, .., last] => !list.is_log && (is_end(first) || is_end(last)),
        _ => false,
    };
    let mut asides = section.lists.iter().filter(|it| it.label == Label::Aside);
    asides.find(may_be_path).map(|list| list.lines.first)
}
