//! From bytes to lines of text.

use std::borrow::Cow;

use super::{Fault, ReadError, signature::is_image};

/// A control character that says nothing about a maze. The escape is kept, because it begins the
/// colour codes that are taken out of an answer whole.
fn is_ignored(symbol: char) -> bool {
    symbol.is_ascii_control() && !symbol.is_ascii_whitespace() && symbol != '\x1b'
}

/// Whether the first bytes of a file are too full of control characters for it to be text.
pub(crate) fn is_binary(head: &[u8]) -> bool {
    let head = &head[..head.len().min(4096)];
    let text = encoding_rs::UTF_8.decode(head).0.replace('\0', "");
    let controls = text.chars().filter(|&symbol| is_ignored(symbol)).count();
    let is_all_nul = text.is_empty() && head.contains(&0);
    (is_all_nul || controls > 1 + text.chars().count() / 16) && !is_image(head)
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if is_image(bytes) {
        return Err(Fault::new("it holds an image, where text was expected").locate(""));
    }
    if is_binary(bytes) {
        let message = "it holds binary data, not text or a PNG, JPEG, GIF or BMP image";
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

/// The lines, ended by LF, CRLF or CR, without their trailing blanks.
pub(crate) fn split_lines(text: &str) -> Vec<&str> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines
        .map(|line| line.trim_start_matches('\u{feff}').trim_end())
        .collect()
}

/// Without the codes that colour a terminal.
pub(crate) fn uncoloured(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains("\x1b[") {
        anstream::adapter::strip_str(&text).to_string().into()
    } else {
        text
    }
}
