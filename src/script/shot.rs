//! What a script is made of.

use std::sync::Arc;

use serde::Deserialize;

use crate::{Cell, Maze, Recipe, Settings, Solver, picture::Theme};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    Recipe(Recipe),
    Maze(Arc<Maze>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    Generate,
    Solve(Solver),
    Race(Vec<Solver>),
}

impl Activity {
    pub fn solvers(&self) -> &[Solver] {
        match self {
            Self::Generate => &[],
            Self::Solve(solver) => std::slice::from_ref(solver),
            Self::Race(solvers) => solvers,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shot {
    pub subject: Subject,
    pub activity: Activity,
    pub settings: Settings,
    pub presentation: Presentation,
    pub close_up: Option<CloseUp>,
    pub shows_heat: bool,
    /// In seconds, as is `hold`.
    pub duration: f64,
    pub hold: f64,
}

/// A part of a video's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    Container,
    Code,
    Counters,
    Timeline,
    Legend,
}

impl Part {
    pub const ALL: [Self; 5] = [
        Self::Container,
        Self::Code,
        Self::Counters,
        Self::Timeline,
        Self::Legend,
    ];
}

/// The layout for a viewer, who cannot press anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Presentation {
    pub parts: Vec<Part>,
    pub title: Option<String>,
    pub caption: Option<String>,
}

/// A closer look than the whole maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CloseUp {
    pub zoom: f64,
    /// `None` follows the current cell.
    pub at: Option<Cell>,
}

#[derive(Debug)]
pub(crate) struct Script {
    pub theme: Theme,
    pub shots: Vec<Shot>,
}
