//! How the symbols of a grid's rows map to its cells.

use super::{
    rows::{Grade, Row},
    symbols::{Alphabet, EMPTY_FIELD, Family, Meaning},
};

/// How often each symbol occurs.
pub(super) struct SymbolCounts {
    ascii: [usize; 128],
    others: Vec<char>,
}

impl SymbolCounts {
    pub fn of(rows: &[&Row<'_>]) -> Self {
        let mut counts = Self {
            ascii: [0; 128],
            others: Vec::new(),
        };
        for symbol in rows.iter().flat_map(|row| row.symbols.chars()) {
            match counts.ascii.get_mut(symbol as usize) {
                Some(count) => *count += 1,
                None if counts.others.len() < 64 && !counts.others.contains(&symbol) => {
                    counts.others.push(symbol)
                }
                None => {}
            }
        }
        counts
    }

    pub fn count(&self, symbol: char) -> usize {
        self.ascii[symbol as usize]
    }

    pub fn meaning<'a>(
        &'a self,
        alphabet: &'a Alphabet<'_>,
        meaning: Meaning,
    ) -> impl Iterator<Item = char> + 'a {
        let present = (0..128)
            .map(char::from)
            .filter(|&symbol| self.count(symbol) > 0)
            .chain(self.others.iter().copied());
        present.filter(move |&symbol| alphabet.meaning(symbol) == Some(meaning))
    }
}

/// How a row's symbols map to cells.
pub(super) struct RowLayout {
    /// Symbols before the first cell.
    pub indent: usize,
    /// 2 when every second column is blank.
    pub stride: usize,
    spaces_separate: bool,
    /// Whether a blank can be a cell, so that a short row lost some.
    pub blanks_are_cells: bool,
    pub blank_lines_are_rows: bool,
}

impl RowLayout {
    pub fn of(rows: &[&Row<'_>], alphabet: &Alphabet<'_>, counts: &SymbolCounts) -> Self {
        let is_blank = |symbol| alphabet.meaning(symbol) == Some(Meaning::Blank);
        let filled = || rows.iter().filter(|row| row.grade != Grade::Blank);
        let leading = |blank: &dyn Fn(char) -> bool| {
            filled()
                .map(|row| {
                    row.symbols
                        .chars()
                        .take_while(|&symbol| blank(symbol))
                        .count()
                })
                .min()
                .unwrap_or(0)
        };
        let has_floor_symbol = counts.meaning(alphabet, Meaning::Open).next().is_some();
        let mut layout = Self {
            indent: leading(&|symbol| symbol == EMPTY_FIELD),
            stride: 1,
            spaces_separate: false,
            blanks_are_cells: !has_floor_symbol,
            blank_lines_are_rows: false,
        };
        if alphabet.family == Family::Digits {
            layout.spaces_separate = true;
            layout.blanks_are_cells &= counts.count(EMPTY_FIELD) > 0;
            return layout;
        }

        let margin = leading(&is_blank);
        let blank_between = |row: &&Row<'_>| {
            row.symbols
                .chars()
                .skip(margin + 1)
                .step_by(2)
                .all(|symbol| symbol != EMPTY_FIELD && is_blank(symbol))
        };
        if filled().all(blank_between) && filled().any(|row| row.width() >= margin + 3) {
            layout.indent = if has_floor_symbol { margin } else { margin % 2 };
            layout.stride = 2;
        }
        let has_blank_cells = filled().any(|row| {
            layout
                .cells(row, alphabet)
                .any(|(_, symbol)| is_blank(symbol))
        });
        layout.blanks_are_cells |= has_blank_cells;
        let is_double_spaced = rows
            .windows(2)
            .all(|two| two.iter().any(|row| row.grade == Grade::Blank));
        let only_walls = !has_blank_cells
            && [Meaning::Start, Meaning::Goal]
                .iter()
                .all(|&end| counts.meaning(alphabet, end).next().is_none());
        layout.blank_lines_are_rows = !has_floor_symbol && (!is_double_spaced || only_walls);
        layout
    }

    /// Each cell's byte offset in the row, and its symbol.
    pub fn cells<'r>(
        &self,
        row: &'r Row<'_>,
        alphabet: &'r Alphabet<'_>,
    ) -> impl Iterator<Item = (usize, char)> + use<'r> {
        let separate = self.spaces_separate;
        let symbols = if row.grade == Grade::Blank {
            ""
        } else {
            &*row.symbols
        };
        let blank_separates = separate && alphabet.meaning(' ') == Some(Meaning::Blank);
        let is_cell = move |&(_, symbol): &(usize, char)| {
            !(blank_separates && matches!(symbol, ' ' | '\u{a0}'))
        };
        symbols
            .char_indices()
            .filter(is_cell)
            .skip(self.indent)
            .step_by(self.stride)
    }
}
