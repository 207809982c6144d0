//! Telling the rows of a grid from the titles, comments and headers around them.

use std::{borrow::Cow, ops::Range};

use super::{
    Context, Fault, Format, ReadOptions, array,
    fields::{cell_symbols, is_blank, words},
    pair::pair,
    symbols::{Alphabet, Family, Meaning},
};
use crate::work::Budget;

/// How much a line looks like a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grade {
    Blank,
    /// Two numbers: a header, a wall, or a row of two digits.
    Pair,
    Row,
    /// Only marks, or a row with a typing mistake. Its place decides.
    Doubtful,
    Prose,
}

pub(super) struct Row<'t> {
    pub source: &'t str,
    pub symbols: Cow<'t, str>,
    pub grade: Grade,
}

impl<'t> Row<'t> {
    fn new(source: &'t str, alphabet: &Alphabet<'_>) -> Self {
        let symbols = cell_symbols(source);
        let grade = if is_blank(source) {
            Grade::Blank
        } else if pair(source).is_some() {
            Grade::Pair
        } else {
            grade(&symbols, alphabet)
        };
        Self {
            source,
            symbols,
            grade,
        }
    }

    pub fn width(&self) -> usize {
        self.symbols.chars().count()
    }

    /// Where the symbol at byte `offset` of the row stands in the file.
    pub fn source_of(&self, offset: usize) -> &'t str {
        let Some(symbol) = self.symbols[offset..].chars().next() else {
            return &self.source[self.source.len()..];
        };
        let earlier = self.symbols[..offset].matches(symbol).count();
        self.source
            .matches(symbol)
            .nth(earlier)
            .unwrap_or(self.source)
    }

    pub fn unknown_symbol(&self, alphabet: &Alphabet<'_>) -> Option<Fault<'t>> {
        let (offset, symbol) = self
            .symbols
            .char_indices()
            .find(|&(_, symbol)| alphabet.meaning(symbol).is_none())?;
        if symbol == char::REPLACEMENT_CHARACTER {
            let message = "this character is not UTF-8; save the file with that encoding";
            return Some(Fault::at(self.source_of(offset), message));
        }
        let expected = alphabet.expected();
        Some(Fault::at(
            self.source_of(offset),
            format!("expected {expected}, found {symbol:?}; --wall and --open name other symbols"),
        ))
    }
}

fn grade(symbols: &str, alphabet: &Alphabet<'_>) -> Grade {
    let mut cells = 0;
    let mut marks = 0;
    let mut unknown = 0;
    // The different letters of the word being read.
    let mut word = 0_u32;
    for symbol in symbols.chars() {
        let meaning = alphabet.meaning(symbol);
        match meaning {
            Some(Meaning::Wall | Meaning::Open) => cells += 1,
            Some(Meaning::Blank) => {}
            Some(_) if symbol.is_ascii_digit() => cells += 1,
            Some(_) => marks += 1,
            None => unknown += 1,
        }
        if !symbol.is_ascii_alphabetic() || matches!(meaning, Some(Meaning::Wall | Meaning::Open)) {
            word = 0;
        } else if meaning != Some(Meaning::Player) {
            word |= 1 << (symbol as u32 & 31);
            if word.count_ones() >= 3 {
                return Grade::Prose;
            }
        }
    }
    match unknown {
        0 if cells > 0 => Grade::Row,
        0 if marks > 0 => Grade::Doubtful,
        _ if cells > 0 && unknown <= 1.max((cells + marks) / 3) => Grade::Doubtful,
        _ => Grade::Prose,
    }
}

/// Every line of a file, graded as a row of the family that fits it best.
pub(super) struct GradedLines<'t, 'o> {
    pub text: &'t str,
    pub alphabet: Alphabet<'o>,
    pub rows: Vec<Row<'t>>,
    pub is_array: bool,
}

impl<'t, 'o> GradedLines<'t, 'o> {
    pub async fn of(
        text: &'t str,
        lines: &[&'t str],
        options: &'o ReadOptions,
        wanted: Option<Format>,
    ) -> Self {
        let by_lines = Self::best(text, lines, options, wanted).await;
        let by_array = Self {
            is_array: true,
            ..Self::best(text, &array::rows(text), options, wanted).await
        };
        // A list of coordinates under a grid is a path, not a maze.
        let is_path = by_array.grid_rows() == 0 && by_lines.grid_rows() > 1;
        if !is_path && by_array.weight() * 2 > by_lines.weight() {
            by_array
        } else {
            by_lines
        }
    }

    async fn best(
        text: &'t str,
        sources: &[&'t str],
        options: &'o ReadOptions,
        wanted: Option<Format>,
    ) -> Self {
        const SAMPLE: usize = 200;
        let family = match wanted {
            Some(Format::Digits) => Family::Digits,
            Some(_) => Family::Characters,
            None => {
                let sample: Vec<&str> = sources
                    .iter()
                    .copied()
                    .filter(|line| !line.is_empty())
                    .take(SAMPLE)
                    .collect();
                let as_digits =
                    Self::graded(text, &sample, Alphabet::new(Family::Digits, options)).await;
                let as_characters =
                    Self::graded(text, &sample, Alphabet::new(Family::Characters, options)).await;
                let is_digits = as_digits.weight() > as_characters.weight()
                    || as_characters.is_mostly_pairs()
                    || sample.iter().all(|line| pair(line).is_some());
                if is_digits {
                    Family::Digits
                } else {
                    Family::Characters
                }
            }
        };
        Self::graded(text, sources, Alphabet::new(family, options)).await
    }

    async fn graded(text: &'t str, sources: &[&'t str], alphabet: Alphabet<'o>) -> Self {
        let mut budget = Budget::default();
        let mut rows = Vec::with_capacity(sources.len());
        for source in sources {
            rows.push(Row::new(source, &alphabet));
            budget.spend(source.len() + 1).await;
        }
        Self {
            text,
            alphabet,
            rows,
            is_array: false,
        }
    }

    fn weight(&self) -> usize {
        let cells = |row: &Row<'_>| match row.grade {
            Grade::Row if is_rule(&row.symbols) => 2,
            Grade::Row => 2 * row.symbols.chars().filter(|symbol| *symbol != ' ').count(),
            Grade::Pair => 4,
            Grade::Doubtful => 1,
            Grade::Blank | Grade::Prose => 0,
        };
        self.rows.iter().map(cells).sum()
    }

    fn count(&self, grade: Grade) -> usize {
        self.rows.iter().filter(|row| row.grade == grade).count()
    }

    pub fn grid_rows(&self) -> usize {
        self.count(Grade::Row)
    }

    /// Whether its pairs of numbers are the body of the file, not the header of a grid.
    pub fn is_mostly_pairs(&self) -> bool {
        let pairs = self.count(Grade::Pair);
        let grid_follows = self
            .rows
            .iter()
            .rev()
            .take_while(|row| row.grade != Grade::Pair)
            .any(|row| row.grade == Grade::Row);
        !self.is_array && pairs > self.grid_rows() && (pairs > 3 || !grid_follows)
    }

    /// The lines that are the grid and its header.
    pub fn block(&self, context: &mut Context<'_>) -> Result<Range<usize>, Fault<'t>> {
        if self.is_array {
            return Ok(0..self.rows.len());
        }
        let mut from = 0;
        let stretches = self
            .rows
            .split(|row| row.grade == Grade::Prose)
            .map(|stretch| {
                from += stretch.len() + 1;
                self.trimmed(from - stretch.len() - 1..from - 1)
            });
        let blocks: Vec<Range<usize>> = stretches.filter(|block| !block.is_empty()).collect();
        let solid_rows = |block: &Range<usize>| {
            self.rows[block.clone()]
                .iter()
                .filter(|row| row.grade == Grade::Row)
        };
        let weight = |block: &&Range<usize>| {
            (
                solid_rows(block)
                    .map(|row| {
                        if is_rule(&row.symbols) {
                            1
                        } else {
                            row.width()
                        }
                    })
                    .sum::<usize>(),
                block.len(),
            )
        };
        let Some(chosen) = blocks.iter().rev().max_by_key(weight) else {
            let fault = self.rows.iter().find_map(|row| {
                row.unknown_symbol(&self.alphabet)
                    .filter(|_| row.grade != Grade::Blank)
            });
            let at = fault.and_then(|fault| fault.at);
            return Err(Fault { at, message: "found no maze: expected a grid of digits or characters, a wall list or line art; --wall and --open name other symbols".to_owned() });
        };

        let width = solid_rows(chosen).map(Row::width).max();
        let is_more_maze = |block: &&Range<usize>| {
            solid_rows(block).any(|row| Some(row.width()) == width && !is_rule(&row.symbols))
                || solid_rows(block).count() > 2
        };
        for other in blocks
            .iter()
            .filter(|other| *other != chosen)
            .filter(is_more_maze)
        {
            if other.len() != chosen.len()
                || self.rows[other.start].symbols != self.rows[chosen.start].symbols
            {
                let between = self.rows[other.end.min(chosen.end)..]
                    .iter()
                    .find(|row| row.grade == Grade::Prose);
                let unknown = between.and_then(|row| row.unknown_symbol(&self.alphabet));
                return Err(unknown.unwrap_or(Fault {
                    at: between.map(|row| row.source),
                    message: "expected another row of the grid, which goes on below".to_owned(),
                }));
            }
        }
        let beside = [chosen.start.checked_sub(1), Some(chosen.end)]
            .into_iter()
            .filter_map(|index| self.rows.get(index?));
        let damaged = solid_rows(chosen).next().and_then(|model| {
            beside
                .filter(|row| self.is_damaged(row, model))
                .find_map(|row| row.unknown_symbol(&self.alphabet))
        });
        if let Some(fault) = damaged {
            return Err(fault);
        }
        context.note_ignored(
            &self.rows.iter().map(|row| row.source).collect::<Vec<_>>(),
            chosen.clone(),
        );
        Ok(chosen.clone())
    }

    /// Whether a line next to the grid has a row's cells in it, and so is no title.
    fn is_damaged(&self, row: &Row<'_>, model: &Row<'_>) -> bool {
        let is_cell =
            |symbol| !matches!(self.alphabet.meaning(symbol), None | Some(Meaning::Blank));
        let lone_cells = |row: &Row<'_>| {
            words(row.source)
                .filter(|word| word.chars().count() == 1 && word.chars().all(is_cell))
                .count()
        };
        let known = row
            .symbols
            .chars()
            .take_while(|&symbol| self.alphabet.meaning(symbol).is_some());
        let begins_as_row = model.width() >= 4
            && known.clone().count() >= model.width()
            && known.filter(|&symbol| is_cell(symbol)).count() * 2 > model.width();
        // A row of walls in a symbol that is not ours, such as W.
        let mut unknown = row
            .symbols
            .chars()
            .filter(|&symbol| self.alphabet.meaning(symbol).is_none());
        let is_foreign_wall = row.width() == model.width()
            && unknown.next().is_some_and(|first| {
                !"=~`^/".contains(first)
                    && unknown.clone().count() > 0
                    && unknown.all(|other| other == first)
            });
        begins_as_row
            || is_foreign_wall
            || (lone_cells(model) >= 3 && lone_cells(row) + 1 >= lone_cells(model).max(4))
    }

    /// Drops blank lines, rules and short titles from both ends.
    fn trimmed(&self, mut block: Range<usize>) -> Range<usize> {
        const MOST_DROPPED: usize = 8;
        for _ in 0..MOST_DROPPED {
            let filled = |index: &usize| self.rows[*index].grade != Grade::Blank;
            let (Some(first), Some(last)) =
                (block.clone().find(filled), block.clone().rfind(filled))
            else {
                return 0..0;
            };
            block = first..last + 1;
            if self.is_decoration(first, first + 1..block.end) {
                block.start += 1;
            } else if self.is_decoration(last, first..last) {
                block.end -= 1;
            } else {
                break;
            }
        }
        block
    }

    fn is_decoration(&self, index: usize, others: Range<usize>) -> bool {
        let row = &self.rows[index];
        let beside = if index < others.start {
            others.start
        } else {
            others.end.saturating_sub(1)
        };
        let mut grid = self.rows[others]
            .iter()
            .filter(|row| row.grade == Grade::Row)
            .peekable();
        if grid.peek().is_none() {
            return false;
        }
        let width = grid.clone().map(Row::width).max().unwrap_or(0);
        let stands_apart = self.rows[beside].grade == Grade::Blank;
        let has_spaces = self.alphabet.family == Family::Characters
            && grid.clone().any(|row| row.symbols.contains(' '));
        match (row.grade, self.alphabet.family) {
            (Grade::Pair, _) => index > beside,
            (Grade::Doubtful, _) if row.unknown_symbol(&self.alphabet).is_some() => {
                row.width().abs_diff(width) > 1 || row.source.starts_with("//")
            }
            (Grade::Doubtful, _) => {
                row.width() != width && (stands_apart || !has_spaces || row.width() > width)
            }
            (Grade::Row, Family::Characters) if is_rule(&row.symbols) => {
                let symbol = row.symbols.chars().next().unwrap_or(' ');
                let is_foreign = !grid.any(|row| row.symbols.contains(symbol));
                (row.width() != width && (stands_apart || is_foreign))
                    || (is_foreign && has_spaces && symbol == '-')
            }
            _ => false,
        }
    }
}

/// One symbol repeated, as under a title.
fn is_rule(symbols: &str) -> bool {
    let first = symbols.chars().next();
    symbols
        .chars()
        .all(|symbol| Some(symbol) == first && !symbol.is_ascii_digit())
}
