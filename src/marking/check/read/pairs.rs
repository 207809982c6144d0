//! The ways to write one cell. A program uses one of them.

use std::{ops::Range, sync::LazyLock};

use regex::{Captures, Regex};

use super::triples;
use crate::{
    marking::check::{WrittenCell, three_numbers::ThreeNumbers},
    maze::Maze,
    support::words::pattern,
};

pub(super) struct Pair {
    pub coordinate: WrittenCell,
    /// Within its line.
    pub span: Range<usize>,
}

/// `ROW` and `COL` are whole numbers, perhaps printed as floats. The most telling form is first.
const USUAL_FORMS: [&str; 7] = [
    r"[(\[{<]\s*ROW\s*[,; ]\s*COL\s*[)\]}>]",
    r#"(?i)\b(?:r|row|x)["'\s:=]*ROW["'\s,;_]*(?:c|col|column|y)["'\s:=]*COL"#,
    r#"(?i)\b(?:c|col|column)["'\s:=]*COL["'\s,;_]*(?:r|row)["'\s:=]*ROW"#,
    r"\[ROW\] ?\[COL\]",
    r"^[\s|]*(?<step>[0-9]+)[\s,;|]+ROW[\s,;|]+COL[\s|]*$",
    r"ROW(?<gap>\s?[,;|]\s?)COL",
    r"ROW(?<gap>[ \t]+)COL",
];

/// These match almost any numbers, so they are believed only where they give a path.
const LOOSE_FORMS: [&str; 5] = [
    // The last two numbers of a line, and the first two.
    r"\bROW[^0-9]+COL[^0-9]*$",
    r"^[^0-9]*?ROW[^0-9]+COL",
    // Any two numbers after each other, and the first two in brackets.
    r"ROW[^0-9]+COL",
    r"[(\[{<]\s*ROW\s*[,; ]\s*COL",
    // One number for a cell, counted along the rows.
    r"ROW",
];

static FORMS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let number = |name| format!(r#""?(?<{name}>-?[0-9]+(?:\.?[0-9]*[eE]\+[0-9]+|\.0*)?)"?"#);
    let filled = |form: &&str| {
        let with_row = form.replace("ROW", &number("row"));
        pattern(&with_row.replace("COL", &number("col")))
    };
    USUAL_FORMS.iter().chain(&LOOSE_FORMS).map(filled).collect()
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::marking::check) struct CellForm {
    /// An index into the forms, or into those of three numbers.
    form: usize,
    /// The number of the top left cell, where a cell is one number.
    first_number: i64,
    pub three_numbers: Option<ThreeNumbers>,
}

impl CellForm {
    pub fn all() -> impl Iterator<Item = Self> {
        let count = USUAL_FORMS.len() + LOOSE_FORMS.len();
        let from_one = Self {
            first_number: 1,
            ..Self::numbered(count - 1)
        };
        (0..count).map(Self::numbered).chain([from_one])
    }

    fn numbered(form: usize) -> Self {
        Self {
            form,
            ..Self::default()
        }
    }

    /// The usual form that some outputs use most. Each output is its lines.
    pub fn commonest(outputs: &[(Vec<&str>, &Maze)]) -> Self {
        let mut best = (Self::default(), 0);
        for form in (0..USUAL_FORMS.len()).map(Self::numbered) {
            // A looser form also finds the figures in the chatter, so it must find clearly more.
            let to_beat = best.1 * 4 / 3;
            let lines = outputs.iter().flat_map(|(lines, _)| lines);
            let matches = lines.map(|line| FORMS[form.form].find_iter(line).count());
            if matches.sum::<usize>() <= to_beat {
                continue;
            }
            let found = outputs
                .iter()
                .flat_map(|(text, maze)| form.find(text, maze));
            let count = found.map(|on_line| on_line.len()).sum();
            if count > to_beat {
                best = (form, count);
            }
        }
        best.0.or_three_numbers(outputs)
    }

    /// On floors, the form of three numbers that fits the mazes best, unless this form fits better.
    fn or_three_numbers(self, outputs: &[(Vec<&str>, &Maze)]) -> Self {
        const MOST_LINES: usize = 500;
        if !outputs.iter().any(|(_, maze)| maze.lattice().has_floors()) {
            return self;
        }
        let likeness = |form: Self| -> usize {
            let in_output = |(lines, maze): &(Vec<&str>, &Maze)| {
                let pairs = form.find(&lines[..lines.len().min(MOST_LINES)], maze);
                let cells = pairs.into_iter().flatten().map(|pair| pair.coordinate);
                triples::likeness_to_search(cells, maze)
            };
            outputs.iter().map(in_output).sum()
        };
        let mut best = (self, likeness(self).saturating_sub(1));
        for form in (0..triples::FORM_COUNT).map(Self::numbered) {
            for three_numbers in ThreeNumbers::all().map(Some) {
                let other = Self {
                    three_numbers,
                    ..form
                };
                let points = likeness(other);
                if points > best.1 {
                    best = (other, points);
                }
            }
        }
        best.0
    }

    /// The cells on each line.
    pub(super) fn find(self, lines: &[impl AsRef<str>], maze: &Maze) -> Vec<Vec<Pair>> {
        if let Some(three_numbers) = self.three_numbers {
            let pair = |(numbers, span)| Pair {
                coordinate: three_numbers.read(numbers, maze),
                span,
            };
            let on_line = |line: &str| triples::find(self.form, line).map(pair).collect();
            return lines.iter().map(AsRef::as_ref).map(on_line).collect();
        }
        let mut last_step: Option<i64> = None;
        let mut counts_steps = true;
        let mut pairs = Vec::new();
        for line in lines.iter().map(AsRef::as_ref) {
            let mut on_line = Vec::new();
            let all = FORMS[self.form].captures_iter(line);
            for found in all.filter(|found| stands_alone(found, line)) {
                if let Some(step) = number(&found, "step") {
                    counts_steps &=
                        last_step.map_or(step <= 1, |last| step.checked_sub(last) == Some(1));
                    last_step = Some(step);
                }
                on_line.push(Pair {
                    coordinate: self.cell(&found, maze),
                    span: found.get_match().range(),
                });
            }
            pairs.push(on_line);
        }
        if !counts_steps {
            pairs.iter_mut().for_each(Vec::clear);
        }
        pairs
    }

    fn cell(self, found: &Captures<'_>, maze: &Maze) -> WrittenCell {
        let row = number(found, "row").unwrap_or_default();
        if let Some(col) = number(found, "col") {
            return WrittenCell::new(row, col);
        }
        let index = row.saturating_abs() - self.first_number;
        let cols = i64::from(maze.size().cols());
        WrittenCell::new(index.div_euclid(cols), index.rem_euclid(cols))
    }
}

fn number(found: &Captures<'_>, name: &str) -> Option<i64> {
    let written = found.name(name)?.as_str();
    Some(written.parse::<f64>().map_or(i64::MAX, |it| it as i64))
}

/// Two numbers out of a longer row of them are no coordinate, and nor are a fraction's digits.
fn stands_alone(found: &Captures<'_>, line: &str) -> bool {
    let Some(gap) = found.name("gap") else {
        return true;
    };
    let span = found.get_match().range();
    let before = &line[..span.start];
    let after = &line[span.end..];
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let is_fraction = after.starts_with(is_digit);
    !is_fraction
        && [gap.as_str(), "."].into_iter().all(|gap| {
            !before
                .strip_suffix(gap)
                .is_some_and(|rest| rest.ends_with(is_digit))
                && !after
                    .strip_prefix(gap)
                    .is_some_and(|rest| rest.starts_with(is_digit))
        })
}
