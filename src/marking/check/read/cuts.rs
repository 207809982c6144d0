//! The ways to cut a line of a picture into the symbols of its blocks.

pub(super) const BLANK: &str = " ";

/// The most characters that may stand left of a picture: an indent, a row's number or a frame.
const WIDEST_MARGIN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// Every block is `width` characters wide.
    Even { width: usize, margin: usize },
    /// Line art, with `width` characters from one post to the next.
    Posts { width: usize, margin: usize },
    /// Symbols of any length between blanks, after `skipped` that number the row.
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
    pub fn symbols(self, line: &str, cols: usize) -> Option<Vec<&str>> {
        match self {
            Self::Even { width, margin } => by_widths(line, margin, cols, |_| width),
            Self::Posts { width, margin } => {
                by_widths(line, margin, cols, |col| [1, width - 1][col % 2])
            }
            Self::Words { skipped } => {
                let words = line
                    .split(|symbol: char| symbol.is_whitespace() || ",;[]|".contains(symbol))
                    .filter(|word| !word.is_empty());
                exactly(cols, words.skip(skipped))
            }
            Self::Fields => {
                let inner = line.trim_matches(|symbol| " []{},|".contains(symbol));
                exactly(cols, inner.split([',', ';', '\t', '|'])).filter(|_| cols > 1)
            }
        }
    }
}

fn exactly<'t>(cols: usize, fields: impl Iterator<Item = &'t str>) -> Option<Vec<&'t str>> {
    let symbols: Vec<&str> = fields.take(cols + 1).map(bare).collect();
    let is_symbol = |symbol: &&str| {
        let is_short = symbol.chars().count() <= 2 && !symbol.contains(['(', ')', ':']);
        let is_named = ["true", "false", "none"]
            .iter()
            .any(|it| symbol.eq_ignore_ascii_case(it));
        is_short || is_named || symbol.parse::<i64>().is_ok()
    };
    (symbols.len() == cols && symbols.iter().all(is_symbol)).then_some(symbols)
}

/// Without its quotes, or the decimals that NumPy gives a whole number.
fn bare(field: &str) -> &str {
    let symbol = field.trim().trim_matches(['\'', '"']).trim();
    match symbol.split_once('.') {
        Some((whole, "" | "0")) if whole.parse::<i64>().is_ok() => whole,
        _ if symbol.is_empty() => BLANK,
        _ => symbol,
    }
}

fn by_widths(
    line: &str,
    margin: usize,
    cols: usize,
    width_of: impl Fn(usize) -> usize,
) -> Option<Vec<&str>> {
    let after = |text: &str, count| text.char_indices().nth(count).map_or(text.len(), |at| at.0);
    let (left, mut rest) = line.split_at(after(line, margin));
    if left.contains(char::is_alphabetic) {
        return None;
    }
    let mut symbols = Vec::new();
    while symbols.len() < cols && !rest.is_empty() {
        let (block, others) = rest.split_at(after(rest, width_of(symbols.len())));
        let block = block.trim();
        // A block holds one symbol, perhaps repeated. Two different ones mean a wrong cut.
        let mut letters = block.chars();
        let first = letters.next();
        let is_one_symbol = letters.all(|letter| Some(letter) == first)
            || block.parse::<i64>().is_ok() && block.len() < width_of(symbols.len())
            || ["[]", "()", "<>"].contains(&block);
        if !is_one_symbol || [",", "(", ")"].contains(&block) {
            return None;
        }
        symbols.push(if block.is_empty() { BLANK } else { block });
        rest = others;
    }
    // A frame on the left has its like on the right.
    (rest.trim_end().chars().nth(margin).is_none()).then_some(symbols)
}
