//! Reading a crash's line and cause from what a program wrote to standard error.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    marking::trace::{Fault, SourceFile, SourceLine},
    support::words::{pattern, printable},
};

/// A file and a line, as Python, Java, Rust, a compiler or a sanitiser names them.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?m)File "(.+)", line ([0-9]+)|^(?:.*[ (])?([^\n(]+\.[A-Za-z+]+):([0-9]+)"#)
});

/// The line that names an exception or a sanitiser's finding.
static CAUSE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?mx) runtime\ error:\ (.*)
        | throwing\ an\ instance\ of\ '(.*'(?:\s+what\(\):.*)?)
        | uncaught\ exception\ of\ type\ (.*)
        | (Assertion.*failed.*)
        | AddressSanitizer:\ ([\w-]+)
        | ^Exception\ in\ thread\ \S+\ (?:[a-z]+\.)*(.*)
        | panicked\ at\ .*\n(.*)
        | ^Traceback\ .*\n (?:\s.*\n)* (\S.*)",
    )
});

/// How many words of an unusual cause are quoted.
const MOST_WORDS: usize = 30;

/// What the usual causes mean. Each is the rest of a sentence that begins "Line 52".
const MEANINGS: &[(&str, &str)] = &[
    (
        "RecursionError|StackOverflowError|stack-overflow",
        "calls deeper and deeper, until the call stack is full.",
    ),
    (
        "from an? empty|from empty|EmptyStack|NoSuchElementException$",
        "takes from an empty container.",
    ),
    (
        "NullPointer|null pointer|'NoneType'",
        "uses something that is null.",
    ),
    (
        "buffer-(over|under)flow|out of bounds for type|out of bounds: the len",
        "goes past the end of an array.",
    ),
    ("use-after-|double-free", "uses memory that has been freed."),
    ("^SEGV|^BUS", "uses an address that holds nothing."),
    ("^FPE|division by zero|/ by zero", "divides by zero."),
    (
        "subtract with overflow",
        "subtracts from an unsigned number, and goes below zero.",
    ),
];

/// The line of the sources that a text names. A path may be longer than the source's own name.
pub(super) fn line_named(path: &str, line: &str, sources: &[SourceFile]) -> Option<SourceLine> {
    let path = format!("/{}", path.replace('\\', "/"));
    let is_it = |source: &SourceFile| {
        let name = format!("/{}", source.name);
        path.ends_with(&name) || name.ends_with(&path)
    };
    Some(SourceLine {
        file: sources.iter().position(is_it)? as u16,
        line: line.parse().ok()?,
    })
}

/// Every line of the sources that a text names, in order.
pub(super) fn lines_named<'a>(
    text: &'a str,
    sources: &'a [SourceFile],
) -> impl Iterator<Item = SourceLine> {
    PLACE.captures_iter(text).filter_map(|found| {
        let (_, [path, line]) = found.extract();
        line_named(path, line, sources)
    })
}

/// The line and the cause of the first crash or report in a program's errors.
pub(super) fn first_in(
    errors: &str,
    sources: &[SourceFile],
) -> Option<(Option<SourceLine>, String)> {
    let found = CAUSE.captures(errors)?;
    let (whole, [cause]) = found.extract();
    // Python lists the innermost call last, and the others list it first.
    let line = if whole.starts_with("Traceback") {
        lines_named(whole, sources).last()
    } else {
        let start = errors[..found.get_match().start()]
            .rfind('\n')
            .map_or(0, |it| it + 1);
        lines_named(&errors[start..], sources).next()
    };
    Some((line, meaning_of(cause)))
}

/// The crash of a program that was not watched, if its own report names a line of the sources.
pub(crate) fn reported_crash(errors: &str, sources: &[SourceFile]) -> Option<Fault> {
    let (line, what) = first_in(errors, sources)?;
    Some(Fault {
        line,
        reason: format!("Line {} {what}", line?.line),
        events_before: 0,
    })
}

/// The rest of a sentence that begins "Line 52".
fn meaning_of(cause: &str) -> String {
    // C++ gives an exception's type and its message on two lines.
    let cause = cause.replace("'\n", ":").replace("what():", "");
    let words: Vec<&str> = cause.split_whitespace().take(MOST_WORDS).collect();
    let cause = printable(&words.join(" "));
    match MEANINGS
        .iter()
        .find(|(signs, _)| pattern(signs).is_match(&cause))
    {
        Some((_, meaning)) => (*meaning).to_owned(),
        None => format!("fails with {}.", cause.trim_end_matches(['.', '\''])),
    }
}
