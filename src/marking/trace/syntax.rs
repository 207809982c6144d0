//! The words of a trace's lines, and how names and text are quoted in them.

use std::{borrow::Cow, fmt::Write};

use super::Position;
use crate::{format::Fault, maze::Maze, support::words::is_terminal_control};

/// What a `.trace` begins with, before its version.
pub(super) const SIGNATURE: &str = "mazescope trace";
pub(super) const VERSION: u32 = 1;

/// A line's first word, and the rest of it.
pub(super) fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    let end = line.find(char::is_whitespace).unwrap_or(line.len());
    let (word, rest) = line.split_at(end);
    (word, rest.trim_start())
}

/// Reads `3 4`, `3,4` or `(3, 4)`, and returns the rest too. On floors it also reads `(1, 3, 4)`.
pub(super) fn position<'t>(text: &'t str, maze: &Maze) -> Result<(Position, &'t str), Fault<'t>> {
    let (first, rest) = number(text.trim_start_matches(['(', '[']))?;
    let (second, mut rest) = number(rest.strip_prefix(',').unwrap_or(rest))?;
    let mut position = Position::new(first, second);
    if maze.lattice().has_floors()
        && let Some(after_comma) = rest.strip_prefix(',')
    {
        let (third, after) = number(after_comma)?;
        position = Position::on_floor(first, Position::new(second, third), maze);
        rest = after;
    }
    let rest = rest.strip_prefix([')', ']']).unwrap_or(rest);
    Ok((position, rest.trim_start()))
}

fn number(text: &str) -> Result<(i32, &str), Fault<'_>> {
    let text = text.trim_start();
    let ends_number = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ')' | ']');
    let (digits, rest) = text.split_at(text.find(ends_number).unwrap_or(text.len()));
    match digits.parse() {
        Ok(number) => Ok((number, rest.trim_start())),
        Err(_) => Err(Fault::at(
            digits,
            "expected a row and a column, as in \"@push 0 3\"",
        )),
    }
}

/// Reads `LINE` or `FILE:LINE`.
pub(super) fn place(text: &str) -> Result<(Option<Cow<'_, str>>, u32), Fault<'_>> {
    let (file, digits) = match text.rsplit_once(':') {
        Some((file, digits)) => (Some(name(file.trim_end())?), digits.trim_start()),
        None => (None, text),
    };
    match digits.parse() {
        Ok(line) if line > 0 => Ok((file, line)),
        _ => Err(Fault::at(
            digits,
            "expected a line's number, as in \"12\" or \"solver.rb:12\"",
        )),
    }
}

/// Reads a name, which is in quotes if it is unusual.
pub(super) fn name(text: &str) -> Result<Cow<'_, str>, Fault<'_>> {
    if text.starts_with('"') {
        unquoted(text).map(Cow::Owned)
    } else {
        Ok(Cow::Borrowed(text))
    }
}

pub(super) fn written_name(name: &str) -> Cow<'_, str> {
    let is_plain = !name.is_empty()
        && name.trim() == name
        && !name.starts_with('"')
        && !name.contains(is_terminal_control);
    if is_plain {
        Cow::Borrowed(name)
    } else {
        Cow::Owned(quoted(name))
    }
}

/// One line of a block of text, or `None` if `line` is not part of a block.
pub(super) fn block_line(line: &str) -> Option<Result<Cow<'_, str>, Fault<'_>>> {
    if line.starts_with('"') {
        return Some(unquoted(line).map(Cow::Owned));
    }
    let text = line.strip_prefix('|')?;
    Some(Ok(Cow::Borrowed(text.strip_prefix(' ').unwrap_or(text))))
}

/// Writes each line of `text` behind a bar, or in quotes if an editor or a terminal could change it.
pub(super) fn write_block(out: &mut String, text: &str) {
    if text.is_empty() {
        return;
    }
    for line in text.split('\n') {
        if line.contains(|symbol| symbol != '\t' && is_terminal_control(symbol)) {
            out.push_str(&quoted(line));
        } else if line.is_empty() {
            out.push('|');
        } else {
            out.push_str("| ");
            out.push_str(line);
        }
        out.push('\n');
    }
}

/// A JSON string with no character that a terminal would obey.
fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for symbol in text.chars() {
        match symbol {
            '"' => json.push_str("\\\""),
            '\\' => json.push_str("\\\\"),
            '\r' => json.push_str("\\r"),
            '\t' => json.push_str("\\t"),
            _ if is_terminal_control(symbol) => {
                // Writing to a string cannot fail.
                let _ = write!(json, "\\u{:04x}", u32::from(symbol));
            }
            _ => json.push(symbol),
        }
    }
    json.push('"');
    json
}

fn unquoted(json: &str) -> Result<String, Fault<'_>> {
    serde_json::from_str(json)
        .map_err(|_| Fault::at(json, "expected text in double quotes, written as in JSON"))
}
