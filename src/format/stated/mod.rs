//! The size and the ends, as the text round a maze states them: in lines of bare numbers, in lines
//! such as `Start: (1,3)`, or under JSON keys.

mod notation;
mod size;

use std::sync::LazyLock;

use regex::Regex;

use super::{
    DoubtTopic, Fault, ReadContext,
    ends::MazeWithoutEnds,
    numbers::{Number, Pair, is_blank, numbers},
    quantity::{Axis, Quantity},
};
use crate::{
    maze::{Cell, Maze},
    support::words::pattern,
};
use notation::Notation;

static NAMED_END: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?ix) (?:^|[^a-z]) (?: (?<start>start(?:ing)?|begin|entrance|entry|source|origin|initial) | goals?|end(?:ing)?|exit|finish|target|dest(?:ination)? )
        [\ _]? (?:pos|position|point|cell|state|node|at|location|coords?|coordinates)? ["']? \s* (?:is|at)? \s* [:=]? [\s\[({]*
        (?: ["']? (?<key>row|col|column|[rcxy]) ["']? \s* [:=] \s* )? (?<first>-?[0-9]+) [\s,;]+
        (?: ["']? (?:row|col|column|[rcxy]) ["']? \s* [:=] \s* )? (?<second>-?[0-9]+)"#,
    )
});

/// A name like an end's with a number after it, in any form at all.
static ANY_END: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)(?:^|[^a-z])(?:(?<start>start|entr|initial)|goal|end[^a-z]|exit|finish|target)[a-z_ ]{0,12}["']?\s*[:=]?[^a-z0-9]{0,24}[0-9]"#,
    )
});

#[derive(Default)]
pub(super) struct Stated<'t> {
    start: Option<Pair<'t>>,
    goals: Vec<Pair<'t>>,
    /// What the file itself says of the order of a pair.
    first: Option<Axis>,
    /// Ends with names are row then column unless something says otherwise.
    has_names: bool,
    /// The start, and the goal, seem to be named somewhere.
    are_mentioned: [bool; 2],
    /// The bare numbers just above the maze, and just below it.
    above: Vec<Number<'t>>,
    below: Vec<Number<'t>>,
}

/// The numbers of the nearest lines that have only numbers, as far as they go on.
fn nearest_numbers<'t>(lines: impl Iterator<Item = &'t str>) -> Vec<Vec<Number<'t>>> {
    let lines = lines
        .filter(|line| !is_blank(line))
        .take(8)
        .skip_while(|line| numbers(line, 6).is_none());
    lines.map_while(|line| numbers(line, 6)).collect()
}

impl<'t> Stated<'t> {
    pub fn round(before: &'t str, after: &'t str) -> Self {
        let mut stated = Self::default();
        let mut above = nearest_numbers(before.rsplit(['\n', '\r']));
        above.reverse();
        stated.above = above.concat();
        stated.below = nearest_numbers(after.split(['\n', '\r'])).concat();
        // The "End:" of a printed solution is a result, in coordinates that the picture may not share.
        if !after.contains("\nPath:") {
            stated.find_named(before);
            stated.find_named(after);
        }
        stated
    }

    pub fn find_named(&mut self, text: &'t str) {
        for found in ANY_END.captures_iter(text) {
            self.are_mentioned[usize::from(found.name("start").is_none())] = true;
        }
        for found in NAMED_END.captures_iter(text) {
            let number = |name| Number::read(found.name(name)?.as_str());
            let (Some(first), Some(second)) = (number("first"), number("second")) else {
                continue;
            };
            if let Some(key) = found.name("key") {
                self.first = Some(if key.as_str().starts_with(['r', 'R', 'y', 'Y']) {
                    Axis::Row
                } else {
                    Axis::Col
                });
            }
            self.has_names = true;
            if found.name("start").is_some() {
                self.start.get_or_insert([first, second]);
            } else {
                self.goals.push([first, second]);
            }
        }
    }

    /// Whether the start and the goal are likely to be among its numbers.
    pub fn has_ends(&self) -> [bool; 2] {
        let are_bare = self.above.len() >= 4 || self.below.len() == 4;
        [
            self.start.is_some() || are_bare,
            !self.goals.is_empty() || are_bare,
        ]
    }

    pub fn apply(
        mut self,
        unplaced: &mut MazeWithoutEnds,
        context: &mut ReadContext<'t>,
    ) -> Result<(), Fault<'t>> {
        let size = unplaced.maze.size();
        let size_order = self.take_size(size, context);
        self.take_bare_ends();
        let options = context.options;
        let lacks_start = self.start.is_none() && unplaced.start.or(options.start).is_none();
        let lacks_goal =
            self.goals.is_empty() && unplaced.goals.is_empty() && options.goals.is_empty();
        if (lacks_start && self.are_mentioned[0]) || (lacks_goal && self.are_mentioned[1]) {
            context.doubt(
                DoubtTopic::Ends,
                "the file seems to name an end, in a form that was not understood",
                "--start and --goal place the ends",
            );
        }
        if context.options.start.is_some() {
            self.start = None;
        }
        if !context.options.goals.is_empty() {
            self.goals.clear();
        }
        let pairs: Vec<Pair<'t>> = self.start.iter().chain(&self.goals).copied().collect();
        if pairs.is_empty() {
            return Ok(());
        }
        let said = self
            .first
            .or(size_order)
            .or(self.has_names.then_some(Axis::Row));
        let fitting = self.fitting(&pairs, said, unplaced);
        let is_marked = !unplaced.are_customary
            && (self.start.is_some() && unplaced.start.is_some()
                || !self.goals.is_empty() && !unplaced.goals.is_empty());
        let Some((notation, cells)) = fitting.first() else {
            if is_marked {
                context.doubt(
                    DoubtTopic::Ends,
                    "the file names ends other than those that it marks, and the marks were used",
                    "--start and --goal can say otherwise",
                );
                return Ok(());
            }
            return Err(unusable(
                &pairs,
                Notation {
                    first: said.unwrap_or(Axis::Row),
                    base: 0,
                },
                &unplaced.maze,
            ));
        };
        let rival = fitting
            .iter()
            .find(|(other, others)| other.base == notation.base && others != cells);
        let is_as_said = notation.base == 0 && said.is_none_or(|said| said == notation.first);
        if is_marked || (is_as_said && (said.is_some() || rival.is_none())) {
            context.note(format!(
                "took the ends from the numbers that name them, as {}",
                notation.words()
            ));
        } else {
            let mut remedy = format!("`{}` says so", self.flags(cells));
            if let Some((_, others)) = rival {
                remedy += &format!(", and `{}` says otherwise", self.flags(others));
            }
            context.doubt(
                DoubtTopic::Ends,
                format!(
                    "took the numbers that name the ends for {}",
                    notation.words()
                ),
                remedy,
            );
        }
        self.place(*notation, cells, unplaced, context);
        Ok(())
    }

    fn take_bare_ends(&mut self) {
        for numbers in [&self.above, &self.below]
            .into_iter()
            .filter(|_| !self.has_names)
        {
            match (numbers.as_slice(), self.start) {
                (&[row, col, goal_row, goal_col], None) => {
                    self.start = Some([row, col]);
                    self.goals.push([goal_row, goal_col]);
                }
                // "0 0" below a maze ends the input.
                (&[row, col], None)
                    if std::ptr::eq(numbers, &self.above) || (row.value, col.value) != (0, 0) =>
                {
                    self.start = Some([row, col])
                }
                _ => {}
            }
        }
    }

    /// The notations in which every pair is an open cell, and agrees with any mark. The likeliest
    /// comes first.
    fn fitting(
        &self,
        pairs: &[Pair<'t>],
        said: Option<Axis>,
        unplaced: &MazeWithoutEnds,
    ) -> Vec<(Notation, Vec<Cell>)> {
        let maze = &unplaced.maze;
        let first = said.unwrap_or(Axis::Row);
        let orders = if self.first.is_some() {
            vec![first]
        } else {
            vec![first, first.other()]
        };
        // One cell alone is no evidence of counting from 1, unless a mark agrees.
        let bases = 0..=i64::from(pairs.len() > 1 || unplaced.start.is_some());
        let notations =
            bases.flat_map(|base| orders.iter().map(move |&first| Notation { first, base }));
        let agrees = |cells: &[Cell]| {
            let (start, goals) = cells.split_at(usize::from(self.start.is_some()));
            let start_agrees = start
                .first()
                .zip(unplaced.start)
                .is_none_or(|(&named, marked)| named == marked);
            unplaced.are_customary
                || (start_agrees
                    && (unplaced.goals.is_empty()
                        || goals.iter().all(|goal| unplaced.goals.contains(goal))))
        };
        let open_cells = |notation: Notation| {
            pairs
                .iter()
                .map(|&pair| {
                    notation
                        .cell(pair)
                        .filter(|&cell| maze.open_cell(cell).is_ok())
                })
                .collect::<Option<Vec<Cell>>>()
        };
        let mut fitting: Vec<(Notation, Vec<Cell>)> = notations
            .filter_map(|notation| Some((notation, open_cells(notation)?)))
            .filter(|(_, cells)| agrees(cells))
            .collect();
        // Ends are often doors, so a notation that puts them all on a walled border is the likelier.
        let last = maze.size().cell(maze.size().last());
        let is_door =
            |cell: &Cell| [0, last.row].contains(&cell.row) || [0, last.col].contains(&cell.col);
        if pairs.len() > 1 && maze.is_solid(maze.size().last()) {
            fitting.sort_by_key(|(_, cells)| !cells.iter().all(is_door));
        }
        fitting
    }

    fn flags(&self, cells: &[Cell]) -> String {
        let name = |nth| {
            if nth == 0 && self.start.is_some() {
                "start"
            } else {
                "goal"
            }
        };
        let flags: Vec<String> = cells
            .iter()
            .enumerate()
            .map(|(nth, cell)| format!("--{} {},{}", name(nth), cell.row, cell.col))
            .collect();
        flags.join(" ")
    }

    fn place(
        &self,
        notation: Notation,
        cells: &[Cell],
        unplaced: &mut MazeWithoutEnds,
        context: &mut ReadContext<'t>,
    ) {
        let (start, goals) = cells.split_at(usize::from(self.start.is_some()));
        let Notation { first, base } = notation;
        for (number, axis) in self.start.into_iter().flatten().zip([first, first.other()]) {
            context.understand(number.source, Quantity::Start { axis, base });
        }
        for goal in &self.goals {
            for (number, axis) in goal.iter().zip([first, first.other()]) {
                context.understand(number.source, Quantity::Goal { axis, base });
            }
        }
        unplaced.start = start.first().copied().or(unplaced.start);
        if !goals.is_empty() && (unplaced.goals.is_empty() || unplaced.are_customary) {
            unplaced.goals = goals.to_vec();
        }
        unplaced.are_customary = false;
    }
}

fn unusable<'t>(pairs: &[Pair<'t>], notation: Notation, maze: &Maze) -> Fault<'t> {
    let complaint = |&pair: &Pair<'t>| match notation.cell(pair).map(|cell| maze.open_cell(cell)) {
        Some(Ok(_)) => None,
        Some(Err(error)) => Some(Fault::at(
            pair[0].source,
            format!("expected an open cell, but {error}"),
        )),
        None => Some(Fault::at(
            pair[0].source,
            format!("expected a cell of the {} grid", maze.size()),
        )),
    };
    pairs.iter().find_map(complaint).unwrap_or(Fault::new(
        "the ends that the file names are not open cells",
    ))
}
