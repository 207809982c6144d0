//! The arguments that a program asks for in its line of usage. Each is then tried by experiment.

use std::sync::LazyLock;

use regex::Regex;

use crate::support::words::pattern;

/// What follows the program's own name.
static USAGE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\b(?:usage|uso|utilisation|aufruf)\b\s*:?\s*(?:(?:python3?|java(?: -jar)?) +)?\S+ +(.*(?:\n {8,}.*)*)",
    )
});

/// One argument, which may be several words in brackets.
static ARGUMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\[[^\]]*\]|<[^>]*>|\{[^}]*\}|\([^)]*\)|\S+"));

/// The words that name an argument, and the values to try for it.
static VALUES: LazyLock<[(Regex, &[&str]); 6]> = LazyLock::new(|| {
    let values: [(&str, &[&str]); 6] = [
        ("out|result|solution|sa[ií]da|salida", &["solution.out"]),
        ("file|maze|map|input|path|txt|lab|ar[cq]", &["{}"]),
        ("row|height", &["{rows}"]),
        ("col|width", &["{cols}"]),
        ("size", &["{rows}"]),
        ("", &["bfs", "BFS", "dfs", "1", "queue"]),
    ];
    values.map(|(words, values)| (pattern(&format!("(?i){words}")), values))
});

/// The lists of arguments that fit the usage in an output, the likeliest first.
pub(super) fn arguments_in(output: &str) -> Vec<Vec<String>> {
    const MOST_LISTS: usize = 5;
    let Some(usage) = USAGE.captures(output) else {
        return Vec::new();
    };
    let mut choices: Vec<Vec<&str>> = Vec::new();
    for argument in ARGUMENT.find_iter(&usage[1]).map(|it| it.as_str()) {
        let inner = argument.trim_matches(|it| "[]<>{}()".contains(it));
        let has_maze = choices.iter().any(|it| *it == ["{}"]);
        match inner.split_once(' ') {
            // Of the optional flags, only the one that names the maze is needed.
            Some((flag, name)) if argument.starts_with("[-") => {
                if !has_maze && values_for(name) == ["{}"] {
                    choices.extend([vec![flag], vec!["{}"]]);
                }
            }
            _ if argument.starts_with("[-") || inner == "options" => {}
            _ => choices.push(values_for(inner)),
        }
    }
    let count = choices.iter().map(Vec::len).max().unwrap_or(0);
    let list = |nth: usize| {
        let values = choices.iter().map(|it| it[nth.min(it.len() - 1)]);
        values.map(str::to_owned).collect()
    };
    (0..count.min(MOST_LISTS)).map(list).collect()
}

/// At least one value.
fn values_for(name: &str) -> Vec<&str> {
    if name.contains(['|', ',']) {
        let listed = name.rsplit(':').next().unwrap_or(name);
        return listed.split(['|', ',']).map(str::trim).collect();
    }
    match VALUES.iter().find(|(words, _)| words.is_match(name)) {
        Some((_, values)) if !name.starts_with('-') => values.to_vec(),
        _ => vec![name],
    }
}

#[test]
fn a_line_of_usage_gives_the_arguments_to_try() {
    for (usage, first) in [
        (
            "Usage: ./solve <maze file> <output file>",
            "{} solution.out",
        ),
        ("usage: java Main -s|-q maze.txt", "-s {}"),
        (
            "usage: main.py [-h] [--maze MAZE] [-v] {astar,bfs}",
            "--maze {} astar",
        ),
        ("Uso: ./lab <algoritmo> <arquivo>", "bfs {}"),
    ] {
        assert_eq!(arguments_in(usage)[0].join(" "), first);
    }
    assert!(arguments_in("No path").is_empty());
}
