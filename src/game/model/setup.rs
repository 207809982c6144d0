//! What the user has asked to see. The scene follows it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Document, Intent, Mode, Needs, Notices};
use crate::{Recipe, Settings, Solver, format::Limit};

pub(super) fn plugin(app: &mut App) {
    let first_mode = app.world().resource::<Setup>().first_mode;
    app.insert_state(first_mode).add_observer(choose);
}

#[derive(Resource, Clone, Debug)]
pub(crate) struct Setup {
    pub recipe: Recipe,
    /// Shown in place of the recipe's maze.
    pub document: Option<Document>,
    pub solver: Solver,
    /// Played after `solver`, one by one.
    pub upcoming: VecDeque<Solver>,
    pub settings: Settings,
    /// Goes up whenever the scene must be made again.
    pub revision: u64,
    first_mode: Mode,
}

impl Setup {
    /// Plays `solvers` one after another. With none, it carves the maze.
    pub fn new(
        recipe: Recipe,
        document: Option<Document>,
        solvers: Vec<Solver>,
        settings: Settings,
    ) -> Self {
        let mut upcoming = VecDeque::from(solvers);
        let first = upcoming.pop_front();
        Self {
            recipe,
            document,
            solver: first.unwrap_or_default(),
            upcoming,
            settings,
            revision: 1,
            first_mode: if first.is_some() {
                Mode::Solve
            } else {
                Mode::Generate
            },
        }
    }

    pub fn carving(recipe: Recipe) -> Self {
        Self::new(recipe, None, Vec::new(), Settings::default())
    }

    fn is_on(&self, document: &Document) -> bool {
        self.document
            .as_ref()
            .is_some_and(|shown| shown.id == document.id)
    }

    /// Takes a choice that is made in `mode`, and returns the mode that it leads to.
    fn take(&mut self, choice: Choice, mode: Mode) -> Mode {
        if !matches!(choice, Choice::NextSolver | Choice::Again) {
            self.upcoming.clear();
        }
        match choice {
            Choice::Mode(chosen) => return chosen,
            Choice::Toggle if mode == Mode::Generate => return Mode::Solve,
            Choice::Toggle => return Mode::Generate,
            Choice::NewMaze => {
                let old = self.recipe.seed;
                let mut seeds = std::iter::repeat_with(Recipe::fresh_seed);
                self.recipe.seed = seeds.find(|&seed| seed != old).unwrap_or(old);
                self.document = None;
                if matches!(mode, Mode::Solve | Mode::Check) {
                    return Mode::Generate;
                }
            }
            Choice::Recipe(recipe) => {
                self.recipe = recipe;
                self.document = None;
            }
            Choice::Document(document) => {
                let plays_both =
                    mode == Mode::Generate || (mode == Mode::Solve && !self.is_on(&document));
                self.document = Some(document);
                if plays_both {
                    self.solver = Solver::Stack;
                    self.upcoming.push_back(Solver::Queue);
                    return Mode::Solve;
                }
            }
            Choice::Solver(solver) => {
                self.solver = solver;
                if mode != Mode::Edit {
                    return Mode::Solve;
                }
            }
            Choice::NextSolver => self.solver = self.upcoming.pop_front().unwrap_or(self.solver),
            Choice::Settings(settings) => self.settings = settings,
            Choice::Again => {}
        }
        mode
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Mode(Mode),
    /// Between generating and solving.
    Toggle,
    NewMaze,
    Recipe(Recipe),
    /// Shows a maze, and plays the stack and then the queue on it unless the mode has other plans.
    Document(Document),
    Solver(Solver),
    /// Goes on to the next of the upcoming solvers.
    NextSolver,
    Settings(Settings),
    /// Makes the same scene again.
    Again,
}

impl Intent for Choice {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

fn choose(
    choice: On<Choice>,
    mut setup: ResMut<Setup>,
    mode: Res<State<Mode>>,
    mut next_mode: ResMut<NextState<Mode>>,
    mut notices: ResMut<Notices>,
) {
    if let Choice::Recipe(recipe) = &*choice
        && let Err(refusal) = Limit::Game.check(recipe.size)
    {
        return notices.error(refusal);
    }
    let unsaved = setup.document.clone().filter(Document::is_unsaved);
    let chosen = setup.take(choice.event().clone(), *mode.get());
    if chosen == Mode::Generate {
        setup.document = None;
    }
    if chosen != *mode.get() {
        next_mode.set(chosen);
    }
    if let Some(left) = unsaved.filter(|unsaved| !setup.is_on(unsaved)) {
        notices.info(format!(
            "{} is not saved yet. It is kept in the maze list.",
            left.name
        ));
    }
    setup.revision += 1;
}
