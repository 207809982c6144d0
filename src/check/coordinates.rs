//! Lists of coordinates, told from the chatter by the words in front of them.

use crate::words::pattern;
use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use super::{Question, Spot};
use crate::maze::Size;

/// The ways to write a coordinate. The one that occurs most is the answer's.
static STYLES: LazyLock<[Regex; 6]> = LazyLock::new(|| {
    [
        r"[(\[{<]\s*(?<row>-?[0-9]+)\s*[,; ]\s*(?<col>-?[0-9]+)\s*[)\]}>]",
        r#"(?i)\b(?:r|row|x)["'\s:=]*(?<row>-?[0-9]+)["'\s,;_]*(?:c|col|column|y)["'\s:=]*(?<col>-?[0-9]+)"#,
        r#"(?i)\b(?:c|col|column)["'\s:=]*(?<col>-?[0-9]+)["'\s,;_]*(?:r|row)["'\s:=]*(?<row>-?[0-9]+)"#,
        r"\[(?<row>-?[0-9]+)\]\[(?<col>-?[0-9]+)\]",
        r"(?<row>-?\b[0-9]+), ?(?<col>-?[0-9]+)\b",
        r"(?<row>-?\b[0-9]+)[ \t]+(?<col>-?[0-9]+)\b",
    ]
    .map(pattern)
});

/// "Path from (0,0) to (3,4)" names the ends, which are no part of the list that follows.
static BOTH_ENDS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) ((?:path|route|solution|solving|search)[^:]{0,30}?) \b(?:from|between)\b
        [^0-9]{1,12}[0-9]+[^0-9]{1,8}[0-9]+ [^0-9]{1,3} \b(?:to|and)\b [^0-9]{1,12}[0-9]+[^0-9]{1,8}[0-9]+ [)\]}>]?",
    )
});

const PATH_WORDS: &[&str] = &["path", "route", "solution"];
const VISIT_WORDS: &[&str] = &[
    "visit", "explor", "order", "pop", "dequeu", "expand", "current", "examin",
];
const BANNER_WORDS: &[&str] = &["searching", "looking", "finding", "finder"];
const OTHER_WORDS: &[&str] = &[
    "push", "enqueu", "add", "neighbo", "wall", "size", "frontier", "contain",
];

pub(super) struct List {
    pub spots: Vec<Spot>,
    /// Its label says that it is what was asked for.
    pub is_named: bool,
}

struct Series {
    label: String,
    /// Indices into all the spots of the text.
    members: Vec<usize>,
    /// Each member came with the label, as in a log.
    is_log: bool,
    /// Its label is only a sentence above it, such as "Searching for a path".
    is_under_banner: bool,
}

/// A line with no coordinates that may say what the next ones are.
struct Heading {
    label: String,
    is_banner: bool,
}

fn words(text: &str) -> String {
    text.chars()
        .filter(|c| c.is_alphabetic())
        .flat_map(char::to_lowercase)
        .collect()
}

fn mentions(label: &str, list: &[&str]) -> bool {
    list.iter().any(|word| label.contains(word))
}

/// Every coordinate, and the groups that their labels put them in.
fn grouped(lines: &[&str], style: &Regex) -> (Vec<Spot>, Vec<Series>) {
    let mut spots = Vec::<Spot>::new();
    let mut groups = Vec::<Series>::new();
    let mut logs: HashMap<String, usize> = HashMap::new();
    let mut latest = None;
    let mut heading = None;
    for line in lines {
        let line = &*BOTH_ENDS.replace(line, "$1");
        let mut after = 0;
        for found in style.captures_iter(line) {
            let whole = found.get_match();
            let number = |name: &str| found[name].parse().unwrap_or(i64::MAX);
            let spot = Spot {
                row: number("row"),
                col: number("col"),
            };
            let own = words(&line[after..whole.start()]);
            after = whole.end();
            let above: Option<Heading> = heading.take();
            let restarts = |group: &Series| above.is_some() && spots[group.members[0]] == spot;
            let joined = match own.as_str() {
                "" => latest.filter(|_| above.is_none()),
                _ => logs
                    .get(&own)
                    .copied()
                    .filter(|&index| groups[index].is_log && !restarts(&groups[index])),
            };
            let index = joined.unwrap_or_else(|| {
                logs.insert(own.clone(), groups.len());
                let is_telling = [
                    PATH_WORDS,
                    VISIT_WORDS,
                    OTHER_WORDS,
                    &["start", "end", "goal", "exit"],
                ]
                .iter()
                .any(|list| mentions(&own, list));
                let above = above.filter(|_| !is_telling);
                let is_under_banner = above.as_ref().is_some_and(|above| above.is_banner);
                let label = above.map(|above| above.label).unwrap_or_default() + &own;
                groups.push(Series {
                    label,
                    members: Vec::new(),
                    is_log: true,
                    is_under_banner,
                });
                groups.len() - 1
            });
            groups[index].is_log &= !own.is_empty();
            groups[index].members.push(spots.len());
            spots.push(spot);
            latest = Some(index);
        }
        let label = words(line);
        let ends_a_remark = groups
            .get(latest.unwrap_or(0))
            .is_some_and(|group| group.is_log);
        if after == 0
            && (line.ends_with([':', '['])
                || mentions(&label, PATH_WORDS)
                || mentions(&label, VISIT_WORDS))
            && !label.is_empty()
        {
            let is_banner = mentions(&label, BANNER_WORDS) || !line.ends_with([':', '[']);
            heading = Some(Heading { label, is_banner });
        } else if ends_a_remark && after > 0 && !line.trim_end().ends_with([',', '>']) {
            // "Start: (0,0)" is not the head of a bare list on the next line.
            latest = None;
        }
    }
    (spots, groups)
}

/// Drops a leading size line, and the repeats in a list of moves such as `(0,0) -> (0,1)`.
fn tidied(mut spots: Vec<Spot>, size: Size) -> Vec<Spot> {
    let rows = i64::from(size.rows());
    let cols = i64::from(size.cols());
    if let [first, second, ..] = spots[..]
        && [(rows, cols), (cols, rows)].contains(&(first.row, first.col))
        && !first.is_beside(second)
    {
        spots.remove(0);
    }
    if spots.len() >= 4
        && spots.len().is_multiple_of(2)
        && spots[1..].chunks_exact(2).all(|two| two[0] == two[1])
    {
        spots.dedup();
    }
    spots
}

pub(super) fn find(lines: &[&str], question: Question, size: Size) -> Option<List> {
    let count = |style: &&Regex| {
        lines
            .iter()
            .map(|line| style.find_iter(line).count())
            .sum::<usize>()
    };
    let (spots, groups) = grouped(lines, STYLES.iter().rev().max_by_key(count)?);
    let (asked, unasked) = if question == Question::Path {
        (PATH_WORDS, VISIT_WORDS)
    } else {
        (VISIT_WORDS, PATH_WORDS)
    };
    let is_named = |group: &Series| {
        mentions(&group.label, asked)
            && (question == Question::Visits || !group.label.ends_with("visited"))
    };
    let rank = |group: &&Series| match group.members.len() {
        1 => (0, usize::from(is_named(group))),
        // Of two named lists, such as a stack's and a queue's, the first is the answer.
        _ if is_named(group) => (4, usize::from(!group.is_under_banner)),
        length if mentions(&group.label, OTHER_WORDS) => (1, length),
        length if mentions(&group.label, unasked) => (2, length),
        length => (3, length),
    };
    let best = groups.iter().rev().max_by_key(rank)?;

    let mut members = best.members.clone();
    if best.is_log && question == Question::Path {
        // A log may name its two ends in other words: "Start at", "Move to", "Goal at".
        let first = members[0];
        let last = members[members.len() - 1];
        members.extend(
            spots
                .get(last + 1)
                .filter(|next| next.is_beside(spots[last]))
                .map(|_| last + 1),
        );
        members.splice(
            ..0,
            first
                .checked_sub(1)
                .filter(|&before| spots[before].is_beside(spots[first])),
        );
    }
    let spots = tidied(
        members.into_iter().map(|index| spots[index]).collect(),
        size,
    );
    Some(List {
        spots,
        is_named: is_named(best) && !best.is_under_banner,
    })
}
