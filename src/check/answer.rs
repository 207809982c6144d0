//! Finding the answer in what a program printed.

use crate::words::pattern;
use std::sync::LazyLock;

use regex::Regex;

use super::{Question, Spot, coordinates, directions, drawing};
use crate::{
    format::{decode, split_lines},
    maze::Maze,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// As written, in whatever notation.
    Coordinates(Vec<Spot>),
    /// Worked out from directions or a drawing, so already in ours.
    Walk(Vec<Spot>),
    NotSolvable,
}

static NO_PATH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?imx) not\s+(solvable|reachable) | un(solvable|reachable) | (cannot|can't)\s+be\s+(solved|reached)
                | (no|(not|n't|unable\s+to|failed\s+to)\s+(find|reach)(\s+(an?|any|the))?)
                  \s+((valid|possible)\s+)?(path|solution|exit|route|way)
                | (path|solution|exit)\s+(was\s+)?(not\s+found|does\s*n.t\s+exist)
                | (path|solution|route)"?\s*[:=]\s*(none|null|nil|\[\s*\]|\{\s*\})\s*$
                | "solved":\s*false"#,
    )
});

/// Whether its last line says that there is no path. An earlier one may only be about a dead end.
pub(super) fn ends_in_no_path(text: &str) -> bool {
    split_lines(text.trim_end())
        .last()
        .is_some_and(|line| NO_PATH.is_match(line))
}

/// What was printed, without a terminal's colours or NumPy's wrapping of numbers.
pub(super) fn plain_text(bytes: &[u8]) -> Result<String, String> {
    static NUMPY: LazyLock<Regex> = LazyLock::new(|| pattern(r"np\.u?int[0-9]*\((-?[0-9]+)\)"));
    let coloured = decode(bytes).map_err(|error| error.to_string())?;
    let plain = anstream::adapter::strip_str(&coloured).to_string();
    Ok(NUMPY.replace_all(&plain, "$1").into_owned())
}

impl Answer {
    pub(super) fn read(
        text: &str,
        maze: &Maze,
        question: Question,
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let lines = split_lines(text);

        let drawing = drawing::find(&lines, maze);
        let outside: Vec<&str> = (0..lines.len())
            .filter(|index| !drawing.lines.iter().any(|drawn| drawn.contains(index)))
            .map(|index| lines[index])
            .collect();
        let listed = coordinates::find(&outside, question, maze.size());
        if question == Question::Visits {
            return Ok(listed.map_or(Self::NotSolvable, |listed| Self::Coordinates(listed.spots)));
        }
        if NO_PATH.is_match(text)
            && !listed
                .as_ref()
                .is_some_and(|listed| listed.is_named && listed.spots.len() > 1)
        {
            return Ok(Self::NotSolvable);
        }
        let walked = directions::find(&outside, maze);
        let count = listed.as_ref().map_or(0, |listed| listed.spots.len());
        match (listed, walked, drawing.marked) {
            (Some(listed), walked, _) if count > 2 && walked.as_ref().is_none_or(|walk| walk.len() <= count + 1) => {
                Ok(Self::Coordinates(listed.spots))
            }
            (_, Some(walk), _) if walk.len() > count.max(2) || (count == 0) => Ok(Self::Walk(walk)),
            (_, _, Some(marked)) => Ok(Self::Walk(drawing::walk(maze, &marked, notes))),
            (Some(listed), ..) => Ok(Self::Coordinates(listed.spots)),
            _ => Err(
                "found no answer: expected coordinates, directions, the maze with a path marked, or \"Not solvable!\""
                    .to_owned(),
            ),
        }
    }
}
