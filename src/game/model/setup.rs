//! What the user has asked to see. The scene follows it.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use super::{Document, Intent, Mode, Needs, Notices};
use crate::{
    Grid, Mark, Recipe, Settings, Solver, algorithms::generate::Blueprint, maze::mask::MazeMask,
    support::words::capitalised,
};

pub(super) fn plugin(app: &mut App) {
    let first_mode = app.world().resource::<Setup>().first_mode;
    app.insert_state(first_mode).add_observer(choose);
}

#[derive(Resource, Clone, Debug)]
pub(crate) struct Setup {
    pub recipe: Recipe,
    pub mask: Option<Arc<MazeMask>>,
    /// A file or an edit, which is shown in place of the recipe's maze.
    pub document: Option<Document>,
    pub solver: Solver,
    /// The solvers that are played after `solver`, one by one.
    pub upcoming: VecDeque<Solver>,
    pub settings: Settings,
    /// Goes up whenever the scene must be made again.
    pub revision: u64,
    /// Whether the latest choice changed the container and nothing else in the search.
    pub is_swapped: bool,
    /// Whether the next scene goes on from the step on show, instead of from the beginning.
    pub(super) keeps_step: bool,
    /// Whether `settings.mark` was set to make both containers mark alike, and not by the user.
    is_mark_temporary: bool,
    /// The maze that a newcomer sees first.
    lesson: Option<Recipe>,
    first_mode: Mode,
}

impl Setup {
    /// Plays `solvers` one after another. With none, it carves the maze.
    pub fn new(
        Blueprint { recipe, mask }: Blueprint,
        document: Option<Document>,
        solvers: Vec<Solver>,
        settings: Settings,
    ) -> Self {
        let mut upcoming = VecDeque::from(solvers);
        let first = upcoming.pop_front();
        Self {
            recipe,
            mask,
            document,
            solver: first.unwrap_or_default(),
            upcoming,
            settings,
            revision: 1,
            is_swapped: false,
            keeps_step: false,
            is_mark_temporary: false,
            lesson: None,
            first_mode: if first.is_some() {
                Mode::SOLVE
            } else {
                Mode::GENERATE
            },
        }
    }

    pub fn carving(recipe: Recipe) -> Self {
        Self::new(recipe.into(), None, Vec::new(), Settings::default())
    }

    /// Makes this the first-run maze, on which the stack and the queue differ in nothing else.
    pub fn for_lesson(mut self) -> Self {
        self.lesson = Some(self.recipe);
        self.mark_alike(Some(Mark::Push));
        self
    }

    pub fn is_on_lesson(&self) -> bool {
        self.document.is_none() && self.lesson == Some(self.recipe)
    }

    /// Whether [`Choice::SwapContainer`] would do anything in this mode.
    pub fn can_swap(&self, mode: Mode) -> bool {
        mode == Mode::SOLVE && self.solver.with_other_container().is_some()
    }

    /// Makes both containers mark at the same moment, unless the user has chosen one already.
    fn mark_alike(&mut self, mark: Option<Mark>) {
        if self.settings.mark.is_none() {
            self.settings.mark = mark;
            self.is_mark_temporary = true;
        }
    }

    /// Lets each container mark in its own default way again.
    fn end_temporary_mark(&mut self) {
        if self.is_mark_temporary {
            self.settings.mark = None;
            self.is_mark_temporary = false;
        }
    }

    pub fn blueprint(&self) -> Blueprint {
        Blueprint {
            recipe: self.recipe,
            mask: self.mask.clone(),
        }
    }

    /// What the maze is called.
    pub fn title(&self) -> String {
        match &self.document {
            Some(document) => document.name.clone(),
            None => self.blueprint().to_string(),
        }
    }

    pub fn generate_from(&mut self, Blueprint { recipe, mask }: Blueprint) {
        self.recipe = recipe;
        self.mask = mask;
        self.document = None;
    }

    /// The grid of the maze that is asked for.
    pub fn grid(&self) -> Grid {
        let document = self.document.as_ref();
        document.map_or(self.recipe.grid, |document| document.maze.grid())
    }

    /// The blueprint that a choice asks for, if it asks for one.
    fn blueprint_for(&self, choice: &Choice) -> Option<Blueprint> {
        let old = self.blueprint();
        match choice.clone() {
            Choice::Recipe(recipe) => Some(Blueprint { recipe, ..old }),
            Choice::Blueprint(blueprint) => Some(blueprint),
            Choice::Grid(grid) => Some(old.with_grid(grid)),
            Choice::Mask(mask) => Some(old.with_mask(mask)),
            _ => None,
        }
    }

    fn is_on(&self, document: &Document) -> bool {
        self.document
            .as_ref()
            .is_some_and(|shown| shown.id == document.id)
    }

    /// Takes a choice that is made in `mode`, and returns the mode that it leads to.
    fn take(&mut self, choice: Choice, mode: Mode) -> Mode {
        let other_container = self.solver.with_other_container().map(Choice::Solver);
        let picks_other = mode == Mode::SOLVE && other_container.as_ref() == Some(&choice);
        self.keeps_step = choice == Choice::SwapContainer;
        self.is_swapped = self.keeps_step || (picks_other && self.settings.mark.is_some());
        let is_same_search = matches!(
            choice,
            Choice::SwapContainer | Choice::Settings(_) | Choice::Again | Choice::Mode(Mode::SOLVE)
        );
        let next_mode = self.apply(choice, mode);
        if self.is_mark_temporary && !is_same_search && !self.is_on_lesson() {
            self.end_temporary_mark();
            self.is_swapped = false;
        }
        next_mode
    }

    fn apply(&mut self, choice: Choice, mode: Mode) -> Mode {
        if !matches!(choice, Choice::NextSolver | Choice::Again) {
            self.upcoming.clear();
        }
        // A level has its own maze and settings, so to choose others is to leave it.
        let mode = if mode.is_level && choice != Choice::Again {
            Mode::SOLVE
        } else {
            mode
        };
        if let Some(blueprint) = self.blueprint_for(&choice) {
            self.generate_from(blueprint);
        }
        match choice {
            Choice::Mode(chosen) => return chosen,
            Choice::Toggle if mode == Mode::GENERATE => return Mode::SOLVE,
            Choice::Toggle => return Mode::GENERATE,
            Choice::NewMaze => {
                let old = self.recipe.seed;
                let mut seeds = std::iter::repeat_with(Recipe::fresh_seed);
                self.recipe.seed = seeds.find(|&seed| seed != old).unwrap_or(old);
                self.document = None;
                if mode == Mode::SOLVE || mode.takes_answers {
                    return Mode::GENERATE;
                }
            }
            Choice::Recipe(_) | Choice::Blueprint(_) | Choice::Grid(_) | Choice::Mask(_) => {}
            Choice::Document(document) => {
                let plays_both =
                    mode == Mode::GENERATE || (mode == Mode::SOLVE && !self.is_on(&document));
                self.document = Some(document);
                if plays_both {
                    self.solver = Solver::Stack;
                    self.upcoming.push_back(Solver::Queue);
                    return Mode::SOLVE;
                }
            }
            Choice::Level(document, level_mode) => {
                self.document = Some(document);
                return level_mode;
            }
            Choice::Solver(solver) => {
                self.solver = solver;
                if !mode.takes_solvers {
                    return Mode::SOLVE;
                }
            }
            Choice::Solvers(solvers) => {
                self.upcoming = solvers.into();
                self.solver = self.upcoming.pop_front().unwrap_or(self.solver);
                return Mode::SOLVE;
            }
            Choice::NextSolver => self.solver = self.upcoming.pop_front().unwrap_or(self.solver),
            Choice::SwapContainer => {
                self.mark_alike(self.solver.marking(self.settings));
                self.solver = self.solver.with_other_container().unwrap_or(self.solver);
            }
            Choice::Settings(settings) => {
                self.is_mark_temporary &= settings.mark == self.settings.mark;
                self.settings = settings;
            }
            Choice::Again => {}
        }
        mode
    }
}

/// An action that changes the setup.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Mode(Mode),
    /// Switches between generating and solving.
    Toggle,
    NewMaze,
    /// Changes the recipe, and keeps the mask.
    Recipe(Recipe),
    Blueprint(Blueprint),
    Grid(Grid),
    Mask(Option<Arc<MazeMask>>),
    /// Shows a maze, and plays the stack and then the queue on it unless the mode has other plans.
    Document(Document),
    /// Shows the maze of a level or a program, which does not join the maze list.
    Level(Document, Mode),
    Solver(Solver),
    /// Plays these solvers one after another.
    Solvers(Vec<Solver>),
    /// Goes on to the next of the upcoming solvers.
    NextSolver,
    /// Exchanges the stack and the queue, and keeps the step and the way that cells are marked.
    SwapContainer,
    Settings(Settings),
    /// Makes the same scene again.
    Again,
}

impl Intent for Choice {
    fn needs(&self) -> Needs {
        match self {
            // The step that it keeps must be that of the latest setup.
            Self::SwapContainer => Needs::Scene,
            _ => Needs::Setup,
        }
    }
}

fn choose(
    choice: On<Choice>,
    mut setup: ResMut<Setup>,
    mode: Res<State<Mode>>,
    mut next_mode: ResMut<NextState<Mode>>,
    mut notices: ResMut<Notices>,
) {
    if *choice == Choice::SwapContainer && !setup.can_swap(*mode.get()) {
        return notices
            .info("To swap containers, first solve the maze with the stack or the queue.");
    }
    if let Some(blueprint) = setup.blueprint_for(&choice) {
        if let Err(refusal) = blueprint.check_for_game() {
            return notices.error(refusal);
        }
        if let Some(notice) = side_effects(&choice, &setup.blueprint(), &blueprint) {
            notices.info(notice);
        }
    }
    let unsaved = setup.document.clone().filter(Document::is_unsaved);
    let chosen = setup.take(choice.event().clone(), *mode.get());
    if chosen == Mode::GENERATE {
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

/// What else had to change for a new grid or mask, in words for the user.
fn side_effects(choice: &Choice, old: &Blueprint, new: &Blueprint) -> Option<String> {
    if !matches!(choice, Choice::Grid(_) | Choice::Mask(_)) {
        return None;
    }
    let mut lines = Vec::new();
    if old.recipe.generator != new.recipe.generator {
        let title = old.recipe.generator.about().title;
        lines.push(format!(
            "{title} needs whole rows of squares, so the stack carves this maze."
        ));
    }
    if old.recipe.weave > new.recipe.weave {
        lines.push("A weave needs squares, so this maze has none.".to_owned());
    }
    if let Some(note) = new.cut().and_then(|cut| cut.note) {
        lines.push(format!("{}.", capitalised(&note)));
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}
