//! What the user has asked to see. The scene follows it.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use super::{
    Launch,
    notices::Notices,
    shelf::{Document, Shelf},
};
use crate::{Recipe, Settings, Solver, check::Question, format::Limit, solve::RACERS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    #[default]
    Generate,
    Solve,
    Race,
    Edit,
    Play,
    Check,
}

impl Mode {
    pub const ALL: [Self; 6] = [
        Self::Generate,
        Self::Solve,
        Self::Race,
        Self::Edit,
        Self::Play,
        Self::Check,
    ];

    pub fn has_timeline(self) -> bool {
        !matches!(self, Self::Edit | Self::Play)
    }
}

/// A student's answer, as it arrived.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Submission {
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// `None` until the user says, and then whichever fits.
    pub question: Option<Question>,
}

#[derive(Resource, Clone, Debug)]
pub(super) struct Setup {
    pub mode: Mode,
    pub recipe: Recipe,
    /// Shown in place of the recipe's maze.
    pub document: Option<Document>,
    pub solver: Solver,
    /// Played after `solver`, one by one.
    pub upcoming: VecDeque<Solver>,
    pub racers: Vec<Solver>,
    pub settings: Settings,
    pub submission: Option<Submission>,
    /// Goes up whenever the scene must be made again.
    pub revision: u64,
}

impl From<Launch> for Setup {
    fn from(
        Launch {
            recipe,
            document,
            solvers,
            settings,
        }: Launch,
    ) -> Self {
        let mut upcoming = VecDeque::from(solvers);
        let first = upcoming.pop_front();
        let mode = if first.is_some() {
            Mode::Solve
        } else {
            Mode::Generate
        };
        Self {
            mode,
            recipe,
            document,
            solver: first.unwrap_or_default(),
            upcoming,
            racers: vec![Solver::Stack, Solver::Queue],
            settings,
            submission: None,
            revision: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Mode(Mode),
    Toggle,
    NewMaze,
    Recipe(Recipe),
    /// Shows a maze, and plays the stack and then the queue on it unless the mode has other plans.
    Document(Document),
    Solver(Solver),
    /// Goes on to the next of the upcoming solvers.
    NextSolver,
    Racers(Vec<Solver>),
    Settings(Settings),
    Submission(Submission),
    /// Makes the same scene again.
    Again,
}

pub(super) fn choose(
    In(choice): In<Choice>,
    mut setup: ResMut<Setup>,
    mut shelf: ResMut<Shelf>,
    mut notices: ResMut<Notices>,
) {
    if let Choice::Recipe(recipe) = &choice
        && let Err(refusal) = Limit::Game.check(recipe.size)
    {
        return notices.error(refusal);
    }
    let before = setup.document.clone();
    let upcoming = std::mem::take(&mut setup.upcoming);
    match choice {
        Choice::Mode(mode) => setup.enter(mode),
        Choice::Toggle => {
            let other = if setup.mode == Mode::Generate {
                Mode::Solve
            } else {
                Mode::Generate
            };
            setup.enter(other);
        }
        Choice::NewMaze => {
            let old = setup.recipe.seed;
            setup.recipe.seed = std::iter::repeat_with(Recipe::fresh_seed)
                .find(|&seed| seed != old)
                .unwrap_or(old);
            let mode = if matches!(setup.mode, Mode::Solve | Mode::Check) {
                Mode::Generate
            } else {
                setup.mode
            };
            setup.document = None;
            setup.mode = mode;
        }
        Choice::Recipe(recipe) => (setup.recipe, setup.document) = (recipe, None),
        Choice::Document(document) => {
            let is_same = before
                .as_ref()
                .is_some_and(|before| before.id == document.id);
            if setup.mode == Mode::Generate || (setup.mode == Mode::Solve && !is_same) {
                setup.mode = Mode::Solve;
                setup.solver = Solver::Stack;
                setup.upcoming = [Solver::Queue].into();
            }
            shelf.keep(&document);
            setup.document = Some(document);
        }
        Choice::Solver(solver) => {
            setup.solver = solver;
            if setup.mode != Mode::Edit {
                setup.mode = Mode::Solve;
            }
        }
        Choice::NextSolver => {
            setup.upcoming = upcoming;
            setup.solver = setup.upcoming.pop_front().unwrap_or(setup.solver);
        }
        Choice::Racers(racers) if RACERS.contains(&racers.len()) => {
            (setup.racers, setup.mode) = (racers, Mode::Race)
        }
        Choice::Racers(_) => notices.info("A race takes two to four solvers."),
        Choice::Settings(settings) => setup.settings = settings,
        Choice::Submission(submission) => {
            (setup.submission, setup.mode) = (Some(submission), Mode::Check)
        }
        Choice::Again => setup.upcoming = upcoming,
    }
    if let Some(left) = before.filter(|left| {
        shelf.is_unsaved(left.id) && setup.document.as_ref().is_none_or(|now| now.id != left.id)
    }) {
        notices.info(format!(
            "{} is not saved yet. It is kept in the maze list.",
            left.name
        ));
    }
    if let Some(refusal) = setup
        .solvers()
        .iter()
        .find_map(|solver| solver.accepts(setup.settings).err())
    {
        notices.info(format!("The solver {refusal}, so diagonals are off."));
        setup.settings.diagonal = false;
    }
    setup.revision += 1;
}

impl Setup {
    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        if mode == Mode::Generate {
            self.document = None;
        }
    }

    /// The solvers that this mode runs.
    pub fn solvers(&self) -> &[Solver] {
        match self.mode {
            Mode::Solve | Mode::Edit => std::slice::from_ref(&self.solver),
            Mode::Race => &self.racers,
            Mode::Generate | Mode::Play | Mode::Check => &[],
        }
    }
}
