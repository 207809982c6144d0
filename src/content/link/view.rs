//! What a link can say.

use std::sync::Arc;

use crate::{
    Grid, Maze, Settings, Solver,
    algorithms::generate::Blueprint,
    content::level::{Listing, Pack},
    marking::check::{Answer, MazeContext},
    maze::Limit,
    picture::Theme,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    pub topic: Topic,
    pub display: Display,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Topic {
    /// The link names no maze, so the game goes on with its own.
    Unsaid,
    Study(Box<Study>),
    /// With no level, it is the map of the file's.
    Levels {
        own: Option<Arc<Pack>>,
        level: Option<Listing>,
    },
}

/// A maze, and what is being done with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Study {
    pub subject: Subject,
    pub activity: Activity,
    pub settings: Settings,
    /// With none, a run plays, and an answer goes to its first difference.
    pub step: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Subject {
    Blueprint(Blueprint),
    Given(Given),
}

/// A maze that no recipe makes, and so travels whole.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Given {
    pub name: String,
    pub maze: Arc<Maze>,
    /// It travels too, or a doubt about the maze's file would turn into a sure verdict.
    pub background: Arc<MazeContext>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    Generate,
    /// One after another. There is at least one.
    Solve(Vec<Solver>),
    Predict(Solver),
    Race(Vec<Solver>),
    Edit(Solver),
    Play {
        is_foggy: bool,
    },
    Check(Option<Answer>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Display {
    pub shows_heat: bool,
    pub shows_arrows: bool,
    /// In place of the user's own, which is kept.
    pub theme: Option<Theme>,
    /// Without the side panels, for a frame in another page.
    pub is_embedded: bool,
}

impl View {
    /// It opens at the answer's first difference.
    pub fn checking(maze: Given, answer: Answer) -> Self {
        let study = Study {
            subject: Subject::Given(maze),
            settings: Settings {
                diagonal: answer.rules.diagonal,
                ..Settings::default()
            },
            activity: Activity::Check(Some(answer)),
            step: None,
        };
        Self {
            topic: Topic::Study(Box::new(study)),
            display: Display::default(),
        }
    }

    /// Why only the installed game can open it, if that is so.
    pub fn too_large_for_browser(&self) -> Option<String> {
        let Topic::Study(study) = &self.topic else {
            return None;
        };
        let size = match &study.subject {
            Subject::Blueprint(blueprint) => blueprint.lattice().size,
            Subject::Given(given) => given.maze.size(),
        };
        Limit::Browser.check_shape(study.subject.grid(), size).err()
    }
}

impl Subject {
    pub fn grid(&self) -> Grid {
        match self {
            Self::Blueprint(blueprint) => blueprint.recipe.grid,
            Self::Given(given) => given.maze.grid(),
        }
    }
}

impl Activity {
    pub fn solvers(&self) -> &[Solver] {
        match self {
            Self::Solve(solvers) | Self::Race(solvers) => solvers,
            Self::Predict(solver) | Self::Edit(solver) => std::slice::from_ref(solver),
            Self::Generate | Self::Play { .. } | Self::Check(_) => &[],
        }
    }

    pub(super) fn mode(&self) -> Mode {
        match self {
            Self::Generate => Mode::Generate,
            Self::Solve(_) => Mode::Solve,
            Self::Predict(_) => Mode::Predict,
            Self::Race(_) => Mode::Race,
            Self::Edit(_) => Mode::Edit,
            Self::Play { .. } => Mode::Play,
            Self::Check(_) => Mode::Check,
        }
    }
}

/// An activity's name in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Generate,
    Solve,
    Predict,
    Race,
    Edit,
    Play,
    Check,
}

impl Mode {
    pub const ALL: [Self; 7] = [
        Self::Generate,
        Self::Solve,
        Self::Predict,
        Self::Race,
        Self::Edit,
        Self::Play,
        Self::Check,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Generate => "generate",
            Self::Solve => "solve",
            Self::Predict => "predict",
            Self::Race => "race",
            Self::Edit => "edit",
            Self::Play => "play",
            Self::Check => "check",
        }
    }
}
