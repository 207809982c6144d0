//! Tables whose symbols are no maze's, or hold a typing mistake.

use crate::format::{
    Fault, NOT_UTF_8, ReadOptions, UNDECODED,
    legend::{self, Tally, is_known},
    symbols::{Family, Symbol, spoken},
    table::{Code, STRAY, Table},
};

/// With more unknown symbols than this, a guess at them all is worth nothing.
const MOST_UNKNOWN: usize = 7;

pub(super) struct Objection<'t> {
    pub fault: Fault<'t>,
    /// Whether flags may open the file all the same.
    pub has_remedy: bool,
}

fn is_digit(tally: &Tally) -> bool {
    matches!(tally.text.as_bytes(), [b'1'..=b'9'])
}

/// Whether it is several characters that make neither a number nor a word.
fn is_phrase(symbol: &str) -> bool {
    symbol.len() > 1
        && symbol.parse::<i32>().is_err()
        && symbol.contains(|it: char| it.is_ascii_punctuation() || it == ' ')
}

/// Whether it has so many different digits, and so often, that they mean neither walls nor ends.
pub(super) fn seem_costs(table: &Table<'_>, options: &ReadOptions) -> bool {
    let digits = table
        .tallies
        .iter()
        .map(|(_, tally)| tally)
        .filter(|it| is_digit(it) && !options.names(&it.text));
    let common = digits.clone().filter(|it| it.count > 1).count();
    // Beside walls of #, no digit is needed for the walls.
    let has_hashes = table.tallies.iter().any(|(code, _)| *code == b'#');
    let is_short = |tally: &Tally| tally.text.chars().nth(1).is_none() || tally.text == "-1";
    (common + usize::from(has_hashes) >= 4 || digits.count() >= 6)
        && table.tallies.iter().all(|(_, it)| is_short(it))
}

pub(super) fn objection<'t>(table: &Table<'t>, options: &ReadOptions) -> Option<Objection<'t>> {
    let objection = |code: Code, message: String, has_remedy| {
        let fault = Fault {
            at: table.first_written(code),
            message,
        };
        Some(Objection { fault, has_remedy })
    };
    let expected = table.family.expected();
    let mut unknown = table.tallies.clone();
    // Bytes that do not decode may have been several symbols, so they can have no role.
    if let Some((code, _)) = unknown.iter().find(|(_, it)| it.text.contains(UNDECODED)) {
        return objection(*code, NOT_UTF_8.to_owned(), false);
    }
    let tallies: Vec<Tally> = table
        .tallies
        .iter()
        .map(|(_, tally)| tally.clone())
        .collect();
    // The course's grid needs only its own symbols, so one more is a typing mistake.
    let is_strict = legend::has_corner_start(&tallies);
    let is_usual = |text: &str| {
        if is_strict {
            table.family.usual_role(text).is_some()
        } else {
            is_known(text)
        }
    };
    unknown.retain(|(_, it)| !is_usual(&it.text) && !options.names(&it.text));
    let (first, tally) = unknown.first()?;
    let is_long_list = (2..=4).contains(&table.width()) && table.rows.len() > 2 * table.width();
    if table.family == Family::Digits && is_long_list && table.tallies.len() > 6 {
        let message =
            "this seems to be a list of edges or of coordinates, which is no grid of cells";
        return objection(*first, message.to_owned(), false);
    }
    if seem_costs(table, options) {
        let is_all_digits = table.tallies.iter().all(|(code, _)| code.is_ascii_digit());
        let message = "these digits seem to be costs".to_owned();
        return if is_all_digits {
            objection(*first, message, true)
        } else {
            None
        };
    }
    let has_stray = unknown.iter().any(|(code, _)| *code == STRAY);
    if has_stray || unknown.len() > MOST_UNKNOWN || table.tallies.len() > legend::MOST_SYMBOLS {
        return objection(
            *first,
            format!("expected {expected}, but found many other symbols"),
            false,
        );
    }
    let is_mistake = (is_strict && tally.count == 1)
        || unknown
            .iter()
            .any(|(code, it)| code.is_ascii_control() || is_phrase(&it.text));
    if is_mistake {
        return objection(
            *first,
            format!("expected {expected}, found {}", spoken(&tally.text)),
            true,
        );
    }
    None
}

/// The symbols with their usual roles, for a user who is to name the others.
pub(super) fn usual_symbols(table: &Table<'_>) -> Vec<Symbol> {
    let symbol = |(_, tally): &(Code, Tally)| Symbol {
        text: tally.text.clone(),
        count: tally.count,
        role: table.family.usual_role(&tally.text),
    };
    table.tallies.iter().map(symbol).collect()
}
