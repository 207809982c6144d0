//! What is written beside a grid and is no part of it: arrows, a legend, row and column numbers.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    ReadContext,
    numbers::is_blank,
    template::{Axis, Quantity, Rulers, Template},
};
use crate::support::words::pattern;

/// Cuts off `START-->` and `<--END`, and the indentation that made room for them.
pub(super) fn drop_arrows(lines: &mut [&str]) {
    static LEADING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\s*(?i-u:start|entrance|enter|in)\s*(?:[-=–—]+>|→)"));
    static TRAILING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\s*(?:<[-=–—]+|←)\s*(?i-u:end|exit|goal|finish|out)$"));
    let has_arrow = |line: &str| {
        line.contains('>') || line.contains('<') || line.contains('→') || line.contains('←')
    };
    let marked: Vec<usize> = (0..lines.len())
        .filter(|&index| has_arrow(lines[index]))
        .take(8)
        .collect();
    for &index in &marked {
        if let Some(arrow) = TRAILING.find(lines[index]) {
            lines[index] = &lines[index][..arrow.start()];
        }
    }
    for index in marked {
        let Some(arrow) = LEADING.find(lines[index]) else {
            continue;
        };
        let width = arrow.as_str().chars().count();
        let mut rest = &lines[index][arrow.end()..];
        let beside = lines[index + 1..]
            .iter()
            .chain(lines[..index].iter().rev())
            .copied()
            .find(|line| !line.is_empty())
            .unwrap_or("");
        let indent = beside.len() - beside.trim_start_matches(' ').len();
        let excess = if indent >= width {
            for line in lines.iter_mut() {
                *line = without_spaces(line, indent);
            }
            indent - width
        } else {
            rest.chars().count().saturating_sub(beside.chars().count())
        };
        rest = without_spaces(rest, excess);
        lines[index] = rest;
    }
}

fn without_spaces(line: &str, most: usize) -> &str {
    &line[line
        .bytes()
        .take(most)
        .take_while(|&byte| byte == b' ')
        .count()..]
}

/// The lines at the top that each hold one symbol: the wall, the floor, the start and the goal.
pub(super) fn legend<'t>(lines: &[&'t str]) -> Vec<&'t str> {
    let short = lines.iter().copied().take(8);
    let legend: Vec<&str> = short
        .take_while(|line| line.chars().nth(1).is_none())
        .collect();
    let symbols = legend.iter().filter(|line| !line.is_empty());
    let is_legend = symbols.clone().count() >= 3
        && symbols.clone().any(|line| line.parse::<u8>().is_err())
        && lines.get(legend.len()).is_some_and(|next| next.len() > 2);
    if is_legend { legend } else { Vec::new() }
}

pub(super) fn drop_legend(lines: &mut [&str]) {
    for index in 0..legend(lines).len() {
        lines[index] = &lines[index][..0];
    }
}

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

/// Cuts off the column and row numbers that a data frame or a spreadsheet writes round a grid.
pub(super) fn drop_rulers(lines: &mut [&str], context: &mut ReadContext<'_>) -> Option<Rulers> {
    let mut filled = lines.iter_mut().filter(|line| !is_blank(line));
    let top = filled.next()?;
    let first = first_number(top)?;
    let rows: Vec<&mut &str> = filled.collect();
    let first_row = **rows.first()?;
    let texts: Vec<&str> = top.split(|symbol: char| symbol.is_ascii_digit()).collect();
    let mut rulers = Rulers {
        first: first as i64,
        top: [0, 1, texts.len() - 1].map(|nth| texts[nth].to_owned()),
        side: Template::default(),
    };
    let numbered = rows.iter().zip(first..);
    let bare: Option<Vec<&str>> = numbered
        .map(|(row, number)| unnumbered(row, number))
        .collect();
    match bare {
        Some(bare) if top.trim_start_matches('"').starts_with(is_separator) => {
            let label = &first_row[..first_row.len() - bare[0].trim_start().len()];
            let (before, after) = label.split_once(&first.to_string())?;
            rulers.side = Template(vec![
                (
                    before.to_owned(),
                    Some(Quantity::Here(Axis::Row, rulers.first)),
                ),
                (after.to_owned(), None),
            ]);
            for (row, bare) in rows.into_iter().zip(bare) {
                *row = bare;
            }
            context.note("ignored the row and column numbers");
        }
        _ => context.note("ignored the column numbers in the first line"),
    }
    *top = &top[..0];
    Some(rulers)
}
