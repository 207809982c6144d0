//! The place that a program keeps for its path, and leaves empty on every maze.
//!
//! Such an output does not vary with the maze, and yet its right yes is not all that it set out to say.

use std::sync::LazyLock;

use regex::Regex;

use super::example::{Example, commonest};
use crate::{
    marking::check::{
        Lines,
        read::{Label, Line, Picture, Section, says_has_path},
    },
    support::words::pattern,
};

/// A file has a path too, for which a prompt may ask.
static FILE: LazyLock<Regex> =
    LazyLock::new(|| pattern("(?i)file|archivo|arquivo|fichier|fichero|datei"));

/// Whether a copy of the maze is printed for the path's sake, and has nothing drawn on it.
///
/// `shows_path` tells whether the program shows its path in some other way.
pub(super) fn has_bare_picture(examples: &[Example<'_>], shows_path: bool) -> bool {
    let found = examples.iter().filter(|it| it.finds_path());
    let bare_count = |example: &Example<'_>| {
        let pictures = example.section.pictures.iter();
        pictures.filter(|it| is_bare(it)).count() / rounds_in(example)
    };
    let bare_counts = found.map(bare_count);
    let Some((usual, _)) = commonest(bare_counts) else {
        return false;
    };
    let unsolvable = examples.iter().filter(|it| it.is_unsolvable());
    let without_path = unsolvable.map(|it| it.section.pictures.len()).max();
    let comes_with_path = without_path.is_some_and(|most| usual > most);
    // Beside a list of cells, one bare copy only shows what the list is about.
    if shows_path {
        comes_with_path && usual >= 2
    } else {
        comes_with_path || usual >= 2
    }
}

/// How often it gives its yes or no. A program that solves several files gets the same maze in each.
fn rounds_in(example: &Example<'_>) -> usize {
    let lines = &example.section.text;
    let claim = example.case.claim;
    let own = lines
        .iter()
        .find(|it| claim.is_some_and(|claim| claim.line == it.number));
    own.map_or(1, |own| {
        lines.iter().filter(|it| it.text == own.text).count()
    })
}

fn is_bare(picture: &Picture) -> bool {
    let open = picture
        .classes
        .iter()
        .filter(|it| !it.open_cells.is_empty());
    open.count() <= 1
}

/// The first line that announces a path, such as "Path:", and is followed by no answer.
pub(super) fn empty_label(section: &Section, answers: &[Lines]) -> Option<usize> {
    let lines = Vec::from_iter(section.text.iter().filter(|it| !it.text.trim().is_empty()));
    let is_empty_label = |(nth, line): &(usize, &&Line)| {
        let Some((label, rest)) = line.text.split_once(':') else {
            return false;
        };
        let is_of_maze = Label::of_text(label).is_path() && !FILE.is_match(label);
        if !is_of_maze || answers.iter().any(|it| it.last >= line.number) {
            return false;
        }
        let has_cell = |number| {
            section
                .lists
                .iter()
                .any(|it| it.lines.has(number) && it.label.is_path())
        };
        match lines.get(nth + 1) {
            _ if !rest.trim().is_empty() => has_cell(line.number) || !states_something(rest),
            Some(next) => {
                has_cell(next.number)
                    || next.has_word() && says_has_path(&next.text).is_none()
                    || !states_something(&next.text)
            }
            None => true,
        }
    };
    let (_, line) = lines.iter().enumerate().find(is_empty_label)?;
    Some(line.number)
}

/// Whether a text has a number, or a word that is too varied to be a string of moves.
fn states_something(text: &str) -> bool {
    let is_move = |letter: char| "NSEWUDLR".contains(letter.to_ascii_uppercase());
    text.contains(|it: char| it.is_alphanumeric() && !is_move(it))
}
