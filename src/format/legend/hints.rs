//! What a file's own legend, or a well-known format, says that its symbols mean.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use crate::{
    format::{
        margins, split_lines,
        symbols::{BLANK, Role},
    },
    support::words::pattern,
};

/// Only this many bytes above the maze, and below it, are searched for a legend.
const NEAR: usize = 1000;

/// `# = wall`, and `wall: '#'`.
static ENTRIES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    [
        r#"(?m)(?:^|[\s,;(\{])["']?(?<symbol>\S)["']? *(?:=|:|->| - | is | for ) *["']?(?:an? |the )?(?<word>\pL{3,})"#,
        r#"(?m)(?<word>\pL{3,})["']? *[=:] *["']?(?<symbol>[^\s"'\[({])["']? *(?:$|[,;\r] *(?:$|[^\d\s-]))"#,
    ]
    .map(pattern)
});

/// The roles that the text round `span` gives to symbols.
pub(super) fn in_text<'t>(text: &'t str, span: &Range<usize>) -> Vec<(&'t str, Role)> {
    let before = &text[text.floor_char_boundary(span.start.saturating_sub(NEAR))..span.start];
    let after = &text[span.end..text.floor_char_boundary(span.end + NEAR)];
    let mut hints = Vec::new();
    let mut lines = split_lines(before);
    lines.push("the maze");
    if let [wall, open, start, goal] = margins::legend(&lines)[..] {
        let open = if open.is_empty() { BLANK } else { open };
        hints.extend([
            (wall, Role::Wall),
            (open, Role::Open),
            (start, Role::Start),
            (goal, Role::Goal),
        ]);
    }
    for text in [before, after]
        .into_iter()
        .filter(|it| it.contains(char::is_alphabetic))
    {
        for found in ENTRIES.iter().flat_map(|entry| entry.captures_iter(text)) {
            let symbol = found.name("symbol").map(|symbol| symbol.as_str());
            hints.extend(symbol.zip(Role::named(&found["word"])));
        }
    }
    hints
}

/// The roles in a Pac-Man layout, if the counts of the symbols show one.
pub(super) fn pac_man(count: impl Fn(&str) -> usize) -> Vec<(&'static str, Role)> {
    let has_goal_letter = ["E", "G", "B", "F"]
        .into_iter()
        .any(|letter| count(letter) > 0);
    let dots_are_floor = count(BLANK) == 0 && has_goal_letter;
    if count("%") == 0 || count("P") + count("p") != 1 || count(".") == 0 || dots_are_floor {
        return Vec::new();
    }
    // G is a ghost, and o a capsule.
    vec![(".", Role::Goal), ("G", Role::Open), ("o", Role::Open)]
}
