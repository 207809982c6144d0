//! Writing a command so that a shell reads it as it is meant.

use crate::support::words::printable;

pub(super) fn quote(word: &str) -> String {
    match word {
        "{}" => word.to_owned(),
        _ => shlex::try_quote(&printable(word))
            .unwrap_or_default()
            .into_owned(),
    }
}

pub(super) fn quoted(words: &[String]) -> String {
    Vec::from_iter(words.iter().map(|word| quote(word))).join(" ")
}

/// A command that prints exactly these bytes.
pub(super) fn printf(bytes: &[u8]) -> String {
    let escaped = |(nth, &byte): (usize, &u8)| match byte {
        b'\n' => "\\n".to_owned(),
        b'%' => "%%".to_owned(),
        b'-' if nth == 0 => "\\055".to_owned(),
        b' '..=b'~' if !b"'\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    let text: String = bytes.iter().enumerate().map(escaped).collect();
    format!("printf '{text}'")
}
