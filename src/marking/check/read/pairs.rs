//! The ways to write one cell. A program uses one of them.

use std::{ops::Range, sync::LazyLock};

use regex::{Captures, Regex};

use crate::{marking::check::WrittenCell, maze::Maze, support::words::pattern};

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
    /// An index into the forms.
    form: usize,
    /// The number of the top left cell, where a cell is one number.
    first_number: i64,
}

impl CellForm {
    pub fn all() -> impl Iterator<Item = Self> {
        let count = USUAL_FORMS.len() + LOOSE_FORMS.len();
        let from_one = Self {
            form: count - 1,
            first_number: 1,
        };
        (0..count).map(Self::numbered).chain([from_one])
    }

    fn numbered(form: usize) -> Self {
        Self {
            form,
            first_number: 0,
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
        best.0
    }

    /// The cells on each line.
    pub(super) fn find(self, lines: &[impl AsRef<str>], maze: &Maze) -> Vec<Vec<Pair>> {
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
            return WrittenCell { row, col };
        }
        let index = row.saturating_abs() - self.first_number;
        let cols = i64::from(maze.size().cols());
        WrittenCell {
            row: index.div_euclid(cols),
            col: index.rem_euclid(cols),
        }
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
