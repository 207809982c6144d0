//! The arguments that a program's line of usage or its source names. Each is then tried by experiment.

use std::{collections::BTreeSet, sync::LazyLock};

use regex::Regex;

use crate::{marking::trace::SourceFile, support::words::pattern};

/// What follows the program's own name.
static USAGE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\b(?:usage|use|uso|utilisation|aufruf)\b\s*:?\s*(?:(?:python3?|java(?: -jar)?) +)?\S+ +(.*(?:\n {8,}.*)*)",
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
            // Of the optional flags, only those that name the maze and the answer may be needed.
            Some((flag, name)) if argument.starts_with("[-") => {
                if !has_maze && (flag == "-i" || values_for(name) == ["{}"]) {
                    choices.extend([vec![flag], vec!["{}"]]);
                } else if flag == "-o" {
                    choices.extend([vec![flag], vec!["solution.out"]]);
                }
            }
            _ if argument.starts_with("[-") || inner == "options" => {}
            // A second file is for the answer.
            _ if has_maze && values_for(inner) == ["{}"] => choices.push(vec!["solution.out"]),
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

/// The lists of arguments that have the maze's name, and the flags or searches that a source names.
pub(super) fn flags_in(sources: &[SourceFile]) -> Vec<Vec<String>> {
    const MOST_FLAGS: usize = 8;
    static FLAG: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"["'](--?[a-zA-Z][a-z_-]{0,20})["']"#));
    static GETOPT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"getopt\w*\s*\([^"')]*["']([\w:+]+)["']"#));
    static SEARCH: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"(?i)["'](bfs|dfs|breadth|depth|queue|stack|a_?star|dijkstra)["']"#)
    });
    static LETTER: LazyLock<Regex> = LazyLock::new(|| pattern("([a-gi-zA-Z])(:?)"));
    let found = |regex: &Regex| -> BTreeSet<String> {
        let all = sources.iter().flat_map(|it| regex.captures_iter(&it.text));
        all.map(|it| it[1].to_owned()).collect()
    };
    let mut lists = Vec::new();
    for letters in found(&GETOPT) {
        let letters = LETTER.captures_iter(&letters).map(|it| it.extract().1);
        let (plain, valued): (Vec<_>, Vec<_>) = letters.partition(|[_, colon]| colon.is_empty());
        let plain = Vec::from_iter(plain.iter().map(|[letter, _]| format!("-{letter}")));
        for [letter, _] in valued {
            lists.push([&plain[..], &[format!("-{letter}"), "{}".to_owned()]].concat());
        }
        lists.push([&plain[..], &["{}".to_owned()]].concat());
    }
    let search = found(&SEARCH).pop_first();
    let mut options = Vec::from_iter(search.iter().map(|it| vec![it.clone()]));
    for flag in found(&FLAG).into_iter().take(MOST_FLAGS) {
        options.push(vec![flag.clone()]);
        options.extend(search.iter().map(|it| vec![flag.clone(), it.clone()]));
    }
    let maze = ["{}".to_owned()];
    for option in options {
        lists.push([&option[..], &maze].concat());
        lists.push([&maze, &option[..]].concat());
    }
    lists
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
        ("usage: main.py [-h] [-i I] [-o O]", "-i {} -o solution.out"),
        ("usage: a.py ipFile opFile", "{} solution.out"),
        ("Uso: ./lab <algoritmo> <arquivo>", "bfs {}"),
    ] {
        assert_eq!(arguments_in(usage)[0].join(" "), first);
    }
    assert!(arguments_in("No path").is_empty());
}

#[test]
fn a_source_gives_the_flags_to_try() {
    for (text, expected) in [
        (r#"if (strcmp(argv[1], "-f") == 0)"#, ["-f {}", "{} -f"]),
        (r#"if method == 'breadth':"#, ["breadth {}", "{} breadth"]),
        (r#"getopt(argc, argv, "hsi:")"#, ["-s -i {}", "-s {}"]),
    ] {
        let source = SourceFile {
            name: "main.c".to_owned(),
            text: text.to_owned(),
        };
        let lists = flags_in(&[source]).into_iter().map(|it| it.join(" "));
        assert_eq!(Vec::from_iter(lists), expected);
    }
}
