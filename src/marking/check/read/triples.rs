//! The ways to write a cell on a floor as three numbers, and which arrangement of them fits a maze.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use crate::{
    marking::check::WrittenCell,
    maze::{Marks, Maze},
    support::words::pattern,
};

/// `A`, `B` and `C` are the numbers. `NAME` may stand before each, and `FLOOR` is a word for a floor.
const FORMS: [&str; 5] = [
    // A fourth part may be a direction or a distance.
    r"[(\[{<]\s*NAME#A\s*[,; ]\s*NAME#B\s*[,; ]\s*NAME#C\s*(?:[,;][^,;()\[\]{}<>]{1,12})?[)\]}>]",
    r"\[#A\] ?\[#B\] ?\[#C\]",
    r"(?i)\b(?:FLOOR|[zxrfl]|row)[\s:=]*#A[^0-9]{1,12}?#B[^0-9]{1,12}?#C[)\]]?",
    r"(?i)[(\[]?#A\s*,\s*#B[)\]]?[^0-9]{1,6}\b(?:FLOOR)[\s:=]*#C",
    r"#A(?:\s?[,;|]\s?|[ \t]+)#B(?:\s?[,;|]\s?|[ \t]+)#C(?:[ \t]*$|\b)",
];

pub(super) const FORM_COUNT: usize = FORMS.len();

static PATTERNS: LazyLock<[Regex; FORM_COUNT]> = LazyLock::new(|| {
    FORMS.map(|form| {
        let mut source = form.replace("NAME", r#"(?:["']?[a-zA-Z]+["']?\s*[:=]\s*)?"#);
        source = source.replace("FLOOR", "floor|level|layer|room|storey");
        for number in ["#A", "#B", "#C"] {
            source = source.replace(number, "(-?[0-9]+)");
        }
        pattern(&source)
    })
});

/// Each three numbers on a line that are in this form, and where they stand.
pub(super) fn find(form: usize, line: &str) -> impl Iterator<Item = ([i64; 3], Range<usize>)> {
    PATTERNS[form].captures_iter(line).map(|found| {
        let numbers = [1, 2, 3].map(|nth| found[nth].parse().unwrap_or(i64::MAX));
        (numbers, found.get_match().range())
    })
}

/// How much like a path or a search some cells are: they are open, and grow from an end of the maze.
pub(super) fn likeness_to_search(cells: impl Iterator<Item = WrittenCell>, maze: &Maze) -> usize {
    let mut seen = Marks::new(maze.size());
    let mut points = 0;
    for cell in cells.filter_map(|cell| cell.id(maze)) {
        if maze.is_solid(cell) || !seen.mark(cell) {
            continue;
        }
        let is_end = cell == maze.start_id() || maze.is_goal(cell);
        let is_joined = maze.joined_cells(cell).any(|other| seen.has(other));
        points += 1 + 2 * usize::from(is_end) + 2 * usize::from(is_joined);
    }
    points
}
