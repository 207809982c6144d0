//! What the words of a program's source say about its task, where no experiment can tell.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    marking::{check::denies_path, trace::SourceFile},
    support::words::pattern,
};

static STRING: LazyLock<Regex> = LazyLock::new(|| pattern(r#""([^"\n]*)"|'([^'\n]*)'"#));

static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"//.*|(?s:/\*.*?\*/)|# .*|[ \t]{2}#[a-zA-Z].*"));

static BREADTH_FIRST: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)bfs|breadth|breitensuche|em largura|en anchura|en largeur"));
static SHORTEST: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)shortest|dijkstra|\ba_?star|\ba\* (search|algo)"));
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
        let comments = sources.iter().flat_map(|it| COMMENT.find_iter(&it.text));
        let comments = String::from_iter(comments.map(|it| it.as_str()));
        // Comments that speak of a queue, above code that has none, say what was meant.
        let has_only_queue = if is_in_code(&QUEUE, sources) {
            !mentions(&STACK) && !mentions(&OTHER_METHOD)
        } else {
            QUEUE.is_match(&comments) && !STACK.is_match(&comments)
        };
        // Beside a stack, a comment may only say how to make the search breadth-first.
        let is_called_breadth_first = is_in_code(&BREADTH_FIRST, sources)
            || mentions(&BREADTH_FIRST) && !is_in_code(&STACK, sources);
        if mentions(&OTHER_SEARCH) {
            Self::None
        } else if is_called_breadth_first && !mentions(&OTHER_METHOD) {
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

/// Whether the source names the moves down and right, and not both of the other two.
pub(super) fn names_only_forward_moves(sources: &[SourceFile]) -> bool {
    static DIRECTIONS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        [
            "south|down",
            "east|right",
            r"north|\bup\b|(?-i:Up|UP|_up)",
            "west|left",
        ]
        .map(|words| pattern(&format!("(?i){words}")))
    });
    let [down, right, up, left] = DIRECTIONS
        .each_ref()
        .map(|words| sources.iter().any(|it| words.is_match(&it.text)));
    down && right && !(up && left)
}

/// Whether the source takes the length of a row, or has a name for it. A square needs neither.
pub(super) fn measures_width(sources: &[SourceFile]) -> bool {
    static WIDTH: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)(cols|columns|width)\s*(=[^=]|\+\+)|\[0\]\s*\.\s*(length|size)|len\([\w.]+\[0\]\)",
        )
    });
    sources.iter().any(|it| WIDTH.is_match(&it.text))
}

/// Whether a comment says that there always is a path.
pub(super) fn promises_path(sources: &[SourceFile]) -> bool {
    static PROMISE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)(assum|guarantee|promis)[^.\n]{0,60}(solvable|(a|one) (\w+ )?(path|solution|route)|(path|solution) (always )?exists)|always (has a (path|solution)|solvable)",
        )
    });
    sources.iter().any(|it| PROMISE.is_match(&it.text))
}

/// Whether the source writes a mark, and nowhere gives it out as the path's.
///
/// What it calls the mark is in the lines that have it, and in the line above each.
pub(super) fn has_mark_for_visits(sources: &[SourceFile], mark: &str) -> bool {
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        pattern("(?i)path|route|solu|sol\\b|correct|camin|ruta|chemin|weg|percors|yol|путь|路|경로")
    });
    let literal = regex::escape(mark);
    let written = pattern(&format!(
        r#"["'] ?{literal} ?["']|(?:=|\#define +\w+) *{literal}\b"#
    ));
    let mut is_written = false;
    for source in sources {
        let mut above = "";
        for line in source.text.lines() {
            if written.is_match(line) {
                if PATH.is_match(line) || PATH.is_match(above) {
                    return false;
                }
                is_written = true;
            }
            above = line;
        }
    }
    is_written
}

/// Whether the source names a mark as the path's, and has another name for the cells that were tried.
pub(super) fn has_mark_for_path(sources: &[SourceFile], mark: &str) -> bool {
    static NAMED_MARK: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"(?:\#define +(\w+) +|\b([A-Z_]+) *= *)(?:["']([^"'])["']|([0-9]+)\b)"#)
    });
    static PATH: LazyLock<Regex> = LazyLock::new(|| pattern("(?i)path|route|solution"));
    static TRIED: LazyLock<Regex> = LazyLock::new(|| pattern("(?i)tried|visit|dead|backtrack"));
    let found = sources
        .iter()
        .flat_map(|it| NAMED_MARK.captures_iter(&it.text));
    let named = Vec::from_iter(found.map(|it| it.extract::<2>().1));
    let is_path = |&[name, value]: &[&str; 2]| value == mark && PATH.is_match(name);
    let is_tried = |&[name, value]: &[&str; 2]| value != mark && TRIED.is_match(name);
    named.iter().any(is_path) && named.iter().any(is_tried)
}

/// Whether some words are in a file's name or its code, and not only in its comments.
fn is_in_code(words: &Regex, sources: &[SourceFile]) -> bool {
    let has_them = |source: &SourceFile| {
        words.is_match(&source.name) || words.is_match(&COMMENT.replace_all(&source.text, ""))
    };
    sources.iter().any(has_them)
}
