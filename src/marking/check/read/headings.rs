//! Lines that say which search the following lines come from.

use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use super::Line;
use crate::support::words::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::marking::check) enum Search {
    Stack,
    Queue,
    /// A search that no convention describes. The number tells them apart.
    Other(usize),
}

/// In the order in which one hides another: a priority queue is not the queue.
static NAMES: LazyLock<Vec<(Search, Regex)>> = LazyLock::new(|| {
    let others = [
        r"\ba ?(\*|-? ?star\b)",
        r"dijkstra|uniform[- ]cost|\bucs\b",
        r"greedy|best[- ]first|\bgbfs\b",
        r"priority|heap",
        r"bi-?directional",
        r"dead[- ]end fill",
        r"tr[eé]maux",
        r"wall[- ]follow|(left|right)[- ]hand",
        r"deepening|depth[- ]limited|\bids\b|\biddfs\b",
        r"jump point",
    ];
    let containers = [
        (
            Search::Stack,
            r"\bstack\b|\bdfs\b|depth[- ]?first|^backtracking solution",
        ),
        (Search::Queue, r"\bqueue\b|\bbfs\b|breadth[- ]?first"),
    ];
    (0..)
        .map(Search::Other)
        .zip(others)
        .chain(containers)
        .map(|(search, source)| (search, pattern(source)))
        .collect()
});

/// A menu, a remark on what the container holds, or a figure.
static NO_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x) ^\W*[0-9a-e]\s*[.)\]:-] | choose|select|enter|press|option|usage
        | push|\bpop|empty|size|enqueu|dequeu|\btop\b|front|content|\badd|remov|overflow|trace
        | smashing|state|\bnow\b|current|after|before|\bmax|\b(on|in)to\b|from\ (the\ )?(stack|queue)
        | (stack|queue)\ (is|was|has)\b",
    )
});

static HAS_FIGURE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[^:(\[0-9]*:?\s*[0-9.]+\s*([a-z][^:]*)?$"));

static STEP: LazyLock<Regex> = LazyLock::new(|| pattern(r",? *(step|frame) *#?[0-9]+"));

/// What a line that names a search is.
pub(super) enum Mention {
    Heading {
        search: Search,
        title: String,
    },
    /// What the container holds at one step of many.
    Dump,
}

/// By the index of its line.
pub(super) fn find(lines: &[Line]) -> HashMap<usize, Mention> {
    let named: Vec<(usize, Search, String)> = lines
        .iter()
        .enumerate()
        .filter_map(|(index, line)| {
            named_in(&line.text).map(|(search, title)| (index, search, title))
        })
        .collect();
    let is_bare = |index: usize, title: &str| {
        let has_list = |index: usize| {
            lines
                .get(index)
                .is_some_and(|line| line.text.contains(['(', '[']))
        };
        (has_list(index) || has_list(index + 1))
            && ["stack", "queue"].contains(&&*title.to_lowercase())
    };
    let mut bare_counts: HashMap<Search, usize> = HashMap::new();
    for (index, search, title) in &named {
        *bare_counts.entry(*search).or_default() += usize::from(is_bare(*index, title));
    }
    named
        .into_iter()
        .map(|(index, search, title)| {
            if is_bare(index, &title) && bare_counts[&search] > 1 {
                (index, Mention::Dump)
            } else {
                (index, Mention::Heading { search, title })
            }
        })
        .collect()
}

/// The one search that a line's label names, and that label.
fn named_in(line: &str) -> Option<(Search, String)> {
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    let label = line
        .split([':', '['])
        .find(|it| it.contains(char::is_alphabetic))?;
    let label = STEP.replace(label, "");
    let lower = label.to_lowercase().replace('_', " ");
    if lower.len() > 100 {
        return None;
    }
    let mut searches = NAMES
        .iter()
        .filter(|(_, regex)| regex.is_match(&lower))
        .map(|(search, _)| *search);
    let search = searches.next()?;
    let names_two = search == Search::Stack && searches.next().is_some();
    let is_figure = HAS_FIGURE.is_match(&STEP.replace(&line.to_lowercase(), ""));
    if names_two || is_figure || NO_HEADING.is_match(&lower) {
        return None;
    }
    let title = label
        .trim_start_matches(|symbol: char| !symbol.is_alphanumeric())
        .trim_end_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != ')');
    let star = if title.ends_with(" A") || title == "A" {
        "*"
    } else {
        ""
    };
    Some((search, format!("{title}{star}")))
}
