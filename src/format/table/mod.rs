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
    legend::{Tally, is_known},
    numbers::{Number, is_blank, numbers, pair},
    symbols::{Family, Role},
    template::{CellOrder, Rulers, Spacing, line_end},
};
use alphabet::Alphabet;
use block::RowPattern;

/// The lines by which the way to cut them all is chosen.
const SAMPLE: usize = 200;

/// Which lines may be rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rows {
    /// Every one is a row, as in JSON.
    All,
    WithPairs,
    /// A line of two numbers is a size or a cell, and no row.
    WithoutPairs,
}

pub(super) struct Table<'t> {
    pub split: Split,
    pub family: Family,
    pub alphabet: Alphabet,
    pub rows: Vec<Line<'t>>,
    /// Its symbols, in the order in which they first appear.
    pub tallies: Vec<(Code, Tally)>,
    pub spacing: Spacing,
    /// The part of the file from its first cell to its last.
    pub span: Range<usize>,
    /// The file has another array of about its size.
    pub has_rival: bool,
}

impl<'t> Table<'t> {
    /// Finds a table, cut in the way that explains most of the lines.
    pub async fn find(
        lines: &[&'t str],
        rows: Rows,
        context: &mut ReadContext<'t>,
    ) -> Option<Self> {
        let is_candidate =
            |line: &&str| !line.is_empty() && (rows != Rows::WithoutPairs || pair(line).is_none());
        let first = lines.iter().position(is_candidate)?;
        let sample = &lines[first..lines.len().min(first + SAMPLE)];
        let mut best: Option<Self> = None;
        for split in Split::ALL
            .into_iter()
            .filter(|split| split.may_suit(sample))
        {
            let table = Self::cut(sample, split, rows, context).await;
            let least = best.as_ref().map_or(0, Self::explained);
            best = table.filter(|table| table.explained() > least).or(best);
        }
        Self::cut(lines, best?.split, rows, context).await
    }

    /// A grid two digits wide. Its rows look like a wall list, and like its own size line.
    pub async fn of_two_columns(lines: &[&'t str], context: &mut ReadContext<'t>) -> Option<Self> {
        let pairs = || lines.iter().filter_map(|line| pair(line));
        let head = pairs().next()?.map(|number| number.value);
        let is_cell = |number: Number<'_>| matches!(number.value, 0..=3 | 9);
        let is_wanted = context.options.from.is_some();
        if !is_wanted && !pairs().skip(1).flatten().all(is_cell) {
            return None;
        }
        let below = pairs().count() as i64 - 1;
        let has_size = below > 0 && (head == [below, 2] || head == [2, below]);
        if !is_wanted && !has_size && head[0].min(head[1]) > 1 && head != [2, 9] {
            return None;
        }
        let first = lines.iter().position(|line| pair(line).is_some())?;
        Self::find(
            &lines[first + usize::from(has_size)..],
            Rows::WithPairs,
            context,
        )
        .await
    }

    pub async fn cut(
        sources: &[&'t str],
        split: Split,
        rows: Rows,
        context: &mut ReadContext<'t>,
    ) -> Option<Self> {
        let mut alphabet = Alphabet::new();
        let mut lines = Vec::with_capacity(sources.len());
        for (index, &source) in sources.iter().enumerate() {
            let is_blank =
                is_blank(source) && (source.is_empty() || !context.options.is_space_a_wall());
            let mut codes = Vec::new();
            let is_pair = rows == Rows::WithoutPairs && is_true_pair(sources, index, split);
            if !is_blank && !is_pair && !split.cut(source, |cell| codes.push(alphabet.code(cell))) {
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
        if rows != Rows::All {
            lines = lines.drain(model.block(&lines)?).collect();
        }
        let mut table = Self {
            split,
            family: model.family,
            alphabet,
            rows: lines,
            tallies: Vec::new(),
            spacing: Spacing::default(),
            span: 0..0,
            has_rival: false,
        };
        table.count_symbols();
        table.drop_terminators(context);
        table.measure(context);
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
            Split::Wide => self.is_even(),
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
    fn explained(&self) -> usize {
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

    /// Whether a row has brackets in it, as the lines of an array have.
    pub fn has_brackets(&self) -> bool {
        let mut sources = self.filled().map(|row| row.source);
        sources.any(|source| source.contains(['[', '{']) && source.contains([']', '}']))
    }

    /// Whether every row is as long as the others.
    pub fn is_even(&self) -> bool {
        let width = self.width();
        self.filled().all(|row| row.codes.len() == width)
    }

    /// Each cell's symbol, in reading order.
    pub fn codes(&self) -> impl Iterator<Item = Code> + Clone {
        self.filled().flat_map(|row| &row.codes).copied()
    }

    pub fn add_rulers(&mut self, rulers: Rulers, text: &str) {
        self.span.start = 0;
        line_end(text).clone_into(&mut self.spacing.between_rows);
        self.spacing.rulers = Some(rulers);
    }

    fn count_symbols(&mut self) {
        let mut counts = [0; 256];
        let mut on_border = [0; 256];
        let mut order = Vec::new();
        let last = self.filled().count().saturating_sub(1);
        for (nth, row) in self.filled().enumerate() {
            for &code in &row.codes {
                order.extend((counts[usize::from(code)] == 0).then_some(code));
                counts[usize::from(code)] += 1;
            }
            let step = if nth == 0 || nth == last {
                1
            } else {
                row.codes.len().saturating_sub(1).max(1)
            };
            for &code in row.codes.iter().step_by(step) {
                on_border[usize::from(code)] += 1;
            }
        }
        let tally = |code: Code| Tally {
            text: self.alphabet.text(code).to_owned(),
            count: counts[usize::from(code)],
            on_border: on_border[usize::from(code)],
        };
        self.tallies = order.into_iter().map(|code| (code, tally(code))).collect();
    }

    /// Leaves out an unknown symbol that ends every row and occurs nowhere else.
    fn drop_terminators(&mut self, context: &ReadContext<'t>) {
        let height = self.filled().count();
        let is_terminator = |(code, tally): &(Code, Tally)| {
            tally.count == height
                && code.is_ascii_punctuation()
                && !is_known(&tally.text)
                && !context.options.names(&tally.text)
                && self
                    .filled()
                    .all(|row| row.source.as_bytes().last() == Some(code))
        };
        if height > 2 && self.split == Split::Packed && self.tallies.iter().any(is_terminator) {
            for row in self.rows.iter_mut().filter(|row| !row.is_blank) {
                row.codes.pop();
                row.source = &row.source[..row.source.len() - 1];
            }
            self.count_symbols();
        }
    }

    /// Finds where it lies in the file, and what stands between its cells and its rows.
    fn measure(&mut self, context: &ReadContext<'t>) {
        let cells = |row: Option<&Line<'t>>| row.map(|row| self.written(row)).unwrap_or_default();
        let first = cells(self.filled().next());
        let second = cells(self.filled().nth(1));
        let last = cells(self.filled().next_back());
        let widest = cells(self.filled().max_by_key(|row| row.codes.len()));
        let between_cells = match (self.split, widest.as_slice()) {
            (Split::Packed | Split::Wide, _) => "",
            (Split::Words, _) => " ",
            (_, [.., one, other]) => context.between(one, other),
            _ => " ",
        };
        // Blanks at the end of the first row may be cells, and an arrow belongs to one row only.
        let between_rows = (first.last().zip(second.first()))
            .map(|(one, other)| context.between(one, other).trim_start_matches(' '))
            .filter(|between| !between.is_empty() && !between.contains(['<', '>', '←', '→']));
        let mut between_rows = between_rows.unwrap_or(line_end(context.text));
        let mut start = first.first().map_or(0, |cell| context.span(cell).start);
        // Blanks before a packed row only made room for an arrow.
        if self.split == Split::Packed && between_rows.trim().is_empty() {
            between_rows = between_rows.trim_end_matches(' ');
            start = context.text[..start].trim_end_matches(' ').len();
        }
        self.spacing = Spacing::new(CellOrder::Rows, between_cells, between_rows);
        self.span = start
            ..last
                .last()
                .map_or(0, |cell| context.span(cell).end)
                .max(start);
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
    // A # among numbers may be a wall, and not the start of a comment.
    if line.contains('#') && [above.len(), below.len()].contains(&line.len()) {
        return false;
    }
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
