//! The regular expressions with which answers are read.

use regex::Regex;

/// Compiles one of this module's own patterns, all of which the tests exercise.
pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a built-in pattern is valid")
}
