//! One description of what the game shows. Flags, links and scripts are all read into it.

use std::sync::Arc;

use serde::Deserialize;

use super::watched_run::WatchedRun;
use crate::{
    Maze, Recipe, Settings, Size, Solver,
    algorithms::{generate::Blueprint, solve::Terrain},
    marking::check::{Answer, MazeContext},
    maze::{Limit, grid::Lattice},
};

/// A maze, and what is being done with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    pub maze: MazeSource,
    pub activity: Activity,
    pub settings: Settings,
    /// The step to pause at. Without one, a run plays, and an answer goes to its first difference.
    pub step: Option<u32>,
}

/// Where a view's maze comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MazeSource {
    Generated(Blueprint),
    Given(GivenMaze),
}

/// A maze that no recipe makes, such as one from a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GivenMaze {
    pub name: String,
    pub maze: Arc<Maze>,
    /// What was unsure about its file. Without this, a doubt would turn into a sure verdict.
    pub context: Arc<MazeContext>,
}

/// A mode of the game, with the choices that belong to it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Activity {
    Generate,
    /// The solvers are played one after another. There is at least one.
    Solve(Vec<Solver>),
    Predict(Solver),
    Race(Vec<Solver>),
    Edit(Solver),
    Play {
        is_foggy: bool,
    },
    Check(Option<Answer>),
    Watch(WatchedRun),
}

/// What a board shows of a run: the value of `view` in a script or a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum BoardView {
    #[default]
    Maze,
    Tree,
}

impl BoardView {
    pub const ALL: [Self; 2] = [Self::Maze, Self::Tree];

    pub fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Tree => "tree",
        }
    }

    /// How far the maze has unfolded into the tree in this view, from 0 to 1.
    pub fn unfolded(self) -> f32 {
        f32::from(self == Self::Tree)
    }
}

impl View {
    /// A view that plays from its first step.
    pub fn new(maze: MazeSource, activity: Activity, settings: Settings) -> Self {
        Self {
            maze,
            activity,
            settings,
            step: None,
        }
    }

    /// A view of an answer, which opens at its first difference from the reference.
    pub fn checking(maze: GivenMaze, answer: Answer) -> Self {
        let settings = Settings::with_diagonals(answer.rules.diagonal);
        let activity = Activity::Check(Some(answer));
        Self::new(MazeSource::Given(maze), activity, settings)
    }

    /// The same search with the other container, or `None` unless a stack or a queue solves.
    pub fn with_other_container(&self) -> Option<Self> {
        let Activity::Solve(solvers) = &self.activity else {
            return None;
        };
        let solver = *solvers.first()?;
        Some(Self {
            activity: Activity::Solve(vec![solver.with_other_container()?]),
            settings: Settings {
                mark: solver.marking(self.settings),
                ..self.settings
            },
            ..self.clone()
        })
    }

    /// A view of a student's program. One that made no search has no maze, so any will do.
    pub fn watching(run: WatchedRun) -> Self {
        let maze = match run.maze() {
            Some(maze) => MazeSource::given(&run.name, Arc::clone(maze)),
            None => MazeSource::Generated(Recipe::new(Size::DEFAULT, 1).into()),
        };
        Self::new(maze, Activity::Watch(run), Settings::default())
    }

    /// Refuses a view whose parts do not go together, or whose maze is too large to show.
    pub fn check(&self) -> Result<(), String> {
        if let MazeSource::Generated(blueprint) = &self.maze {
            blueprint.check_for_game()?;
        }
        let grid = self.maze.lattice().grid;
        self.settings
            .check(grid)
            .map_err(|error| error.to_string())?;
        for solver in self.activity.solvers() {
            let acceptance = solver.accepts(self.settings);
            acceptance.map_err(|error| format!("the solver {error}"))?;
        }
        Ok(())
    }

    /// Why only the installed game can open this view, if that is so.
    pub fn too_large_for_browser(&self) -> Option<String> {
        let lattice = self.maze.lattice();
        Limit::Browser.check_shape(lattice.grid, lattice.size).err()
    }
}

impl MazeSource {
    /// A given maze whose file left no doubts.
    pub fn given(name: &str, maze: impl Into<Arc<Maze>>) -> Self {
        Self::Given(GivenMaze {
            name: name.to_owned(),
            maze: maze.into(),
            context: Arc::default(),
        })
    }

    pub fn lattice(&self) -> Lattice {
        match self {
            Self::Generated(blueprint) => blueprint.lattice(),
            Self::Given(given) => given.maze.lattice(),
        }
    }

    /// What a solver must cope with in this maze. Nothing is generated to find that out.
    pub fn terrain(&self) -> Terrain {
        match self {
            Self::Generated(blueprint) => Terrain {
                grid: blueprint.recipe.grid,
                has_even_costs: !(1..100).contains(&blueprint.recipe.mud),
                has_links: blueprint.recipe.has_links(),
                has_pipes: false,
            },
            Self::Given(given) => Terrain::of(&given.maze),
        }
    }
}

impl Activity {
    /// Every activity that needs no trace, with the choices that it has when none are made.
    pub fn defaults() -> [Self; 7] {
        let both = vec![Solver::Stack, Solver::Queue];
        [
            Self::Generate,
            Self::Solve(both.clone()),
            Self::Predict(Solver::Stack),
            Self::Race(both),
            Self::Edit(Solver::Stack),
            Self::Play { is_foggy: false },
            Self::Check(None),
        ]
    }

    /// The activity's name in a link.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Generate => "generate",
            Self::Solve(_) => "solve",
            Self::Predict(_) => "predict",
            Self::Race(_) => "race",
            Self::Edit(_) => "edit",
            Self::Play { .. } => "play",
            Self::Check(_) => "check",
            Self::Watch(_) => "watch",
        }
    }

    pub fn solvers(&self) -> &[Solver] {
        match self {
            Self::Solve(solvers) | Self::Race(solvers) => solvers,
            Self::Predict(solver) | Self::Edit(solver) => std::slice::from_ref(solver),
            Self::Watch(run) => run.rival.as_slice(),
            Self::Generate | Self::Play { .. } | Self::Check(_) => &[],
        }
    }
}
