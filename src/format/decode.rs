//! From bytes to lines of text.

use std::borrow::Cow;

use super::{Fault, ReadError, signature::is_image};

/// What stands in the text for bytes that do not decode.
pub(crate) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

pub(crate) const NOT_UTF_8: &str = "this cell is not UTF-8; save the file with that encoding";

/// A control character that says nothing about a maze, such as the Ctrl-Z at the end of a DOS file.
/// The escape is kept, because it begins the colour codes that are taken out of an answer whole.
fn is_ignored(symbol: char) -> bool {
    symbol.is_ascii_control() && !symbol.is_ascii_whitespace() && !matches!(symbol, '\0' | '\x1b')
}

/// Whether the first bytes of a file are too full of control characters for it to be text.
pub(crate) fn is_binary(head: &[u8]) -> bool {
    let head = &head[..head.len().min(4096)];
    let text = encoding_rs::UTF_8.decode(head).0;
    let is_control = |&byte: &u8| (byte == 0) | is_ignored(byte.into());
    let controls = text.bytes().filter(is_control).count();
    controls > 1 + text.chars().count() / 16 && !is_image(head)
}

/// The text of a file in UTF-8, or in UTF-16 with its byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if is_image(bytes) {
        return Err(Fault::new("it holds an image, where text was expected").locate(""));
    }
    if is_binary(bytes) {
        let message = "it holds binary data, not a PNG, JPEG, GIF or BMP image, nor text in UTF-8 \
                       or in UTF-16 with a byte order mark";
        return Err(Fault::new(message).locate(""));
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    // A fold has no branch, so it is many times faster than a search.
    let is_clean = text
        .bytes()
        .fold(true, |clean, byte| clean & !is_ignored(byte.into()));
    Ok(if is_clean {
        text
    } else {
        text.replace(is_ignored, "").into()
    })
}

/// Refuses a line that does not decode, unless it has a word and so may be only a title.
pub(super) fn refuse_undecoded_rows(text: &str) -> Result<(), Fault<'_>> {
    if text.is_ascii() {
        return Ok(());
    }
    for line in split_lines(text) {
        let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
        if let Some(place) = line.find(UNDECODED)
            && !line.as_bytes().windows(2).any(is_word)
        {
            return Err(Fault::at(&line[place..], NOT_UTF_8));
        }
    }
    Ok(())
}

/// The lines, ended by LF, CRLF or CR, without their trailing blanks.
pub(crate) fn split_lines(text: &str) -> Vec<&str> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(str::trim_end).collect()
}

/// Without the codes that colour a terminal.
pub(crate) fn uncoloured(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains("\x1b[") {
        anstream::adapter::strip_str(&text).to_string().into()
    } else {
        text
    }
}
