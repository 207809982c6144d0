//! Accounting for the lines that a reading has not used.

use std::ops::Range;

use super::{
    DoubtTopic, Fault, ReadContext, numbers::numbers, split_lines, symbols::is_wall_character,
};
use crate::maze::Size;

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

/// Notes titles, doubts what looks like data, and refuses a reading that leaves most data unused.
pub(super) fn account_for<'t>(
    used: &Range<usize>,
    size: Size,
    context: &mut ReadContext<'t>,
) -> Result<(), Fault<'t>> {
    let text = context.text;
    let mut titles = Vec::new();
    let mut data = Vec::new();
    for (number, line) in (1..).zip(split_lines(text)) {
        let span = context.span(line);
        let is_used = (span.start < used.end && span.end > used.start)
            || context
                .slots
                .iter()
                .take(64)
                .any(|slot| span.contains(&slot.span.start));
        if is_used
            || !line
                .contains(|symbol: char| !symbol.is_whitespace() && !"[]{}(),;".contains(symbol))
        {
            continue;
        }
        if is_data(line) {
            data.push((number, line))
        } else {
            titles.push(number)
        }
    }
    let lines = |first: usize, count: usize| match count {
        1 => format!("line {first}"),
        _ => format!("line {first} and {} more", count - 1),
    };
    if let Some(&first) = titles.first() {
        let kind = if titles.len() == 1 {
            "a title or comment"
        } else {
            "titles or comments"
        };
        context.note(format!("ignored {} as {kind}", lines(first, titles.len())));
    }
    let Some(&(first, line)) = data.first() else {
        return Ok(());
    };
    if size.rows().min(size.cols()) <= 2 && data.len() > 2 * size.rows() as usize {
        return Err(Fault::at(
            line,
            "this and most other lines are no rows of a grid, nor a wall list or line art",
        ));
    }
    let guess = format!(
        "left out {}, which may be part of the maze, another floor or a second maze",
        lines(first, data.len())
    );
    context.doubt(
        DoubtTopic::Leftover,
        guess,
        "keep one maze in a file, with one floor",
    );
    Ok(())
}
