//! Splitting one row into the symbols of its cells.

use std::borrow::Cow;

const EMPTY_FIELD: char = '\0';

/// The words of a line, between white space, separators and brackets.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;()[]{}".contains(c))
        .filter(|word| !word.is_empty())
}

/// The digits of a row that a spreadsheet or NumPy wrote as `1.0`, `1.` or `1.000e+00`.
fn decimals(line: &str) -> Option<String> {
    if !line.contains(['.', '+']) || words(line).nth(1).is_none() {
        return None;
    }
    let digit = |word: &str| {
        let is_plain = word.len() == 1 || word.contains(['.', '+']);
        word.parse::<f32>()
            .ok()
            .filter(|number| is_plain && *number >= 0.0 && number.fract() == 0.0)
            .and_then(|number| char::from_digit(number as u32, 10))
    };
    words(line).map(digit).collect()
}

/// A row without its separators, quotes and brackets.
pub(crate) fn cell_symbols(line: &str) -> Cow<'_, str> {
    if let Some(digits) = decimals(line) {
        return Cow::Owned(digits);
    }
    if !line.bytes().any(|byte| {
        matches!(
            byte,
            b',' | b';' | b'\t' | b'"' | b'\'' | b'[' | b']' | b'{' | b'}' | b'\n' | b'\r'
        )
    }) {
        return Cow::Borrowed(line);
    }
    let bare = line
        .split("//")
        .next()
        .unwrap_or(line)
        .trim_start_matches(|c: char| c.is_whitespace() && c != '\t');
    let bare = bare.trim_matches(|c: char| "[]{}".contains(c) || c == ' ');
    if let Some(quote) = bare
        .trim_start()
        .chars()
        .next()
        .filter(|first| matches!(first, '"' | '\''))
    {
        let quoted = bare.split(quote).skip(1).step_by(2);
        return Cow::Owned(
            quoted
                .flat_map(|field| field.chars().chain(field.is_empty().then_some(EMPTY_FIELD)))
                .collect(),
        );
    }
    let Some(separator) = [',', ';', '\t']
        .into_iter()
        .find(|&separator| bare.trim().contains(separator))
    else {
        return Cow::Borrowed(bare.trim_matches(['\t', '\n', '\r']));
    };
    let mut symbols = String::new();
    for field in bare.split(separator) {
        let field = field.trim_matches(|c: char| c.is_whitespace() || "[]{}\"';".contains(c));
        match field {
            "" => symbols.push(EMPTY_FIELD),
            field => symbols.push_str(field),
        }
    }
    symbols.truncate(symbols.trim_end_matches(EMPTY_FIELD).len());
    Cow::Owned(symbols)
}
