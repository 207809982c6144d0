//! What a script is made of.

use serde::Deserialize;

use crate::{Cell, Settings, Solver, content::toml_file::Subject, picture::Theme};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    Generate,
    Solve(Solver),
    Race(Vec<Solver>),
    /// Only words. Its subject is there for the next shot to inherit.
    Card,
}

impl Activity {
    pub fn solvers(&self) -> &[Solver] {
        match self {
            Self::Generate | Self::Card => &[],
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
    pub entrance: Transition,
    /// In the order of their steps. The first is at step 0.
    pub cues: Vec<Cue>,
    pub excerpt: Excerpt,
    pub slow_start: Option<SlowStart>,
    pub shows_heat: bool,
    pub shows_arrows: bool,
    /// In seconds, as is `hold`.
    pub duration: f64,
    pub hold: f64,
}

impl Shot {
    pub fn seconds(&self) -> f64 {
        self.duration + self.hold
    }

    /// Everything that it writes on the screen for its author.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        let captions = self.cues.iter().flat_map(|cue| &cue.caption);
        self.presentation.title.iter().chain(captions)
    }
}

/// How one shot takes the place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Transition {
    Cut,
    Fade,
}

/// The steps of a run that a shot goes from and to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub from: u32,
    pub to: u32,
}

impl Excerpt {
    pub const WHOLE: Self = Self {
        from: 0,
        to: u32::MAX,
    };

    pub fn within(self, last_step: u32) -> Self {
        Self {
            from: self.from.min(last_step),
            to: self.to.min(last_step),
        }
    }
}

/// The first steps of a shot, and the time that they get.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SlowStart {
    pub steps: u32,
    pub seconds: f64,
}

/// What changes as a step begins. The rest stays as the cues before it left it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cue {
    /// One that the shot never reaches stands for its end.
    pub step: u32,
    pub caption: Option<String>,
    pub highlights: Option<Vec<Landmark>>,
    pub camera: Option<CloseUp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    Cell(Cell),
    Start,
    Goals,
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
    pub shows_result: bool,
    pub is_card: bool,
}

/// A closer look than the whole maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CloseUp {
    /// 1 is the whole maze.
    pub zoom: f64,
    /// `None` follows the current cell.
    pub at: Option<Cell>,
}

impl CloseUp {
    pub const WHOLE_MAZE: Self = Self {
        zoom: 1.0,
        at: None,
    };

    pub fn follows(self) -> bool {
        self.at.is_none() && self.zoom > 1.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Script {
    pub theme: Option<Theme>,
    /// There is at least one.
    pub shots: Vec<Shot>,
}

impl Script {
    pub fn seconds(&self) -> f64 {
        self.shots.iter().map(Shot::seconds).sum()
    }
}
