//! The symbols of a picture, and the ways to cut a line into them.

use std::fmt;

use super::{Colour, Line};

/// The most characters that may stand left of a picture: an indent, a row's number or a frame.
const WIDEST_MARGIN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::marking::check) enum Glyph {
    /// One character, perhaps repeated.
    Character(char),
    Two(char, char),
    Number(i32),
}

/// What stands on one block of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::marking::check) struct Symbol {
    pub glyph: Glyph,
    pub colour: Colour,
}

impl Glyph {
    pub const BLANK: Self = Self::Character(' ');

    /// There is none for a text that is too long to be a symbol.
    pub fn of(text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let Some(first) = letters.next() else {
            return Some(Self::BLANK);
        };
        if let Ok(number) = text.parse::<i64>() {
            return Some(Self::Number(number.try_into().unwrap_or(i32::MAX)));
        }
        if letters.clone().all(|letter| letter == first) {
            return Some(Self::Character(first));
        }
        match &*text.to_lowercase() {
            "false" => Some(Self::Number(0)),
            "true" => Some(Self::Number(1)),
            "none" | "null" | "inf" => Some(Self::Number(i32::MAX)),
            _ if letters.clone().count() == 1 => Some(Self::Two(first, letters.next()?)),
            _ => None,
        }
    }

    pub fn is_among(self, characters: &str) -> bool {
        matches!(self, Self::Character(character) if characters.contains(character))
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(only) => write!(f, "{only}"),
            Self::Two(first, second) => write!(f, "{first}{second}"),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

impl Symbol {
    pub const BLANK: Self = Self {
        glyph: Glyph::BLANK,
        colour: Colour { ink: 0, paper: 0 },
    };

    /// `text` must be a slice of the line, whose place gives the colour.
    fn of(text: &str, line: &Line) -> Option<Self> {
        let glyph = Glyph::of(text.trim())?;
        let inked = if glyph == Glyph::BLANK {
            text
        } else {
            text.trim()
        };
        let mut colour = line.colour_at(inked.as_ptr().addr() - line.text.as_ptr().addr());
        if glyph == Glyph::BLANK {
            colour.ink = 0;
        }
        Some(Self { glyph, colour })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// Every block is `width` characters wide.
    Even { width: usize, margin: usize },
    /// Line art, with `width` characters from one post to the next.
    Posts { width: usize, margin: usize },
    /// Symbols of any length between blanks, after `skipped` that number or frame the row.
    Words { skipped: usize },
    /// Symbols between commas or bars, which may be quoted or blank.
    Fields,
}

impl Cut {
    /// The plainest first. A small maze would match by chance in a margin.
    pub fn all(has_posts: bool, allows_margin: bool) -> Vec<Self> {
        let mut cuts = Vec::new();
        for margin in 0..=if allows_margin { WIDEST_MARGIN } else { 1 } {
            let narrowest = if margin == 0 || allows_margin { 1 } else { 2 };
            cuts.extend((narrowest..=4).map(|width| Self::Even { width, margin }));
            if has_posts {
                cuts.extend((3..=6).map(|width| Self::Posts { width, margin }));
            }
            if margin == 0 {
                cuts.extend([Self::Words { skipped: 0 }, Self::Fields]);
            }
        }
        if allows_margin {
            cuts.push(Self::Words { skipped: 1 });
        }
        cuts
    }

    /// Whether a line has room to spare for a wider cut.
    pub fn is_too_narrow(self, line: &str, cols: usize) -> bool {
        matches!(self, Self::Even { width, margin } if line.chars().count() > margin + cols * width + 1)
    }

    /// The symbols of up to `cols` blocks. There are fewer if trailing blanks were left out.
    pub fn symbols(self, line: &Line, cols: usize) -> Option<Vec<Symbol>> {
        let text = &line.text;
        match self {
            Self::Even { width, margin } => by_widths(line, margin, cols, |_| width),
            Self::Posts { width, margin } => {
                by_widths(line, margin, cols, |col| [1, width - 1][col % 2])
            }
            Self::Words { skipped } => {
                let is_gap = |symbol: char| symbol.is_whitespace() || ",;[]|".contains(symbol);
                let words = text.split(is_gap).filter(|word| !word.is_empty());
                let mut symbols = of_fields(words.skip(skipped).take(cols + skipped + 1), line)?;
                // A frame on the left has its like on the right.
                let fits = (cols..=cols + skipped).contains(&symbols.len());
                symbols.truncate(cols);
                fits.then_some(symbols)
            }
            Self::Fields => {
                let inner = text.trim_matches(|symbol| " []{},|".contains(symbol));
                let symbols = of_fields(inner.split([',', ';', '\t', '|']).take(cols + 1), line)?;
                (cols > 1 && symbols.len() == cols).then_some(symbols)
            }
        }
    }
}

fn of_fields<'t>(fields: impl Iterator<Item = &'t str>, line: &'t Line) -> Option<Vec<Symbol>> {
    let symbol = |field| {
        let text = bare(field);
        if text.contains(['(', ')', ':']) {
            return None;
        }
        Symbol::of(text, line)
    };
    fields.map(symbol).collect()
}

/// Without its quotes, or the decimals that NumPy gives a whole number.
fn bare(field: &str) -> &str {
    let symbol = field.trim().trim_matches(['\'', '"']).trim();
    match symbol.split_once('.') {
        Some((whole, "" | "0")) if whole.parse::<i64>().is_ok() => whole,
        _ => symbol,
    }
}

fn by_widths(
    line: &Line,
    margin: usize,
    cols: usize,
    width_of: impl Fn(usize) -> usize,
) -> Option<Vec<Symbol>> {
    let after = |text: &str, count| text.char_indices().nth(count).map_or(text.len(), |at| at.0);
    let (left, mut rest) = line.text.split_at(after(&line.text, margin));
    // A frame may be made of one letter, but a word is no margin.
    let mut letters = left.chars().filter(|it| it.is_alphabetic());
    let first_letter = letters.next();
    if letters.any(|letter| Some(letter) != first_letter) {
        return None;
    }
    if rest.is_empty() && !left.trim().is_empty() {
        return None;
    }
    let mut symbols = Vec::new();
    while symbols.len() < cols && !rest.is_empty() {
        let width = width_of(symbols.len());
        let (block, others) = rest.split_at(after(rest, width));
        let symbol = Symbol::of(block, line)?;
        // A block holds one symbol, perhaps repeated. Two different ones mean a wrong cut.
        let inked = block.trim();
        let is_one_symbol = match symbol.glyph {
            Glyph::Character(character) => !",()".contains(character),
            Glyph::Two(..) => ["[]", "()", "<>"].contains(&inked),
            Glyph::Number(_) => {
                inked.len() < width || inked.bytes().all(|it| it == inked.as_bytes()[0])
            }
        };
        if !is_one_symbol {
            return None;
        }
        symbols.push(symbol);
        rest = others;
    }
    // A frame on the left has its like on the right.
    (rest.trim_end().chars().nth(margin).is_none()).then_some(symbols)
}
