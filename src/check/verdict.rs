//! What is said of an answer.

use super::{Cause, Convention, Spot, convention};
use crate::{maze::Cell, solve::Solver, words::counted};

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
    pub(super) cells: Vec<Spot>,
    /// How many of `cells` are right.
    pub(super) agreed: usize,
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
                format!("reproduced by {}", convention::describe(matches))
            }
        }
    }
}
