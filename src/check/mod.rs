//! Judging a student's answer: a path, a claim that there is none, or an order of visits.

mod answer;
mod causes;
mod coordinates;
mod directions;
mod drawing;
mod path;
mod replay;
mod visits;

use std::fmt;

pub(crate) use {answer::Answer, causes::Cause, visits::Convention};

use crate::{
    maze::{Cell, Maze, Order},
    solve::{Duplicates, Mark, Solver},
    words::counted,
};

/// A coordinate as a student wrote it, which may be off the grid on any side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub row: i64,
    pub col: i64,
}

impl Spot {
    fn on(self, maze: &Maze) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        maze.size().contains(cell).then_some(cell)
    }

    fn is_beside(self, other: Self) -> bool {
        self.row
            .abs_diff(other.row)
            .saturating_add(self.col.abs_diff(other.col))
            == 1
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row.into(),
            col: cell.col.into(),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// What an answer is meant to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Question {
    #[default]
    Path,
    Visits,
}

/// What the teacher requires. What is not pinned may be anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub question: Question,
    pub solver: Option<Solver>,
    pub order: Option<Order>,
    pub mark: Option<Mark>,
    pub duplicates: Option<Duplicates>,
    pub diagonal: bool,
}

/// How an answer's numbers may differ from ours without being wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Notation {
    swapped: bool,
    from_one: bool,
    backwards: bool,
}

impl Notation {
    /// The plainest first.
    fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, 4, 3, 5, 6, 7].into_iter().map(|bits| Self {
            backwards: bits & 1 != 0,
            swapped: bits & 2 != 0,
            from_one: bits & 4 != 0,
        })
    }

    fn translate(self, spots: &[Spot]) -> Vec<Spot> {
        let shift = |number: i64| number.saturating_sub(self.from_one.into());
        let one = |&Spot { row, col }: &Spot| {
            if self.swapped {
                Spot {
                    row: shift(col),
                    col: shift(row),
                }
            } else {
                Spot {
                    row: shift(row),
                    col: shift(col),
                }
            }
        };
        if self.backwards {
            spots.iter().rev().map(one).collect()
        } else {
            spots.iter().map(one).collect()
        }
    }

    fn notes(self) -> impl Iterator<Item = String> {
        let notes = [
            (self.backwards, "given backwards, from the goal"),
            (self.swapped, "row and column are swapped"),
            (self.from_one, "counted from 1"),
        ];
        notes
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, note)| note.to_owned())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mistake {
    WrongStart,
    OffGrid,
    ThroughWall,
    Jump,
    StopsEarly,
    /// It claims that there is no path, and there is one.
    PathExists,
    WrongVisit,
    GoesOn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FirstError {
    /// Into the answer's cells, as they were given.
    pub index: usize,
    pub mistake: Mistake,
    pub reason: String,
    /// Set only when the evidence supports it.
    pub cause: Option<Cause>,
    /// What the container held before that visit, from the top or the front.
    pub held: Option<Vec<Cell>>,
}

impl FirstError {
    fn new(index: usize, mistake: Mistake, reason: String) -> Self {
        Self {
            index,
            mistake,
            reason,
            cause: None,
            held: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// `moves` is `None` for "Not solvable!", and `shortest` when no path exists.
    Path {
        moves: Option<usize>,
        shortest: Option<usize>,
    },
    Visits {
        matches: Vec<Convention>,
        closest: Convention,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub finding: Finding,
    pub first_error: Option<FirstError>,
    pub notes: Vec<String>,
    /// The answer in our own notation.
    cells: Vec<Spot>,
    /// How many of `cells` are right.
    agreed: usize,
}

impl Verdict {
    /// How many of the answer's cells are right, from the first on.
    pub fn agreed(&self) -> usize {
        self.agreed
    }

    pub fn is_valid(&self) -> bool {
        self.first_error.is_none()
    }

    /// What the reference's container held just before the first difference.
    pub fn container_then(&self) -> Option<String> {
        const MOST: usize = 8;
        let (held, Finding::Visits { closest, .. }) =
            (self.first_error.as_ref()?.held.as_ref()?, &self.finding)
        else {
            return None;
        };
        let (name, end) = if closest.solver == Solver::Queue {
            ("queue", "front")
        } else {
            ("stack", "top")
        };
        let cells: Vec<String> = held
            .iter()
            .take(MOST)
            .map(Cell::to_string)
            .chain((held.len() > MOST).then(|| format!("and {} more", held.len() - MOST)))
            .collect();
        Some(if held.is_empty() {
            format!("The {name} was empty")
        } else {
            format!("From its {end}, the {name} held {}", cells.join(" "))
        })
    }

    /// The verdict in a sentence or two.
    pub fn summary(&self) -> String {
        if let Some(error) = &self.first_error {
            let cause = error
                .cause
                .map(|cause| format!(". Likely cause: {cause}"))
                .unwrap_or_default();
            return format!("at index {}, {}{cause}", error.index, error.reason);
        }
        match &self.finding {
            &Finding::Path {
                moves: Some(moves),
                shortest: Some(shortest),
            } if moves > shortest => {
                format!(
                    "a valid path of {}; the shortest has {shortest}",
                    counted(moves, "move")
                )
            }
            &Finding::Path {
                moves: Some(moves), ..
            } => format!("a shortest path, {}", counted(moves, "move")),
            Finding::Path { .. } => "right: no path exists".to_owned(),
            Finding::Visits { matches, .. } => {
                format!("reproduced by {}", visits::describe(matches))
            }
        }
    }
}

/// Reads and judges an answer. The error says why it could not be read.
pub(crate) fn check(maze: &Maze, bytes: &[u8], rules: Rules) -> Result<Verdict, String> {
    let mut notes = Vec::new();
    let text = answer::plain_text(bytes)?;
    let answer = Answer::read(&text, maze, rules.question, &mut notes)?;
    let mut verdict = match (rules.question, &answer) {
        (Question::Path, _) => path::judge(maze, &answer, rules.diagonal),
        (Question::Visits, Answer::Coordinates(spots)) => {
            let verdict = visits::judge(maze, spots, rules)?;
            if answer::ends_in_no_path(&text) {
                visits::with_no_path_claimed(maze, verdict)
            } else {
                verdict
            }
        }
        (Question::Visits, _) => {
            return Err(
                "found no visit order: expected the visited cells as coordinates".to_owned(),
            );
        }
    };
    verdict.notes.append(&mut notes);
    Ok(verdict)
}

/// Judges an answer to `question`, or with none, to whichever question it gets further with.
pub(crate) fn check_either(
    maze: &Maze,
    bytes: &[u8],
    question: Option<Question>,
) -> Result<(Question, Verdict), String> {
    let asked = question.unwrap_or(Question::Path);
    let first = check(
        maze,
        bytes,
        Rules {
            question: asked,
            ..Rules::default()
        },
    )?;
    let visits = if question.is_some() || first.is_valid() {
        None
    } else {
        better_as_visits(maze, bytes, &first)
    };
    Ok(visits.map_or((asked, first), |visits| (Question::Visits, visits)))
}

/// The verdict on an answer as a visit order, if that gets clearly further than it did as a path.
pub(crate) fn better_as_visits(maze: &Maze, bytes: &[u8], as_path: &Verdict) -> Option<Verdict> {
    let visits = check(
        maze,
        bytes,
        Rules {
            question: Question::Visits,
            ..Rules::default()
        },
    )
    .ok()?;
    (visits.agreed > as_path.agreed + 1 || visits.is_valid()).then_some(visits)
}

#[cfg(test)]
mod tests;
