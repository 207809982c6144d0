//! What the words of a program's source say about its task, where no experiment can tell.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    marking::{check::denies_path, trace::SourceFile},
    support::words::pattern,
};

static STRING: LazyLock<Regex> = LazyLock::new(|| pattern(r#""([^"\n]*)"|'([^'\n]*)'"#));

static BREADTH_FIRST: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)bfs|breadth"));
static SHORTEST: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)shortest|dijkstra"));
static QUEUE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)queue|deque"));
static STACK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)stack"));
static OTHER_METHOD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)recurs|backtrack|priority|heap|heuristic"));
static OTHER_SEARCH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)dfs|depth.?first|greedy|best.?first|wall.?follow"));

/// Whether a source promises that its paths are shortest ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShortestPromise {
    None,
    /// The source speaks of a queue or of shortest paths, and names no other search.
    Likely,
    /// The source calls its search breadth-first, and speaks of no other way to search.
    Certain,
}

impl ShortestPromise {
    pub fn of(sources: &[SourceFile]) -> Self {
        let mentions = |words: &Regex| {
            let mut sources = sources.iter();
            sources.any(|it| words.is_match(&it.text) || words.is_match(&it.name))
        };
        let has_only_queue = mentions(&QUEUE) && !mentions(&STACK) && !mentions(&OTHER_METHOD);
        if mentions(&OTHER_SEARCH) {
            Self::None
        } else if mentions(&BREADTH_FIRST) && !mentions(&OTHER_METHOD) {
            Self::Certain
        } else if mentions(&BREADTH_FIRST) || mentions(&SHORTEST) || has_only_queue {
            Self::Likely
        } else {
            Self::None
        }
    }
}

/// Whether a string in the source says that there is no path.
pub(super) fn has_denial(sources: &[SourceFile]) -> bool {
    let mut strings = sources.iter().flat_map(|it| STRING.captures_iter(&it.text));
    strings.any(|it| denies_path(&it.extract::<1>().1[0].replace("\\n", " ")))
}
