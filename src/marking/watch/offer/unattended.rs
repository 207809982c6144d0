//! Changes to a scratch copy of a program, so that it runs with nobody watching or typing.
//!
//! None of them touches its search, or adds a line.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::{marking::watch::Language, support::words::pattern};

/// A call that only slows an animation down, up to its opening bracket.
static SLEEP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:sleep|usleep|Sleep|sleep_for) *\("));

/// A loop with one condition and no body. The condition may hold brackets, two deep.
static EMPTY_LOOP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\bwhile *\(((?:[^()&|;]|\((?:[^();]|\([^();]*\))*\))*\)\s*(?:;|\{\s*\}))")
});

static CLOCK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:clock|time|now|currentTimeMillis|nanoTime) *\("));

/// A shell that is started only to clear the screen, or to wait.
static SHELL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"\b(?:os\.)?system *\( *["'](?i:clear|cls|pause|sleep [0-9.]+|[@|&; ])+["'][^()\n]*\)"#,
    )
});

/// Java's standard input as a terminal gives it, one line at a time.
///
/// Otherwise the first of several `Scanner`s would take all that is typed.
const LINE_BY_LINE: &str = "new java.io.FilterInputStream(System.in) { \
    public int available() { return 0; } \
    public int read(byte[] _bytes, int _from, int _most) throws java.io.IOException { \
    int _count = 0; \
    while (_count < _most && (_count == 0 || _bytes[_from + _count - 1] != 10)) { \
    int _next = read(); \
    if (_next < 0) { return _count == 0 ? -1 : _count; } \
    _bytes[_from + _count++] = (byte) _next; } \
    return _count; } }";

/// A source that makes no pauses, and that gets its input as it would from a keyboard.
pub(super) fn unattended(text: &str, language: Language) -> String {
    let text = SLEEP.replace_all(text, "${0}0 * ");
    let text = EMPTY_LOOP.replace_all(&text, |found: &Captures<'_>| {
        if CLOCK.is_match(&found[1]) {
            format!("while (1 < 0 && {}", &found[1])
        } else {
            found[0].to_owned()
        }
    });
    match language {
        // Like `system`, `abs` gives a number, and is in `stdlib.h` and in `std`.
        Language::C | Language::Cpp | Language::Python => {
            SHELL.replace_all(&text, "abs(0)").into_owned()
        }
        Language::Java => text.replace("(System.in)", &format!("({LINE_BY_LINE})")),
    }
}

#[test]
fn pauses_are_taken_out_and_other_loops_stay() {
    for (language, text, expected) in [
        (Language::C, "usleep(500);", "usleep(0 * 500);"),
        (Language::C, "system(\"@cls||clear\");", "abs(0);"),
        (Language::Cpp, "std::system(\"sleep 0.6\");", "std::abs(0);"),
        (
            Language::Python,
            "os.system('cls' if os.name == 'nt' else 'clear')",
            "abs(0)",
        ),
        (
            Language::C,
            "while (clock() < end)\n  ;",
            "while (1 < 0 && clock() < end)\n  ;",
        ),
    ] {
        assert_eq!(unattended(text, language), expected);
    }
    for text in [
        "while (clock() < end) { step(); }",
        "system(\"sort a\");",
        "while (clock() < end) step();",
    ] {
        assert_eq!(unattended(text, Language::C), text);
    }
}
