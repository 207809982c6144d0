//! The maze on show and what is known about it, made again whenever the setup changes.

mod build;

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Pace,
    job::{self, Job},
    notices::Notices,
    playback::Solvers,
    setup::{Mode, Setup},
    shelf::Document,
    waker::Waker,
};
use crate::{
    Maze, Recipe,
    check::{Question, Verdict},
};
use build::Built;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Scene {
        maze: Arc::new(Recipe::no_maze()),
        walls: WallKinds::default(),
        made_from: None,
        findings: Findings::None,
        edition: 0,
        revision: 0,
        job: None,
    });
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct WallKinds {
    pub thin: bool,
    pub solid: bool,
}

impl WallKinds {
    fn of(maze: &Maze) -> Self {
        Self {
            thin: maze.has_thin_walls(),
            solid: maze.has_solid_cells(),
        }
    }
}

/// What a mode needs to know beyond its runs.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Findings {
    None,
    Race {
        has_choices: bool,
        fewest_moves: Option<usize>,
        least_cost: Option<f64>,
    },
    Play(Par),
    Check {
        question: Question,
        verdict: Verdict,
        first_difference: Option<u32>,
    },
}

/// What a player is measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Par {
    pub shortest: Option<usize>,
    pub stack_visited: u64,
    pub queue_visited: u64,
}

#[derive(Clone, Debug)]
enum MadeFrom {
    Recipe(Recipe),
    Document(Document),
}

#[derive(Resource)]
pub(super) struct Scene {
    pub maze: Arc<Maze>,
    pub walls: WallKinds,
    made_from: Option<MadeFrom>,
    pub findings: Findings,
    /// Goes up whenever the maze or its runs are replaced.
    pub edition: u64,
    /// The setup's revision that is on show or being made.
    revision: u64,
    job: Option<Job<Built>>,
}

impl Scene {
    /// How far the work on the next scene is, while it lasts.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::share_done)
    }

    /// False until the first maze has been made.
    pub fn has_maze(&self) -> bool {
        self.made_from.is_some()
    }

    /// Whether the maze on show is the one that `setup` asks for.
    pub fn shows(&self, setup: &Setup) -> bool {
        match (&self.made_from, &setup.document) {
            (Some(MadeFrom::Recipe(recipe)), None) => *recipe == setup.recipe,
            (Some(MadeFrom::Document(_)), Some(wanted)) => Arc::ptr_eq(&wanted.maze, &self.maze),
            _ => false,
        }
    }

    /// Stops the work, and takes the setup back to the maze on show.
    pub fn cancel(&mut self, setup: &mut Setup) {
        if self.job.take().is_some() {
            match self.made_from.clone() {
                Some(MadeFrom::Recipe(recipe)) => (setup.recipe, setup.document) = (recipe, None),
                Some(MadeFrom::Document(document)) => setup.document = Some(document),
                None => {}
            }
        }
    }

    fn show(&mut self, maze: Arc<Maze>, made_from: MadeFrom) {
        if !Arc::ptr_eq(&maze, &self.maze) {
            self.walls = WallKinds::of(&maze);
        }
        self.maze = maze;
        self.made_from = Some(made_from);
    }
}

pub(super) fn prepare(
    mut scene: ResMut<Scene>,
    setup: Res<Setup>,
    mut solvers: ResMut<Solvers>,
    pace: Res<Pace>,
    mut notices: ResMut<Notices>,
    mut waker: ResMut<Waker>,
) {
    if scene.revision != setup.revision {
        // The old runs go first, because two huge ones would not fit in memory.
        solvers.restart(setup.mode == Mode::Edit);
        scene.revision = setup.revision;
        scene.findings = Findings::None;
        scene.edition += 1;
        if let Some(document) = &setup.document {
            scene.show(
                Arc::clone(&document.maze),
                MadeFrom::Document(document.clone()),
            );
        }
        let known = scene.shows(&setup).then(|| Arc::clone(&scene.maze));
        let wanted = setup.clone();
        scene.job = Some(Job::start(move |progress| {
            build::build(&wanted, known, progress)
        }));
    }
    match job::collect(&mut scene.job, *pace) {
        Some(Ok(built)) => {
            scene.show(
                built.maze,
                setup
                    .document
                    .clone()
                    .map_or(MadeFrom::Recipe(setup.recipe), MadeFrom::Document),
            );
            scene.findings = built.findings;
            scene.edition += 1;
            solvers.lanes = built.lanes;
            built
                .complaint
                .into_iter()
                .for_each(|complaint| notices.error(complaint));
        }
        Some(Err(why)) => notices.error(why),
        None if scene.job.is_some() => waker.stay_awake(),
        None => {}
    }
}
