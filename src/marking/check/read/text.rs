//! From a program's bytes to the lines that its user saw.

use std::sync::LazyLock;

use regex::Regex;

use crate::{format::decode, support::words::pattern};

#[derive(Clone, Debug)]
pub(in crate::marking::check) struct Line {
    /// In the file, from 1. Where the screen is cleared, one of the file's lines holds several.
    pub number: usize,
    /// How often the screen was cleared before it.
    pub screen: usize,
    /// With its trailing blanks, which may be cells of a picture.
    pub text: String,
}

impl Line {
    pub fn has_word(&self) -> bool {
        static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{L}\p{Ll}{2}"));
        let is_varied = |word: regex::Match<'_>| {
            let mut letters = word.as_str().chars();
            letters.any(|letter| !"xo".contains(letter))
        };
        WORD.find_iter(&self.text).any(is_varied)
    }
}

static SCREEN_CLEARED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1b\[[0-9;]*[HJ]|\x1bc|\x0c"));

/// Typed input is not echoed into a file, so what follows a prompt lands on the prompt's line.
static PROMPT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^.*\b(?:enter|input|type|choose|choice|press|filename|name)\b[^:?>]*[:?>]+ ?")
});

/// In any language, a prompt may be followed by the top wall of a picture.
static BEFORE_PICTURE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.*\p{L} ?[:?] ?)[#*+█%1X][#*+█%01XSE. -]{4,}$"));

static NUMPY: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"np\.(?:u?int|float)[0-9]*\((-?[0-9.]+)\)"));

pub(in crate::marking::check) fn lines(bytes: &[u8]) -> Result<Vec<Line>, String> {
    let text = decode(bytes).map_err(|error| error.to_string())?;
    let mut lines = Vec::new();
    let mut screen = 0;
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        for (nth, piece) in SCREEN_CLEARED.split(line).enumerate() {
            screen += usize::from(nth > 0);
            let plain = anstream::adapter::strip_str(piece).to_string();
            if plain.is_empty() && !line.is_empty() {
                continue;
            }
            let plain = NUMPY.replace_all(&plain, "$1").replace('\u{fe0f}', "");
            let prompt = PROMPT
                .find(&plain)
                .or_else(|| BEFORE_PICTURE.captures(&plain)?.get(1));
            let prompt_end = prompt.map_or(0, |prompt| prompt.end());
            let (prompt, rest) = plain.split_at(prompt_end);
            let pieces = [prompt, rest]
                .into_iter()
                .skip(usize::from(prompt.is_empty()))
                .filter(|piece| !piece.is_empty() || plain.is_empty());
            lines.extend(pieces.map(|text| Line {
                number,
                screen,
                text: text.to_owned(),
            }));
        }
    }
    Ok(lines)
}
