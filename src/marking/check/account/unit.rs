//! What the words beside a length say that it counts.
//!
//! No experiment tells a count of cells from a count of moves that is one too many. A unit can.

use std::sync::LazyLock;

use regex::Regex;

use crate::support::words::pattern;

/// The first that matches decides.
static UNITS: LazyLock<[(Unit, Regex); 3]> = LazyLock::new(|| {
    [
        (
            Unit::Cells,
            "cell|node|square|tile|position|mark|between|includ|exclud",
        ),
        (Unit::Moves, r"\bmoves?\b"),
        (Unit::Steps, r"\bsteps?\b"),
    ]
    .map(|(unit, words)| (unit, pattern(&format!("(?i){words}"))))
});

static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern("[0-9]+"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    /// The cells of the path, with or without its ends.
    Cells,
    Moves,
    /// Some tasks count the start as the first step.
    Steps,
}

impl Unit {
    /// The unit of a line's only number.
    pub fn on_line(text: &str) -> Option<Self> {
        if NUMBER.find_iter(text).count() != 1 {
            return None;
        }
        let mut units = UNITS.iter();
        Some(units.find(|(_, words)| words.is_match(text))?.0)
    }
}
