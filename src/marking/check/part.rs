//! The judgement of one answer in an output.

use std::fmt;

use serde::Serialize;

use super::{
    AnswerForm, Cause, Expect, Uncertainty, WrittenCell,
    model::{Convention, describe},
};
use crate::{
    algorithms::solve::Solver,
    maze::{Cell, CellId, Marks, Maze},
    support::words::counted,
};

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Pass,
    Unclear,
    Fail,
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Unclear => "unclear",
            Self::Fail => "fail",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mistake {
    WrongStart,
    OffGrid,
    ThroughWall,
    Jump,
    /// The path walks on from a cell whose link must be taken.
    PassesLink,
    StopsEarly,
    /// The answer claims that there is no path, and there is one.
    PathExists,
    /// The answer claims that there is a path, and there is none.
    NoPathExists,
    WrongVisit,
    GoesOn,
    NotShortest,
    /// A drawn path has marks beside its route.
    StrayMarks,
    NotAGoal,
    WrongLength,
    SealedRegion,
    Loop,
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
    pub(super) fn new(index: usize, mistake: Mistake, reason: String) -> Self {
        Self {
            index,
            mistake,
            reason,
            cause: None,
            held: None,
        }
    }
}

impl fmt::Display for FirstError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)?;
        match self.cause {
            Some(cause) => write!(f, ". Likely cause: {cause}"),
            None => Ok(()),
        }
    }
}

/// What an answer was found to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Path {
        moves: usize,
    },
    Search {
        matches: Vec<Convention>,
        closest: Convention,
    },
    End(WrittenCell),
    Length(u64),
    Solvable,
    NotSolvable,
    Carved {
        cells: usize,
    },
    Nothing,
}

/// Lines of an answer, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lines {
    pub first: usize,
    pub last: usize,
}

impl Lines {
    pub(super) fn one(number: usize) -> Self {
        Self {
            first: number,
            last: number,
        }
    }

    pub(super) fn has(self, number: usize) -> bool {
        (self.first..=self.last).contains(&number)
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self {
            first: self.first.min(other.first),
            last: self.last.max(other.last),
        }
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            write!(f, "line {}", self.first)
        } else {
            write!(f, "lines {}-{}", self.first, self.last)
        }
    }
}

/// The judgement of one answer in an output, which may hold several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub heading: Option<String>,
    /// The one that its heading or the rules require.
    pub container: Option<Solver>,
    /// Whether the search ends by saying that there is no path.
    pub denies_path: bool,
    /// Whether it is a search that would look the same if it had not noticed the goal.
    pub may_overlook_goal: bool,
    pub lines: Lines,
    pub kind: Expect,
    pub medium: AnswerForm,
    pub finding: Finding,
    /// With `unsure`, what would be wrong if the doubt were settled against the answer.
    pub first_error: Option<FirstError>,
    pub unsure: Option<Uncertainty>,
    pub notes: Vec<String>,
    /// The answer in our own notation.
    pub(super) cells: Vec<WrittenCell>,
    /// How many of `cells` are right, from the first on.
    pub agreed: usize,
}

impl Part {
    pub(super) fn new(kind: Expect, medium: AnswerForm, lines: Lines, finding: Finding) -> Self {
        Self {
            heading: None,
            container: None,
            denies_path: false,
            may_overlook_goal: false,
            lines,
            kind,
            medium,
            finding,
            first_error: None,
            unsure: None,
            notes: Vec::new(),
            cells: Vec::new(),
            agreed: 0,
        }
    }

    pub fn grade(&self) -> Grade {
        match (&self.unsure, &self.first_error) {
            (Some(_), _) => Grade::Unclear,
            (None, Some(_)) => Grade::Fail,
            (None, None) => Grade::Pass,
        }
    }

    pub fn passes(&self) -> bool {
        self.grade() == Grade::Pass
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.first_error.as_ref().map(|error| error.mistake)
    }

    pub fn ends_on_goal(&self, maze: &Maze) -> bool {
        self.cells.last().is_some_and(|last| last.is_goal(maze))
    }

    pub fn moves(&self) -> Option<usize> {
        match self.finding {
            Finding::Path { moves } => Some(moves),
            _ => None,
        }
    }

    /// The cells that a path enters more than once, each time that it does.
    pub fn repeated_cells(&self, maze: &Maze) -> Vec<CellId> {
        if self.kind != Expect::Path {
            return Vec::new();
        }
        let mut seen = Marks::new(maze.size());
        let cells = self.cells.iter().filter_map(|it| it.id(maze));
        cells.filter(|&it| !seen.mark(it)).collect()
    }

    pub fn cause(&self) -> Option<Cause> {
        self.first_error.as_ref()?.cause
    }

    pub(super) fn failing(mut self, mistake: Mistake, reason: String) -> Self {
        self.first_error = Some(FirstError::new(self.agreed, mistake, reason));
        self
    }

    pub(super) fn blaming(mut self, cause: Option<Cause>) -> Self {
        if let Some(error) = &mut self.first_error {
            error.cause = cause.or(error.cause);
        }
        self
    }

    pub(super) fn doubted(mut self, why: Uncertainty) -> Self {
        self.unsure = Some(why);
        self
    }

    /// A failure becomes unclear, and anything else stays as it is.
    pub(super) fn excused(self, why: Uncertainty) -> Self {
        if self.grade() == Grade::Fail {
            self.doubted(why)
        } else {
            self
        }
    }

    pub(super) fn excused_by(self, doubt: Option<&Uncertainty>) -> Self {
        match doubt {
            Some(why) => self.excused(why.clone()),
            None => self,
        }
    }

    /// Which lines were judged, and as what.
    pub fn source(&self) -> String {
        match self.finding {
            Finding::Nothing => self.lines.to_string(),
            _ => format!("{} read as {}", self.lines, self.kind.words()),
        }
    }

    /// What the reference's container held just before a failure's first difference.
    pub fn container_then(&self) -> Option<String> {
        const MOST: usize = 8;
        if self.grade() != Grade::Fail {
            return None;
        }
        let held = self.first_error.as_ref()?.held.as_ref()?;
        let Finding::Search { closest, .. } = &self.finding else {
            return None;
        };
        let (name, end) = if closest.solver == Solver::Queue {
            ("queue", "front")
        } else {
            ("stack", "top")
        };
        let mut cells: Vec<String> = held.iter().take(MOST).map(Cell::to_string).collect();
        if held.len() > MOST {
            cells.push(format!("and {} more", held.len() - MOST));
        }
        Some(if held.is_empty() {
            format!("The {name} was empty")
        } else {
            format!("From its {end}, the {name} held {}", cells.join(" "))
        })
    }

    /// The judgement in a sentence or two, given the fewest moves possible.
    pub fn summary(&self, shortest: Option<usize>) -> String {
        let is_listed = matches!(self.medium, AnswerForm::Cells | AnswerForm::Directions);
        let place = |error: &FirstError| {
            if is_listed && !self.cells.is_empty() {
                format!("at index {}, ", error.index)
            } else {
                String::new()
            }
        };
        match (&self.unsure, &self.first_error) {
            (None, None) => self.pass_in_words(shortest),
            (None, Some(error)) => format!("{}{error}", place(error)),
            (Some(unsure), None) => unsure.to_string(),
            (Some(unsure), Some(error)) => {
                format!("{unsure}. As it was read: {}{}", place(error), error.reason)
            }
        }
    }

    fn pass_in_words(&self, shortest: Option<usize>) -> String {
        match (&self.finding, shortest) {
            (&Finding::Path { moves }, Some(shortest)) if moves > shortest => format!(
                "a valid path of {}; the shortest has {shortest}",
                counted(moves, "move")
            ),
            (&Finding::Path { moves }, _) => format!("a shortest path, {}", counted(moves, "move")),
            (Finding::Search { matches, .. }, _) => format!("reproduced by {}", describe(matches)),
            (Finding::End(end), _) => format!("right: {end} is a goal that can be reached"),
            (Finding::Length(length), _) => format!("right: {length} is a shortest path's length"),
            (Finding::Solvable, _) => "right: a path exists".to_owned(),
            (Finding::NotSolvable, _) => "right: no path exists".to_owned(),
            (&Finding::Carved { cells }, _) => format!(
                "a perfect maze: exactly one route reaches each of its {}",
                counted(cells, "open cell")
            ),
            (Finding::Nothing, _) => String::new(),
        }
    }
}
