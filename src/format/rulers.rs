//! The column and row numbers that a data frame or a spreadsheet writes around a grid.

use super::{ReadContext, numbers::is_blank};

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t' | ' ')
}

/// The number that a line of column numbers counts from.
fn first_number(line: &str) -> Option<usize> {
    let numbers = || {
        line.split(is_separator)
            .filter(|word| !word.is_empty())
            .map(|word| word.trim_matches('"'))
            .filter(|word| !word.is_empty())
            .map(|word| word.trim_start_matches(['V', 'X']).parse::<usize>())
    };
    let first = numbers().next()?.ok().filter(|first| *first <= 1)?;
    let counts_up = numbers()
        .zip(first..)
        .all(|(number, expected)| number == Ok(expected));
    // 0 1 2 3 is also a row: open, wall, start, goal.
    let shortest = if line.starts_with([',', ';', '"']) && !line.starts_with("\"0") {
        3
    } else if line.contains([',', ';']) {
        4
    } else {
        5
    };
    (counts_up && numbers().nth(shortest - 1).is_some()).then_some(first)
}

/// A row without its leading `number`.
fn unnumbered(line: &str, number: usize) -> Option<&str> {
    let rest = line
        .trim_start()
        .trim_start_matches('"')
        .strip_prefix(&number.to_string())?;
    rest.trim_start_matches('"').strip_prefix(is_separator)
}

/// Tells whether there were any.
pub(super) fn drop_rulers(lines: &mut [&str], context: &mut ReadContext<'_>) -> bool {
    let mut filled = lines.iter_mut().filter(|line| !is_blank(line));
    let Some((first, top)) = filled
        .next()
        .and_then(|top| Some((first_number(top)?, top)))
    else {
        return false;
    };
    let rows: Vec<&mut &str> = filled.collect();
    if rows.is_empty() {
        return false;
    }
    let bare: Option<Vec<&str>> = rows
        .iter()
        .zip(first..)
        .map(|(row, number)| unnumbered(row, number))
        .collect();
    match bare.filter(|_| top.trim_start_matches('"').starts_with(is_separator)) {
        Some(bare) => {
            for (row, bare) in rows.into_iter().zip(bare) {
                *row = bare;
            }
            context.note("ignored the row and column numbers");
        }
        None => context.note("ignored the column numbers in the first line"),
    }
    *top = &top[..0];
    true
}
