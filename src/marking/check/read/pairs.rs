//! The ways to write one coordinate. The one that an output uses most is its own.

use std::{ops::Range, sync::LazyLock};

use regex::{Captures, Regex};

use crate::{marking::check::WrittenCell, support::words::pattern};

pub(super) struct Pair {
    pub spot: WrittenCell,
    /// Within its line.
    pub span: Range<usize>,
}

/// The most telling first. `ROW` and `COL` are whole numbers, perhaps printed as floats.
static STYLES: LazyLock<[Regex; 7]> = LazyLock::new(|| {
    [
        r"[(\[{<]\s*ROW\s*[,; ]\s*COL\s*[)\]}>]",
        r#"(?i)\b(?:r|row|x)["'\s:=]*ROW["'\s,;_]*(?:c|col|column|y)["'\s:=]*COL"#,
        r#"(?i)\b(?:c|col|column)["'\s:=]*COL["'\s,;_]*(?:r|row)["'\s:=]*ROW"#,
        r"\[ROW\] ?\[COL\]",
        r"^[\s|]*(?<step>[0-9]+)[\s,;|]+ROW[\s,;|]+COL[\s|]*$",
        r"ROW(?<gap>\s?[,;|]\s?)COL",
        r"ROW(?<gap>[ \t]+)COL",
    ]
    .map(|style| {
        let number = |name| format!(r#""?(?<{name}>-?[0-9]+(?:\.?[0-9]*[eE]\+[0-9]+|\.0*)?)"?"#);
        pattern(
            &style
                .replace("ROW", &number("row"))
                .replace("COL", &number("col")),
        )
    })
});

/// The coordinates on each line.
pub(super) fn find(lines: &[impl AsRef<str>]) -> Vec<Vec<Pair>> {
    let count = |found: &[Vec<Pair>]| found.iter().map(Vec::len).sum::<usize>();
    let mut best: Vec<Vec<Pair>> = lines.iter().map(|_| Vec::new()).collect();
    for style in STYLES.iter() {
        // A looser style also finds the figures in the chatter, so it must find clearly more.
        let to_beat = count(&best) * 4 / 3;
        let matches = |line: &_| style.find_iter(AsRef::as_ref(line)).count();
        if lines.iter().map(matches).sum::<usize>() > to_beat {
            let found = in_style(lines, style);
            if count(&found) > to_beat {
                best = found;
            }
        }
    }
    best
}

fn in_style(lines: &[impl AsRef<str>], style: &Regex) -> Vec<Vec<Pair>> {
    let mut last_step: Option<i64> = None;
    let mut counts_steps = true;
    let mut pairs = Vec::new();
    for line in lines.iter().map(AsRef::as_ref) {
        let mut on_line = Vec::new();
        for found in style
            .captures_iter(line)
            .filter(|found| stands_alone(found, line))
        {
            let number = |name: &str| found[name].parse::<f64>().map_or(i64::MAX, |it| it as i64);
            if found.name("step").is_some() {
                let step = number("step");
                counts_steps &=
                    last_step.map_or(step <= 1, |last| step.checked_sub(last) == Some(1));
                last_step = Some(step);
            }
            on_line.push(Pair {
                spot: WrittenCell {
                    row: number("row"),
                    col: number("col"),
                },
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
