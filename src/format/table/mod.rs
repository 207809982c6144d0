//! A grid of symbols, found in a file without knowing what they mean.

mod alphabet;
mod block;
mod split;

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

pub(super) use alphabet::{BLANK_CODE, Code, STRAY};
pub(super) use block::Line;
pub(super) use split::Split;

use super::{
    ReadContext,
    numbers::{is_blank, numbers, pair},
    symbols::{Family, Role},
    template::Spacing,
};
use alphabet::Alphabet;
use block::RowPattern;

/// The lines by which the way to cut them all is chosen.
const SAMPLE: usize = 200;

/// Whether a line of two numbers may be a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pairs {
    AreRows,
    AreNoRows,
}

pub(super) struct Table<'t> {
    pub split: Split,
    pub family: Family,
    pub alphabet: Alphabet,
    pub rows: Vec<Line<'t>>,
    /// Which of the lines that it was found among.
    pub extent: Range<usize>,
}

impl<'t> Table<'t> {
    pub async fn find(
        lines: &[&'t str],
        pairs: Pairs,
        context: &mut ReadContext<'t>,
    ) -> Option<Self> {
        let is_candidate =
            |line: &&str| !line.is_empty() && (pairs == Pairs::AreRows || pair(line).is_none());
        let first = lines.iter().position(is_candidate)?;
        let sample = &lines[first..lines.len().min(first + SAMPLE)];
        let mut best: Option<Self> = None;
        for split in Split::ALL
            .into_iter()
            .filter(|split| split.may_suit(sample))
        {
            let table = Self::cut(sample, split, pairs, context).await;
            let least = best.as_ref().map_or(0, Self::explained);
            best = table.filter(|table| table.explained() > least).or(best);
        }
        Self::cut(lines, best?.split, pairs, context).await
    }

    async fn cut(
        sources: &[&'t str],
        split: Split,
        pairs: Pairs,
        context: &mut ReadContext<'t>,
    ) -> Option<Self> {
        let mut alphabet = Alphabet::new();
        let mut lines = Vec::with_capacity(sources.len());
        for (index, &source) in sources.iter().enumerate() {
            let is_blank =
                is_blank(source) && (source.is_empty() || !context.options.is_space_a_wall());
            let mut codes = Vec::new();
            let may_be_row =
                !is_blank && (pairs == Pairs::AreRows || !is_true_pair(sources, index, split));
            if may_be_row && !split.cut(source, |written| codes.push(alphabet.code(written))) {
                codes.clear();
            }
            codes.shrink_to_fit();
            lines.push(Line {
                source,
                codes,
                is_blank,
            });
            context.budget.spend(source.len() + 1).await;
        }
        let model = RowPattern::of(&lines, &alphabet, split, |symbol| {
            context.options.names(symbol)
        })?;
        let extent = model.block(&lines)?;
        let rows = lines.drain(extent.clone()).collect();
        let table = Self {
            split,
            family: model.family,
            alphabet,
            rows,
            extent,
        };
        table.is_credible(&model).then_some(table)
    }

    /// Any line can be cut in most ways. These are the signs that it was meant to be.
    fn is_credible(&self, model: &RowPattern) -> bool {
        let present = || (0..=Code::MAX).filter(|&code| model.counts[usize::from(code)] > 0);
        let is_rare_word = |code: Code| {
            model.counts[usize::from(code)] <= 2
                && self.alphabet.text(code).chars().all(char::is_alphanumeric)
                && self.family == Family::Digits
        };
        let is_value = |code: Code| {
            let text = self.alphabet.text(code);
            code != STRAY
                && (text.graphemes(true).count() == 1
                    || self.alphabet.is_numeric(code)
                    || is_rare_word(code))
        };
        let is_floor = |code| {
            !matches!(
                self.family.usual_role(self.alphabet.text(code)),
                Some(Role::Wall | Role::Start | Role::Goal)
            )
        };
        match self.split {
            Split::Packed => true,
            _ if self.width() < 2 => false,
            // Bars with walls and floor between them are walls themselves.
            Split::Separated(b'|') => present().all(is_value) && self.family == Family::Digits,
            Split::Separated(_) => true,
            Split::Spaced { .. } => {
                self.family == Family::Characters || model.counts[usize::from(b'0')] == 0
            }
            Split::Words => {
                present().all(is_value)
                    && (self.family == Family::Digits || present().any(is_floor))
            }
            Split::Wide => self.filled().all(|row| row.codes.len() == self.width()),
        }
    }

    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &Line<'t>> + Clone {
        self.rows.iter().filter(|row| !row.is_blank)
    }

    pub fn width(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.codes.len())
            .max()
            .unwrap_or(0)
    }

    /// The characters of the file that it accounts for.
    pub fn explained(&self) -> usize {
        self.filled().map(|row| row.source.len()).sum()
    }

    pub fn cells(&self) -> usize {
        self.rows.iter().map(|row| row.codes.len()).sum()
    }

    /// The cells of a row as they are written.
    pub fn written(&self, row: &Line<'t>) -> Vec<&'t str> {
        let mut cells = Vec::new();
        self.split.cut(row.source, |cell| cells.push(cell));
        cells
    }

    /// The file from a row's cell on, or from its end.
    pub fn source_of(&self, row: &Line<'t>, col: usize) -> &'t str {
        self.written(row)
            .get(col)
            .copied()
            .unwrap_or(&row.source[row.source.len()..])
    }

    /// The first place of a symbol in the file.
    pub fn first_written(&self, code: Code) -> Option<&'t str> {
        self.rows.iter().find_map(|row| {
            Some(self.source_of(row, row.codes.iter().position(|&each| each == code)?))
        })
    }

    /// What stands between its cells and its rows, and the part of the file from its first cell
    /// to its last.
    pub fn spacing(&self, context: &ReadContext<'t>) -> (Spacing, Range<usize>) {
        let ends = |row: Option<&Line<'t>>| row.map(|row| self.written(row)).unwrap_or_default();
        let first = ends(self.filled().next());
        let second = ends(self.filled().nth(1));
        let last = ends(self.filled().next_back());
        let widest = ends(self.filled().max_by_key(|row| row.codes.len()));
        let between_cells = match (self.split, widest.as_slice()) {
            (Split::Packed | Split::Wide, _) => "",
            (Split::Words, _) => " ",
            (_, [.., one, other]) => context.between(one, other),
            _ => " ",
        };
        let between_rows = first
            .last()
            .zip(second.first())
            .map(|(one, other)| context.between(one, other));
        let start = first.first().map_or(0, |cell| context.span(cell).start);
        let end = last.last().map_or(0, |cell| context.span(cell).end);
        (
            Spacing::new(between_cells, between_rows, context.text),
            start..end,
        )
    }
}

/// Whether a line is two numbers, and not a row that only looks so.
fn is_true_pair(lines: &[&str], index: usize, split: Split) -> bool {
    let line = lines[index];
    if pair(line).is_none() {
        return false;
    }
    let above = index.checked_sub(1).map_or("", |index| lines[index]);
    let below = lines.get(index + 1).copied().unwrap_or("");
    let is_longer_row = |line| numbers(line, 100_000).is_some_and(|numbers| numbers.len() > 2);
    if split != Split::Packed {
        return !(is_longer_row(above) && is_longer_row(below));
    }
    // Two long runs of digits are walls with a passage between them, and an x among digits is a mark.
    let is_marked_row = line.contains('x') && [above.len(), below.len()].contains(&line.len());
    line.len() <= 12 && !is_marked_row
}

impl Split {
    fn may_suit(self, sample: &[&str]) -> bool {
        match self {
            Self::Separated(separator) => sample
                .iter()
                .any(|line| line.trim().contains(char::from(separator))),
            Self::Spaced { .. } | Self::Words => {
                sample.iter().any(|line| line.contains([' ', '\u{a0}']))
            }
            Self::Wide => sample
                .iter()
                .any(|line| !line.is_ascii() && line.contains("  ")),
            Self::Packed => true,
        }
    }
}
