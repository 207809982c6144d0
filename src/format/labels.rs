//! Lines beside a maze that name its ends, such as `Start: (1,3)` or `end = (2, 2)`.

use super::{
    Context, Fault,
    ends::Unplaced,
    fields::words,
    pair::{Axes, Pair, pair},
    symbols::is_wall_character,
};
use crate::maze::Cell;

const START_WORDS: &[&str] = &["start", "begin", "entrance", "entry", "source"];
const GOAL_WORDS: &[&str] = &["goal", "end", "exit", "finish", "target", "destination"];
const FILLERS: &[&str] = &["", "pos", "position", "point", "cell", "at"];

#[derive(Default)]
pub(super) struct Labels<'t> {
    start: Option<Pair<'t>>,
    goals: Vec<Pair<'t>>,
}

fn labelled<'t>(line: &'t str, names: &[&str]) -> Option<Pair<'t>> {
    let line = line.trim_start();
    if !line.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let (label, numbers) = line.split_at(line.find(|c: char| c.is_ascii_digit())?);
    let label: String = label
        .chars()
        .filter(|c| c.is_alphabetic())
        .flat_map(char::to_lowercase)
        .collect();
    let is_named = names
        .iter()
        .filter_map(|name| label.strip_prefix(name))
        .any(|rest| FILLERS.contains(&rest));
    pair(numbers).filter(|_| is_named)
}

/// The start and goal on one line of four numbers, which only a grid without digits can have above it.
fn side_by_side<'t>(lines: &[&'t str]) -> Option<(usize, [Pair<'t>; 2])> {
    let has_digit = |line: &str| line.contains(|c: char| c.is_ascii_digit());
    let index = lines
        .iter()
        .take(3)
        .position(|line| has_digit(line) && pair(line).is_none())?;
    let below = lines[index + 1..].iter().find(|line| !line.is_empty())?;
    let numbers: Vec<(&str, i64)> = words(lines[index])
        .take(5)
        .map(|word| Some((word, word.parse().ok()?)))
        .collect::<Option<_>>()?;
    let &[(start, row), (_, col), (goal, goal_row), (_, goal_col)] = numbers.as_slice() else {
        return None;
    };
    let ends = [
        Pair {
            source: start,
            first: row,
            second: col,
        },
        Pair {
            source: goal,
            first: goal_row,
            second: goal_col,
        },
    ];
    (below.contains(is_wall_character)
        && !lines[index + 1..].iter().any(|line| has_digit(line))
        && lines.len() > index + 2)
        .then_some((index, ends))
}

impl<'t> Labels<'t> {
    /// Finds the labels and blanks their lines.
    pub fn take(lines: &mut [&'t str]) -> Self {
        let mut labels = Self::default();
        if let Some((index, [start, goal])) = side_by_side(lines) {
            lines[index] = &lines[index][..0];
            return Self {
                start: Some(start),
                goals: vec![goal],
            };
        }
        // The "End:" of a printed solution is a result, in coordinates that the picture may not share.
        if lines.iter().any(|line| line.starts_with("Path:")) {
            return labels;
        }
        for line in lines {
            match (labelled(line, START_WORDS), labelled(line, GOAL_WORDS)) {
                (Some(start), _) if labels.start.is_none() => labels.start = Some(start),
                (_, Some(goal)) => labels.goals.push(goal),
                _ => continue,
            }
            *line = &line[..0];
        }
        labels
    }

    /// Places the ends that neither the maze nor the user has marked.
    pub fn apply(
        mut self,
        unplaced: &mut Unplaced,
        context: &mut Context<'_>,
    ) -> Result<(), Fault<'t>> {
        let is_guessed = unplaced.goals_are_settled;
        let start_is_marked =
            (unplaced.start.is_some() && !is_guessed) || context.options.start.is_some();
        if self.start.take_if(|_| start_is_marked).is_some() {
            context.note("ignored the line that names a start, since one is marked");
        }
        if !self.goals.is_empty()
            && ((!unplaced.goals.is_empty() && !is_guessed) || !context.options.goals.is_empty())
        {
            self.goals.clear();
            context.note("ignored the line that names a goal, since one is marked");
        }
        let cells = |axes: Axes| -> Result<Vec<Cell>, Fault<'t>> {
            self.start
                .iter()
                .chain(&self.goals)
                .map(|&pair| axes.open_cell(pair, &unplaced.maze))
                .collect()
        };
        let (axes, mut cells) = match (cells(unplaced.axes), cells(unplaced.axes.swapped())) {
            (Ok(cells), _) => (unplaced.axes, cells),
            (_, Ok(cells)) => (unplaced.axes.swapped(), cells),
            (Err(fault), _) => return Err(fault),
        };
        if !cells.is_empty() {
            context.note(format!(
                "took the ends from the lines that name them, as {axes}"
            ));
        }
        unplaced.start = self.start.map(|_| cells.remove(0)).or(unplaced.start);
        if !cells.is_empty() {
            unplaced.goals = cells;
        }
        Ok(())
    }
}
