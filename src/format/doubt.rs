//! A guess that could change the answer.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DoubtTopic {
    Ends,
    Walls,
    Symbols,
    Grid,
    Links,
    Leftover,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    pub about: DoubtTopic,
    /// What was guessed, in words that name no flag.
    pub guess: String,
    /// What settles it on the command line. Flags that work as they are stand in backticks.
    pub remedy: String,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.guess, self.remedy)
    }
}

/// A flag and its value, as a shell wants them.
pub(crate) fn flag(name: &str, value: &str) -> String {
    let is_bare = !value.is_empty()
        && value
            .chars()
            .all(|symbol| symbol.is_alphanumeric() || !symbol.is_ascii() || ",-".contains(symbol));
    match value {
        _ if is_bare => format!("--{name} {value}"),
        _ if value.contains('\'') => format!("--{name} \"{value}\""),
        _ => format!("--{name} '{value}'"),
    }
}
