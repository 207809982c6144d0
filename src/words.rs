//! Small pieces of English, and making users' text safe to print.

/// `1234567` as "1,234,567".
pub(crate) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// "1 move", "2 moves".
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A cost with two decimals, or none if it is whole.
pub(crate) fn cost(cost: f64) -> String {
    format!("{cost:.*}", if cost.fract() == 0.0 { 0 } else { 2 })
}

/// Replaces what a terminal would obey with a mark that it only shows.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders(c) { '\u{fffd}' } else { c }).collect()
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
