//! Telling the rows of a grid from the titles, headers and comments round them.
//!
//! No symbol needs to be known. The best run of lines of one width shows what a row looks like,
//! and the other lines are graded against that model.

use std::ops::Range;

use super::{
    Split,
    alphabet::{Alphabet, BLANK_CODE, Code, STRAY},
};
use crate::format::{
    numbers::numbers,
    symbols::{Family, Role},
};

pub(in crate::format) struct Line<'t> {
    pub source: &'t str,
    /// It is empty for a line that has another form.
    pub codes: Vec<Code>,
    pub is_blank: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Walls, floor, or whatever else the model is made of.
    Bulk,
    Mark,
    Blank,
    Foreign,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grade {
    Blank,
    Row,
    /// Only marks, or a row with a typing mistake. Its place decides.
    Loose,
    Prose,
}

/// What the rows of the grid look like.
pub(super) struct RowPattern {
    pub family: Family,
    pub counts: [usize; 256],
    width: usize,
    can_spell: bool,
    kinds: [Kind; 256],
}

fn counted<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> [usize; 256] {
    let mut counts = [0; 256];
    for line in lines {
        for &code in &line.codes {
            counts[usize::from(code)] += 1;
        }
    }
    counts
}

/// One symbol repeated, as under a title.
fn is_rule(codes: &[Code]) -> bool {
    codes
        .iter()
        .all(|&code| code == codes[0] && !code.is_ascii_digit())
}

fn weight(line: &Line<'_>) -> usize {
    if is_rule(&line.codes) {
        line.codes.len().min(1)
    } else {
        line.codes
            .iter()
            .filter(|&&code| code != BLANK_CODE)
            .count()
    }
}

/// Whether it has a word: three different letters, not repeated much, of those that count.
fn has_word(codes: &[Code], counts: impl Fn(Code) -> bool) -> bool {
    codes
        .split(|&code| !code.is_ascii_alphabetic() || !counts(code))
        .any(|word| {
            let different = word
                .iter()
                .fold(0_u32, |seen, letter| seen | 1 << (letter & 31))
                .count_ones() as usize;
            different >= 3 && word.len() < 2 * different
        })
}

/// A size, or the numbers of the ends, may happen to be as long as the rows of a grid with no digits.
fn without_numbers_around<'r, 'l, 't>(run: &'r [&'l Line<'t>]) -> &'r [&'l Line<'t>] {
    let is_row = |line: &&Line<'_>| numbers(line.source, 6).is_none_or(|it| it.len() < 2);
    let (Some(first), Some(last)) = (run.iter().position(is_row), run.iter().rposition(is_row))
    else {
        return run;
    };
    let rows = &run[first..=last];
    let has_digit = |line: &&Line<'_>| line.codes.iter().any(u8::is_ascii_digit);
    if 2 * rows.len() > run.len() && !rows.iter().any(has_digit) {
        rows
    } else {
        run
    }
}

impl RowPattern {
    pub fn of(
        lines: &[Line<'_>],
        alphabet: &Alphabet,
        split: Split,
        is_named: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let present = counted(lines);
        let named: [bool; 256] =
            std::array::from_fn(|code| present[code] > 0 && is_named(alphabet.text(code as Code)));
        let is_named = |code: Code| named[usize::from(code)];
        let is_usual = |code: Code| {
            is_named(code)
                || [Family::Digits, Family::Characters]
                    .iter()
                    .any(|it| it.usual_role(alphabet.text(code)).is_some())
        };
        // Letters with something between them spell nothing.
        let can_spell = matches!(split, Split::Packed | Split::Wide);
        let is_wordy = |line: &Line<'_>| has_word(&line.codes, |code| can_spell && !is_named(code));
        let filled: Vec<&Line<'_>> = lines.iter().filter(|line| !line.is_blank).collect();
        let is_fit = |run: &&[&Line<'_>]| match run {
            [only] => {
                let counts = counted([*only]);
                (0..=Code::MAX).all(|code| counts[usize::from(code)] == 0 || is_usual(code))
                    && !is_wordy(only)
            }
            _ => {
                let wordy = run
                    .iter()
                    .filter(|line| is_wordy(line) || line.codes.contains(&STRAY));
                wordy.count() * 2 < run.len() + usize::from(run.len() > 3) * run.len() / 2
            }
        };
        let runs = filled.chunk_by(|one, other| one.codes.len() == other.codes.len());
        let run_weight = |run: &&[&Line<'_>]| run.iter().map(|line| weight(line)).sum::<usize>();
        let seed = runs
            .rev()
            .filter(|run| !run[0].codes.is_empty())
            .filter(is_fit)
            .max_by_key(run_weight)?;

        let seed = without_numbers_around(seed);
        let counts = counted(seed.iter().copied());
        let total = |keep: &dyn Fn(Code) -> bool| {
            (0..=Code::MAX)
                .filter(|&code| keep(code))
                .map(|code| counts[usize::from(code)])
                .sum::<usize>()
        };
        let is_plain = |code| {
            code != BLANK_CODE
                && !matches!(
                    Family::Digits.usual_role(alphabet.text(code)),
                    Some(Role::Start | Role::Goal)
                )
        };
        let is_digits = total(&|code| alphabet.is_numeric(code))
            > total(&|code| !alphabet.is_numeric(code) && is_plain(code));
        // One digit among spaces is a wall like any other character.
        let digits = (b'0'..=b'9')
            .filter(|&digit| counts[usize::from(digit)] > 2)
            .count();
        let is_drawn = digits == 1 && split == Split::Packed && counts[usize::from(BLANK_CODE)] > 0;
        let family = if is_digits && !is_drawn {
            Family::Digits
        } else {
            Family::Characters
        };
        let kind = |code: Code| match family.usual_role(alphabet.text(code)) {
            _ if code == BLANK_CODE && !is_named(BLANK_CODE) => Kind::Blank,
            _ if code == STRAY => Kind::Foreign,
            _ if counts[usize::from(code)] > 1 || is_named(code) => Kind::Bulk,
            Some(Role::Start | Role::Goal) if !code.is_ascii_digit() => Kind::Mark,
            Some(_) => Kind::Bulk,
            None if counts[usize::from(code)] == 1 => Kind::Mark,
            None => Kind::Foreign,
        };
        Some(Self {
            family,
            counts,
            width: seed[0].codes.len(),
            can_spell,
            kinds: std::array::from_fn(|code| kind(code as Code)),
        })
    }

    fn count(&self, codes: &[Code], kind: Kind) -> usize {
        codes
            .iter()
            .filter(|&&code| self.kinds[usize::from(code)] == kind)
            .count()
    }

    fn grade(&self, line: &Line<'_>) -> Grade {
        let codes = &line.codes;
        let [cells, marks, foreign] =
            [Kind::Bulk, Kind::Mark, Kind::Foreign].map(|kind| self.count(codes, kind));
        let is_word =
            self.can_spell && has_word(codes, |code| self.kinds[usize::from(code)] != Kind::Bulk);
        let beginning = &codes[..self.width.min(codes.len())];
        let begins_as_row = beginning.len() >= self.width.max(4)
            && self.count(beginning, Kind::Foreign) == 0
            && self.count(beginning, Kind::Bulk) * 2 > self.width
            && (foreign == 0 || !line.source.starts_with("# "));
        let has_width = codes.len() == self.width;
        if line.is_blank {
            Grade::Blank
        } else if begins_as_row || (has_width && cells * 2 >= self.width) {
            Grade::Row
        } else if is_word || codes.is_empty() {
            Grade::Prose
        } else if (foreign == 0 && cells > 0)
            || (has_width && (is_rule(codes) || foreign * 2 <= self.width))
        {
            Grade::Row
        } else if foreign == 0 || (cells > 0 && foreign <= 1.max((cells + marks) / 3)) {
            Grade::Loose
        } else {
            Grade::Prose
        }
    }

    /// The lines of the first grid that is not much smaller than the largest.
    pub fn block(&self, lines: &[Line<'_>]) -> Option<Range<usize>> {
        let graded = Graded {
            model: self,
            lines,
            grades: lines.iter().map(|line| self.grade(line)).collect(),
        };
        let mut blocks = Vec::new();
        let mut from = 0;
        for stretch in graded.grades.split(|&grade| grade == Grade::Prose) {
            blocks.extend(graded.mazes_in(graded.trimmed(from..from + stretch.len())));
            from += stretch.len() + 1;
        }
        let weigh = |block: &Range<usize>| lines[block.clone()].iter().map(weight).sum::<usize>();
        let heaviest = blocks.iter().map(weigh).max()?;
        blocks
            .into_iter()
            .find(|block| !block.is_empty() && weigh(block) * 2 > heaviest)
    }
}

struct Graded<'a> {
    model: &'a RowPattern,
    lines: &'a [Line<'a>],
    grades: Vec<Grade>,
}

impl Graded<'_> {
    /// Drops blank lines, rules, headers and short titles from both ends.
    fn trimmed(&self, mut block: Range<usize>) -> Range<usize> {
        const MOST_DROPPED: usize = 12;
        for _ in 0..MOST_DROPPED {
            let is_filled = |index: &usize| self.grades[*index] != Grade::Blank;
            let (Some(first), Some(last)) = (
                block.clone().find(is_filled),
                block.clone().rfind(is_filled),
            ) else {
                return 0..0;
            };
            block = first..last + 1;
            if first == last {
                break;
            } else if self.is_decoration(first, first + 1, first + 1..last + 1) {
                block.start += 1;
            } else if self.is_decoration(last, last - 1, first..last) {
                block.end -= 1;
            } else {
                break;
            }
        }
        block
    }

    fn is_decoration(&self, index: usize, beside: usize, others: Range<usize>) -> bool {
        let Line { source, codes, .. } = &self.lines[index];
        let model = self.model;
        let is_uneven = codes.len() != model.width;
        let stands_apart = self.grades[beside] == Grade::Blank;
        let has = |code: Code| {
            self.lines[others.clone()]
                .iter()
                .any(|line| line.codes.contains(&code))
        };
        let has_spaces = model.counts[usize::from(BLANK_CODE)] > 0;
        let is_foreign = model.count(codes, Kind::Foreign) > 0;
        if let Some(numbers) = numbers(source, 6) {
            let is_short =
                numbers.len() <= 2 && numbers.iter().all(|number| number.source.len() <= 3);
            let is_other_kind = (model.family == Family::Characters && is_foreign)
                || (codes.contains(&BLANK_CODE) && !has_spaces);
            if is_other_kind || (is_uneven && (is_short || is_foreign)) {
                return true;
            }
        }
        match self.grades[index] {
            Grade::Loose if is_foreign => {
                codes.len().abs_diff(model.width) > 1 || source.starts_with("//")
            }
            Grade::Loose => stands_apart || !has_spaces || codes.len() > model.width,
            _ if is_rule(codes) && !has(codes[0]) => {
                let is_underline = b"=~`^/".contains(&codes[0]) || (codes[0] == b'-' && has_spaces);
                (is_uneven || is_underline) && !has(b'|')
            }
            _ => is_rule(codes) && is_uneven && stands_apart,
        }
    }

    /// Blank lines part two mazes, unless they only space out the rows, or may be rows of spaces.
    fn mazes_in(&self, block: Range<usize>) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut from = block.start;
        for part in self.grades[block.clone()].split(|&grade| grade == Grade::Blank) {
            parts.extend((!part.is_empty()).then_some(from..from + part.len()));
            from += part.len() + 1;
        }
        let least = if self.model.counts[usize::from(BLANK_CODE)] > 0 {
            3
        } else {
            2
        };
        let is_maze = |part: &Range<usize>| {
            part.len() >= least
                && self.lines[part.clone()]
                    .iter()
                    .any(|line| !is_rule(&line.codes))
        };
        if parts.iter().filter(|part| is_maze(part)).count() < 2 {
            return vec![block];
        }
        parts.into_iter().map(|part| self.trimmed(part)).collect()
    }
}
