//! Accounting for the lines that a reading has not used.

use std::{collections::HashSet, ops::Range};

use super::{
    DoubtTopic, Fault, ReadContext,
    error::line_after,
    numbers::numbers,
    penalty::{self, Penalty},
    split_lines,
    symbols::is_wall_character,
    template::Quantity,
};
use crate::maze::Size;

/// A title or a comment counts for this many times less than data that is left unexplained.
const TITLE_DISCOUNT: usize = 4;

/// Whether a line looks more like a part of a maze than like a title, a comment or a rule.
fn is_data(line: &str) -> bool {
    if let Some(numbers) = numbers(line, 100_000) {
        let ends_input = numbers.len() <= 3
            && numbers
                .iter()
                .all(|number| matches!(number.source, "0" | "-1"));
        return !ends_input && (numbers.len() > 1 || numbers[0].source.len() > 2);
    }
    let ink: Vec<char> = line
        .chars()
        .filter(|symbol| !symbol.is_whitespace() && !"[]{}(),;\"'`".contains(*symbol))
        .collect();
    let is_word = |word: &str| {
        let mut letters: Vec<char> = word.to_lowercase().chars().collect();
        let length = letters.len();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3 && length < 2 * letters.len() + 2
    };
    let is_prose = line
        .split(|symbol: char| !symbol.is_alphabetic())
        .any(is_word);
    let is_code = line.contains(['=', ':']) && line.contains(char::is_alphabetic);
    let is_comment = line.trim_start().starts_with("//");
    let is_varied = ink.len() >= 3 && ink.iter().any(|&symbol| symbol != ink[0]);
    // A rule is evenly spaced, and a row of walls and blanks is not.
    let mut runs = line.trim().split(' ').map(str::len);
    let first_run = runs.next();
    let is_uneven = ink.first().is_some_and(|&symbol| is_wall_character(symbol))
        && runs.any(|run| Some(run) != first_run);
    (is_varied || is_uneven && ink.len() >= 2) && !is_prose && !is_code && !is_comment
}

/// The rows and columns that a line of moves such as `EESWS` travels in all.
pub(super) fn route_in(line: &str) -> Option<[i64; 2]> {
    let moves = line.rsplit(':').next()?.trim();
    ["NSWE", "UDLR"].into_iter().find_map(|letters| {
        let is_route = moves
            .chars()
            .all(|it| letters.contains(it) || " ,".contains(it));
        let count = |nth: usize| moves.matches(&letters[nth..=nth]).count() as i64;
        (is_route && moves.len() > 3).then(|| [count(1) - count(0), count(3) - count(2)])
    })
}

/// Whether `copy` is the same drawing as `maze`, but for a route in symbols of its own.
fn is_solved_copy(maze: &[&str], copy: &[&str]) -> bool {
    let symbols: HashSet<char> = maze.iter().flat_map(|line| line.chars()).collect();
    let mut covered = HashSet::new();
    for (line, again) in maze.iter().zip(copy) {
        let padded = |line| str::chars(line).chain(std::iter::repeat(' '));
        let length = line.len().max(again.len());
        for (old, new) in padded(line).zip(padded(again)).take(length) {
            if old != new && symbols.contains(&new) {
                return false;
            }
            covered.extend((old != new).then_some(old));
        }
    }
    // The route may cover the floor and the two marks.
    maze.len() == copy.len() && covered.len() <= 3
}

/// Understands a route, or a solved copy of the maze, below the maze at `used`.
pub(super) fn understand_answers(used: &Range<usize>, context: &mut ReadContext<'_>) {
    let text = context.text;
    let below = split_lines(&text[used.end..]);
    for line in below.iter().take(8).filter(|line| route_in(line).is_some()) {
        context.understand(line, Quantity::Omitted);
    }
    if below.len() < 4 {
        return;
    }
    let first_line = text[..used.start]
        .rfind(['\n', '\r'])
        .map_or(0, |at| at + 1);
    let maze = split_lines(&text[first_line..used.end]);
    let mut copies = below[1..].windows(maze.len().max(3)).take(8);
    if let Some(copy) = copies.find(|copy| is_solved_copy(&maze, copy)) {
        let end = context.span_of_lines(copy).end;
        context.understand(&text[context.span(below[0]).end..end], Quantity::Omitted);
        context.note("ignored a solved copy below the maze");
    }
}

/// The lines that a reading has not explained.
pub(super) struct Leftover<'t> {
    titles: Vec<&'t str>,
    data: Vec<&'t str>,
    /// The bytes that it has explained.
    used: usize,
}

impl<'t> Leftover<'t> {
    pub fn round(used: &Range<usize>, context: &ReadContext<'t>) -> Self {
        let before = &context.text[..used.start];
        let after = &context.text[used.end..];
        // The lines on which it begins and ends are explained whole.
        let mut lines = split_lines(&before[..before.rfind(['\n', '\r']).unwrap_or(0)]);
        lines.extend(split_lines(
            &after[after.find(['\n', '\r']).unwrap_or(after.len())..],
        ));
        let mut leftover = Self {
            titles: Vec::new(),
            data: Vec::new(),
            used: used.len(),
        };
        for line in lines {
            let span = context.span(line);
            let mut slots = context.remarks.slots.iter().take(64);
            if slots.any(|slot| slot.span.start < span.end && span.start < slot.span.end) {
                leftover.used += line.len();
            } else if is_data(line) {
                leftover.data.push(line);
            } else if line.contains(|it: char| !it.is_whitespace() && !"[]{}(),;".contains(it)) {
                leftover.titles.push(line);
            }
        }
        leftover
    }

    pub fn penalty(&self) -> Penalty {
        let length = |lines: &[&str]| lines.iter().map(|line| line.len()).sum::<usize>();
        let left = length(&self.data) + length(&self.titles) / TITLE_DISCOUNT;
        (penalty::UNEXPLAINED as f32 * left as f32 / (left + self.used).max(1) as f32) as Penalty
    }

    /// Notes titles, doubts what looks like data, and refuses a reading that leaves most data unused.
    pub fn report(&self, size: Size, context: &mut ReadContext<'t>) -> Result<(), Fault<'t>> {
        let named = |lines: &[&str], context: &ReadContext<'_>| {
            let first = line_after(&context.text[..context.span(lines[0]).start]);
            match lines.len() {
                1 => format!("line {first}"),
                count => format!("line {first} and {} more", count - 1),
            }
        };
        if !self.titles.is_empty() {
            let kind = if self.titles.len() == 1 {
                "a title or comment"
            } else {
                "titles or comments"
            };
            context.note(format!(
                "ignored {} as {kind}",
                named(&self.titles, context)
            ));
        }
        if size.rows().min(size.cols()) <= 2 && self.data.len() > 2 * size.rows() as usize {
            let message =
                "this and most other lines are no rows of a grid, nor a wall list or line art";
            return Err(Fault::at(self.data[0], message));
        }
        if !self.data.is_empty() {
            let guess = format!(
                "left out {}, which may be part of the maze, another floor or a second maze",
                named(&self.data, context)
            );
            let remedy = "keep one maze in a file, or say with --links how its floors are joined";
            context.doubt(DoubtTopic::Leftover, guess, remedy);
        }
        Ok(())
    }
}
