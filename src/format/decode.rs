//! From bytes to lines, whatever editor or handout they came through.

use std::{borrow::Cow, sync::LazyLock};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex::Regex;

use super::{Fault, ReadError, image};

/// It begins the colours in a program's output.
const ESCAPE: u8 = 0x1b;

/// UTF-16 without a byte order mark shows as zeros in every other byte.
fn encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| {
        head.iter()
            .skip(parity)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let is_mostly = |these, those| these * 8 > head.len() && those * 8 < these;
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => Some(encoding),
        None if is_mostly(zeros(1), zeros(0)) => Some(UTF_16LE),
        None if is_mostly(zeros(0), zeros(1)) => Some(UTF_16BE),
        None => None,
    }
}

/// Whether these first bytes of a file can be neither text nor an image.
pub(crate) fn is_junk(head: &[u8]) -> bool {
    let head = &head[..head.len().min(4096)];
    let controls = head
        .iter()
        .filter(|&&byte| byte.is_ascii_control() && !byte.is_ascii_whitespace() && byte != ESCAPE)
        .count();
    (head.contains(&0) || controls > 1 + head.len() / 16)
        && encoding_of(head).is_none()
        && !image::is_image(head)
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if is_junk(bytes) || image::is_image(bytes) {
        let expected = if image::is_image(bytes) {
            "an image, where text was expected"
        } else {
            "binary data, not text or a PNG, JPEG, GIF or BMP image"
        };
        return Err(Fault::new(format!("it holds {expected}")).locate(""));
    }
    Ok(match encoding_of(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Cow::Borrowed),
    })
}

/// The lines, ended by LF, CRLF or CR, without their trailing blanks.
pub(crate) fn split_lines(text: &str) -> Vec<&str> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines
        .map(|line| {
            line.trim_start_matches('\u{feff}')
                .trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a')
        })
        .collect()
}

/// Cuts off `START-->` and `<--END`, and the indentation that made room for them.
pub(super) fn drop_arrows(lines: &mut [&str]) {
    static ARROWS: LazyLock<Option<[Regex; 2]>> = LazyLock::new(|| {
        let leading = Regex::new(r"^\s*(?i-u:start|entrance|enter|in)\s*(?:[-=–—]+>|→)").ok()?;
        Some([
            leading,
            Regex::new(r"\s*(?:<[-=–—]+|←)\s*(?i-u:end|exit|goal|finish|out)$").ok()?,
        ])
    });
    let has_arrow = |line: &str| {
        line.contains('>') || line.contains('<') || line.contains('→') || line.contains('←')
    };
    let marked: Vec<usize> = (0..lines.len())
        .filter(|&index| has_arrow(lines[index]))
        .take(8)
        .collect();
    let Some([leading, trailing]) = marked.first().and_then(|_| ARROWS.as_ref()) else {
        return;
    };
    for &index in &marked {
        if let Some(arrow) = trailing.find(lines[index]) {
            lines[index] = &lines[index][..arrow.start()];
        }
    }
    for index in marked {
        let Some(arrow) = leading.find(lines[index]) else {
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
