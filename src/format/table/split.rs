//! The ways to cut a line into cells.

use unicode_segmentation::UnicodeSegmentation;

use crate::format::{numbers::without_empty_fields, symbols::is_wall_character};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Split {
    Separated(u8),
    /// Every second column is blank, and a cell may be blank too.
    Spaced {
        indent: usize,
    },
    /// Any run of blanks parts two cells.
    Words,
    /// Two spaces are one cell, as wide as an emoji.
    Wide,
    Packed,
}

impl Split {
    /// Where two explain the same lines, the earlier wins.
    pub const ALL: [Self; 9] = [
        Self::Separated(b','),
        Self::Separated(b';'),
        Self::Separated(b'\t'),
        Self::Separated(b'|'),
        Self::Spaced { indent: 0 },
        Self::Spaced { indent: 1 },
        Self::Words,
        Self::Wide,
        Self::Packed,
    ];

    /// Hands `take` each cell as it is written, and tells whether the line has this form.
    pub fn cut<'t>(self, line: &'t str, mut take: impl FnMut(&'t str)) -> bool {
        let line = unwrapped(line);
        match self {
            Self::Separated(separator) => return separated(line, separator, take),
            Self::Spaced { indent } => {
                let mut is_spaced = true;
                let mut column = 0;
                letters(line, |letter| {
                    if column % 2 == indent {
                        take(letter)
                    } else {
                        is_spaced &= letter.trim().is_empty()
                    }
                    column += 1;
                });
                return is_spaced;
            }
            Self::Words => line.split_whitespace().for_each(take),
            Self::Wide => {
                let mut is_half_way = false;
                let mut is_even = true;
                letters(line, |letter| {
                    is_even &= letter == " " || !is_half_way;
                    is_half_way = letter == " " && !is_half_way;
                    if !is_half_way {
                        take(letter);
                    }
                });
                return is_even;
            }
            Self::Packed => letters(line.trim_start_matches('\t'), take),
        }
        true
    }
}

#[inline]
fn letters<'t>(line: &'t str, mut take: impl FnMut(&'t str)) {
    if line.contains("\\u") {
        // JSON writes a block or a dot as an escape, such as \u2588.
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            let length = if rest.starts_with("\\u") {
                6
            } else {
                first.len_utf8()
            };
            let (letter, after) = rest.split_at_checked(length).unwrap_or((rest, ""));
            take(letter);
            rest = after;
        }
    } else if line.is_ascii() {
        (0..line.len()).for_each(|at| take(&line[at..=at]));
    } else {
        line.graphemes(true).for_each(take);
    }
}

/// A row of source code without its brackets or quotes, its comma and its comment.
fn unwrapped(line: &str) -> &str {
    let code = line.trim_start();
    let closing = match code.bytes().next() {
        Some(b'[') => ']',
        Some(b'{') => '}',
        Some(b'(') => ')',
        Some(quote @ (b'"' | b'\'')) => char::from(quote),
        _ => return line,
    };
    match code[1..].split_once(closing) {
        Some((inside, rest))
            if inside.len() > 1
                && (rest
                    .trim_start_matches([',', ';', '+', ' '])
                    .split("//")
                    .next()
                    == Some("")) =>
        {
            inside
        }
        _ => line,
    }
}

fn separated<'t>(line: &'t str, separator: u8, mut take: impl FnMut(&'t str)) -> bool {
    let mark = char::from(separator);
    // Empty fields at the end are a spreadsheet's padding, unless empty fields are the floor.
    let filled = without_empty_fields(line, &[mark]);
    let has_empty_floor = filled.split(mark).any(str::is_empty)
        && !filled.contains(|it: char| it.is_ascii_digit() || is_wall_character(it));
    let line = if has_empty_floor { line } else { filled };
    if !line.contains('"') {
        line.split(mark).for_each(|field| take(field.trim()));
        return true;
    }
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::Any(0))
        .has_headers(false)
        .buffer_capacity(line.len() + 1)
        .from_reader(line.as_bytes());
    let Some(Ok(record)) = reader.records().next() else {
        return false;
    };
    // Each field is found again in the line, with its quotes, so that it keeps its place.
    let mut rest = line;
    for field in &record {
        let length = rest
            .match_indices(mark)
            .nth(field.matches(mark).count())
            .map_or(rest.len(), |(at, _)| at);
        take(rest[..length].trim());
        rest = rest.get(length + 1..).unwrap_or(&rest[rest.len()..]);
    }
    true
}
