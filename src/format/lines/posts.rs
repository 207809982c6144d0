//! Line art whose posts are blank, or any other symbol than the usual ones.

use std::ops::Range;

/// The lines of such art, and the columns of its first post and between two posts.
pub(super) struct OddPosts {
    pub lines: Range<usize>,
    pub left: usize,
    pub width: usize,
}

fn is_level(symbol: char) -> bool {
    matches!(symbol, '-' | '_' | '=' | '─')
}

/// The top wall shows the pitch. Lines of posts and lines of cells then take turns.
pub(super) fn find(lines: &[&str]) -> Option<OddPosts> {
    (0..lines.len().min(16)).find_map(|top| from_top(lines, top))
}

fn from_top(lines: &[&str], top: usize) -> Option<OddPosts> {
    let symbols: Vec<char> = lines[top].chars().collect();
    let run = symbols
        .split(|&symbol| !is_level(symbol))
        .find(|run| !run.is_empty())?;
    let width = run.len() + 1;
    let first = symbols
        .iter()
        .position(|&symbol| is_level(symbol))?
        .checked_sub(1)?;
    let post = symbols[first];
    let bars = lines
        .get(top + 1..lines.len().min(top + 6))?
        .iter()
        .filter_map(|line| line.chars().position(|symbol| symbol == '|'));
    let left = bars.chain([first]).min()?;
    let is_on_post = |x: usize| x >= left && (x - left).is_multiple_of(width);
    let is_post_line = |line: &str| {
        let fits = |(x, symbol)| {
            symbol == ' '
                || if is_on_post(x) {
                    symbol == post || symbol == '|'
                } else {
                    is_level(symbol)
                }
        };
        line.chars().enumerate().all(fits)
    };
    let is_cell_line = |line: &str| {
        line.chars().enumerate().all(|(x, symbol)| {
            if is_on_post(x) {
                symbol == '|' || symbol == ' '
            } else {
                symbol != '|'
            }
        })
    };
    if !is_post_line(lines[top]) || post.is_alphanumeric() || symbols.len() <= first + width + 1 {
        return None;
    }
    let fitting = lines[top + 1..]
        .chunks_exact(2)
        .take_while(|two| is_cell_line(two[0]) && is_post_line(two[1]))
        .count();
    let rows = (1..=fitting).rfind(|rows| lines[top + 2 * rows].contains(is_level))?;
    let art = top..top + 2 * rows + 1;
    (rows > 1 && lines[art.clone()].iter().any(|line| line.contains('|'))).then_some(OddPosts {
        lines: art,
        left,
        width,
    })
}
