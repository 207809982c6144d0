//! Lines of numbers.

use super::template::Axis;
use crate::maze::Cell;

#[derive(Clone, Copy, Debug)]
pub(super) struct Number<'t> {
    pub source: &'t str,
    pub value: i64,
}

impl<'t> Number<'t> {
    pub fn read(word: &'t str) -> Option<Self> {
        let source = word.strip_suffix(".0").unwrap_or(word);
        let digits = source.strip_prefix('-').unwrap_or(source);
        // Longer runs of digits are the rows of a packed grid.
        let is_number =
            (1..=24).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| Self {
            source,
            value: source.parse().unwrap_or(i64::MAX),
        })
    }
}

pub(super) type Pair<'t> = [Number<'t>; 2];

/// One way to take a pair of numbers for a cell.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    pub first: Axis,
    pub base: i64,
}

impl Notation {
    /// All four, from the likeliest down.
    pub fn all(likeliest: Axis) -> impl Iterator<Item = Self> {
        (0..=1).flat_map(move |base| likeliest.and_other().map(|first| Self { first, base }))
    }

    /// The two in which the first cell inside the border is 0 0.
    pub fn inside_border(likeliest: Axis) -> [Self; 2] {
        likeliest.and_other().map(|first| Self { first, base: -1 })
    }

    pub fn cell(self, [first, second]: Pair<'_>) -> Option<Cell> {
        let index = |number: Number<'_>| number.value.checked_sub(self.base)?.try_into().ok();
        let cell = Cell::new(index(first)?, index(second)?);
        Some(if self.first == Axis::Row {
            cell
        } else {
            cell.transposed()
        })
    }

    pub fn words(self) -> String {
        let order = if self.first == Axis::Row {
            "row then column"
        } else {
            "x then y"
        };
        let base = match self.base {
            1 => ", counted from 1",
            -1 => ", counted from inside the border",
            _ => "",
        };
        format!("{order}{base}")
    }
}

/// The words of a line, between white space, separators and brackets, up to any comment.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| {
        symbol.is_whitespace()
            || matches!(
                symbol,
                ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}' | '"' | 'x' | '×'
            )
    };
    line.split(is_separator)
        .filter(|word| !word.is_empty())
        .take_while(|word| !word.starts_with('#') && !word.starts_with("//"))
}

/// The numbers of a line that has nothing else, and no more than `most` of them.
pub(super) fn numbers(line: &str, most: usize) -> Option<Vec<Number<'_>>> {
    let numbers: Vec<Number<'_>> = words(line)
        .take(most + 1)
        .map(Number::read)
        .collect::<Option<_>>()?;
    (1..=most).contains(&numbers.len()).then_some(numbers)
}

/// The two numbers of a line such as `8 6`, `(0, 1)` or `6x6`.
pub(super) fn pair(line: &str) -> Option<Pair<'_>> {
    let mut words = words(line);
    let pair = [Number::read(words.next()?)?, Number::read(words.next()?)?];
    words.next().is_none().then_some(pair)
}

/// Nothing but white space, separators and empty quotes.
pub(super) fn is_blank(line: &str) -> bool {
    without_empty_fields(line, &[',', ';']).is_empty()
}

/// Without the empty fields at its end, with which a spreadsheet pads a short row.
pub(super) fn without_empty_fields<'t>(mut line: &'t str, separators: &[char]) -> &'t str {
    loop {
        line = line.trim_end_matches(|it: char| it.is_whitespace() || separators.contains(&it));
        match line.strip_suffix("\"\"") {
            Some(rest) if rest.is_empty() || rest.ends_with(separators) => line = rest,
            _ => return line,
        }
    }
}
