//! The groups of options that several commands share.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::console;
use crate::{
    algorithms::{
        generate::{Blueprint, Ends, Generator, Recipe, RecipeOptions},
        run::Observer,
        solve::{Duplicates, Mark, Settings, Solver},
    },
    format::{Export, Form, LinkRule, MazeShape, ReadOptions, Reading, input},
    marking::check::{Convention, Expect, LinkMoves, Rules},
    maze::{
        Cell, Limit, Maze, MazeError, Order, Size,
        grid::{Floors, Grid},
        mask::MazeMask,
    },
    picture::{Shading, StillStyle, Theme},
    support::files,
};

/// A parser for a list of choices, which also feeds `--help` and the completions.
fn one_of<T: Copy + Send + Sync + 'static, Name: Into<PossibleValue> + 'static>(
    choices: impl IntoIterator<Item = T>,
    describe: fn(T) -> Name,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<T> = choices.into_iter().collect();
    let names = PossibleValuesParser::new(choices.iter().copied().map(describe));
    names.try_map(move |name| {
        let is_named = |&choice: &T| describe(choice).into().get_name() == name;
        choices.iter().copied().find(is_named).ok_or("unknown name")
    })
}

pub(super) fn solver_among(solvers: &[Solver]) -> impl TypedValueParser<Value = Solver> + use<> {
    one_of(solvers.to_vec(), |solver| {
        let help = format!("{}; {}", solver.about().summary, solver.promise().words());
        PossibleValue::new(solver.name()).help(help)
    })
}

pub(super) fn mark() -> impl TypedValueParser<Value = Mark> {
    one_of(Mark::ALL, Mark::name)
}

pub(super) fn export() -> impl TypedValueParser<Value = Export> {
    one_of(Export::all(), Export::name)
}

#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Generating a maze")]
pub(super) struct MazeArgs {
    /// Its rows and columns, or a circle's rings [default: 15x21, or to suit the grid and mask]
    #[arg(long, value_name = "ROWSxCOLS")]
    pub size: Option<Size>,
    /// The same seed gives the same maze [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The algorithm [default: stack]
    #[arg(long, value_name = "NAME", value_parser = one_of(Generator::ALL.to_vec(), |each| PossibleValue::new(each.name()).help(each.about().summary)))]
    pub generator: Option<Generator>,
    /// Open this percentage of the dead ends [default: 0]
    #[arg(long, value_name = "P", value_parser = clap::value_parser!(u8).range(0..=100))]
    pub loops: Option<u8>,
    /// Cover this percentage of the cells in mud, which costs 5 to enter [default: 0]
    #[arg(long, value_name = "P", value_parser = clap::value_parser!(u8).range(0..=100))]
    pub mud: Option<u8>,
    /// The shape of its cells [default: square]
    #[arg(long, value_name = "SHAPE", value_parser = one_of(Grid::ALL.to_vec(), Grid::name))]
    pub grid: Option<Grid>,
    /// Keep only these cells: the dark part of a picture, or the #s of a text file
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
    /// Give it the shape of these letters. \n begins a new line
    #[arg(long, value_name = "WORDS", conflicts_with = "mask")]
    pub mask_text: Option<String>,
    /// Put the start and the goal in the corners, or the most moves apart [default: corners]
    #[arg(long, value_name = "WHERE", value_parser = one_of(Ends::ALL, Ends::name))]
    pub ends: Option<Ends>,
    /// Give it this many floors of --size each, joined by stairs [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(Floors::MOST)))]
    pub floors: Option<u8>,
    /// Run a passage under up to this percentage of the straight corridors [default: 0]
    #[arg(long, value_name = "P", value_parser = clap::value_parser!(u8).range(0..=100))]
    pub weave: Option<u8>,
    /// Join this many pairs of cells by portals, which add loops [default: 0]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=i64::from(Recipe::MOST_PORTALS)))]
    pub portals: Option<u8>,
}

impl MazeArgs {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// What decides which formats can hold the maze.
    pub fn shape(&self) -> MazeShape {
        let is_above = |value: Option<u8>, usual| value.is_some_and(|value| value > usual);
        MazeShape {
            grid: self.grid.unwrap_or_default(),
            is_linked: is_above(self.floors, 1)
                || is_above(self.weave, 0)
                || is_above(self.portals, 0),
        }
    }

    /// Reads the mask too, which can be done only once if it comes from standard input.
    pub fn recipe_options(&self) -> anyhow::Result<RecipeOptions> {
        let mask = match (&self.mask, &self.mask_text) {
            (Some(path), _) => Some(MazeMask::open(path)?),
            (None, Some(words)) => Some(MazeMask::of_words(words).map_err(anyhow::Error::msg)?),
            (None, None) => None,
        };
        Ok(RecipeOptions {
            size: self.size,
            seed: self.seed,
            generator: self.generator,
            loops: self.loops,
            mud: self.mud,
            grid: self.grid,
            mask: mask.map(Arc::new),
            ends: self.ends,
            floors: self.floors,
            weave: self.weave,
            portals: self.portals,
        })
    }

    /// The maze to generate. A note says what it is if the seed was left to chance.
    pub fn announced_blueprint(&self) -> anyhow::Result<Blueprint> {
        let blueprint = self.recipe_options()?.over_usual();
        blueprint.check().map_err(anyhow::Error::msg)?;
        if self.seed.is_none() {
            console::note(&format!("this maze is {blueprint}"));
        }
        Ok(blueprint)
    }

    pub fn refuse_beside(&self, file: Option<&Path>) -> anyhow::Result<()> {
        anyhow::ensure!(
            file.is_none() || !self.is_given(),
            "give a file or the options that generate a maze, not both"
        );
        Ok(())
    }
}

/// Says what had to be done to the mask, if anything.
pub(super) fn note_cut(blueprint: &Blueprint) {
    if let Some(note) = blueprint.cut().and_then(|cut| cut.note) {
        console::note(&note);
    }
}

pub(super) fn generated(blueprint: &Blueprint) -> anyhow::Result<Maze> {
    crate::support::memory::afford(blueprint.lattice().size.area() as u64 * 5 / 4)?;
    note_cut(blueprint);
    if let Some(warning) = blueprint.warning() {
        console::note(&warning);
    }
    let mut generation = blueprint.start();
    let bar = console::progress("Generating", generation.maze().cell_count());
    while !generation.is_over() {
        generation.advance(1 << 20, Observer::Nobody);
        bar.set_position(generation.tally().visited);
    }
    Ok(generation.into_maze())
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Reading a maze")]
pub(super) struct ReadArgs {
    /// Read the file as this format, whatever it looks like
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Form::all(), Form::name))]
    from: Option<Form>,
    /// Start here
    #[arg(long, value_name = "R,C")]
    start: Option<Cell>,
    /// End here; repeat it for several goals
    #[arg(long, value_name = "R,C")]
    goal: Vec<Cell>,
    /// The symbols that are walls: characters, or one whole value. For a picture, dark or light
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// The symbols that are open cells
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    open: Vec<String>,
    /// The symbol of the start
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    start_mark: Vec<String>,
    /// The symbol of a goal
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    goal_mark: Vec<String>,
    /// How the file's floors or teleporters are joined
    #[arg(long, value_name = "RULE", value_parser = one_of(LinkRule::ALL, |rule| PossibleValue::new(rule.name()).help(rule.summary())))]
    links: Option<LinkRule>,
    /// The symbols of stairs, elevators or portals
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    link_mark: Vec<String>,
    /// The digits 1 to 9 are costs
    #[arg(long)]
    costs: bool,
}

pub(super) fn seconds(seconds: f64) -> anyhow::Result<Duration> {
    anyhow::ensure!(
        (0.01..=3600.0).contains(&seconds),
        "the timeout must be from 0.01 to 3600 seconds"
    );
    Ok(Duration::from_secs_f64(seconds))
}

/// Reads a maze, and tells the user how it was read.
pub(super) fn read(path: &Path, options: &ReadOptions) -> anyhow::Result<Reading> {
    let reading = input::read_maze(path, options)?;
    describe(path, &reading);
    Ok(reading)
}

pub(super) fn describe(path: &Path, reading: &Reading) {
    console::say(&format!("{}: {reading}", files::shown(path)));
    for note in &reading.notes {
        console::note(note);
    }
    for doubt in &reading.doubts {
        console::say(&format!("warning: {doubt}"));
    }
}

impl ReadArgs {
    pub fn options(&self, limit: Limit) -> ReadOptions {
        let given = |values: &[String]| {
            let filled = values.iter().filter(|value| !value.is_empty());
            filled.cloned().collect()
        };
        ReadOptions {
            from: self.from,
            start: self.start,
            goals: self.goal.clone(),
            wall: given(&self.wall),
            open: given(&self.open),
            start_mark: given(&self.start_mark),
            goal_mark: given(&self.goal_mark),
            link_mark: given(&self.link_mark),
            links: self.links,
            costs: self.costs,
            limit,
        }
    }

    pub fn read(&self, path: &Path, limit: Limit) -> anyhow::Result<Reading> {
        read(path, &self.options(limit))
    }

    /// Moves the ends of a generated maze, if asked to.
    pub fn place_ends(&self, maze: &mut Maze) -> anyhow::Result<()> {
        let checked = |end: &str, cell| {
            maze.open_cell(cell)
                .map_err(|error| anyhow::anyhow!("the {end} cannot be there: {error}"))
        };
        let start = checked("start", self.start.unwrap_or(maze.start()))?;
        let goals = self.goal.iter().map(|&goal| checked("goal", goal));
        let mut goals = goals.collect::<Result<Vec<_>, _>>()?;
        if goals.is_empty() {
            goals = maze.goal_ids().to_vec();
        }
        maze.place_ends(start, goals);
        Ok(())
    }

    pub fn moves_ends(&self) -> bool {
        self.start.is_some() || !self.goal.is_empty()
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = "Searching")]
pub(super) struct SettingsArgs {
    /// The order in which neighbours are tried [default: NSEW]
    #[arg(long, value_name = "NSEW")]
    pub order: Option<Order>,
    /// Mark a cell as it goes in, or as it comes out [default: push for stack, pop for queue]
    #[arg(long, value_name = "WHEN", value_parser = mark())]
    pub mark: Option<Mark>,
    /// With --mark pop, discard a cell that comes out twice, or examine it again [default: skip]
    #[arg(long, value_name = "WHAT", value_parser = one_of(Duplicates::ALL, Duplicates::name))]
    pub duplicates: Option<Duplicates>,
    /// Allow diagonal moves, which cost the square root of 2 and cut no corner
    #[arg(long)]
    pub diagonal: bool,
}

impl SettingsArgs {
    /// The settings in `base`, changed by the flags that were given.
    pub fn over(self, base: Settings) -> Settings {
        Settings {
            order: self.order.unwrap_or(base.order),
            mark: self.mark.or(base.mark),
            duplicates: self.duplicates.unwrap_or(base.duplicates),
            diagonal: self.diagonal || base.diagonal,
        }
    }

    /// The settings, if every one of `solvers` can honour them.
    pub fn for_solvers(self, solvers: &[Solver]) -> anyhow::Result<Settings> {
        let settings = self.over(Settings::default());
        for solver in solvers.iter() {
            solver
                .accepts(settings)
                .map_err(|error| anyhow::anyhow!("the solver {error}; leave out --diagonal"))?;
        }
        Ok(settings)
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = "Judging")]
pub(super) struct RulesArgs {
    /// What the answer is [default: whatever it seems to be]
    #[arg(long, value_name = "KIND", value_parser = one_of(Expect::ALL, |kind| PossibleValue::new(kind.name()).help(kind.words())))]
    expect: Option<Expect>,
    /// The same as --expect visits
    #[arg(long, conflicts_with = "expect")]
    visits: bool,
    /// Accept only this solver. --order, --mark and --duplicates pin the rest
    #[arg(long, value_name = "NAME", value_parser = solver_among(&Convention::SOLVERS))]
    solver: Option<Solver>,
    /// The task's rule for portals and stairs [default: whichever the answer follows]
    #[arg(long, value_name = "RULE", value_parser = one_of(LinkMoves::ALL, |rule| PossibleValue::new(rule.name()).help(rule.words())))]
    link_moves: Option<LinkMoves>,
    #[command(flatten)]
    settings: SettingsArgs,
}

impl RulesArgs {
    pub fn check(self, grid: Grid) -> Result<(), MazeError> {
        self.settings.over(Settings::default()).check(grid)
    }

    pub fn rules(self) -> Rules {
        Rules {
            expect: self.expect.or(self.visits.then_some(Expect::Visits)),
            medium: None,
            solver: self.solver,
            order: self.settings.order,
            mark: self.settings.mark,
            duplicates: self.settings.duplicates,
            diagonal: self.settings.diagonal,
            link_moves: self.link_moves,
        }
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct PictureArgs {
    /// The colours of a PNG or SVG [default: light]
    #[arg(long, value_name = "NAME")]
    theme: Option<Theme>,
    /// Colour a picture's cells by their distance from the start
    #[arg(long)]
    heat: bool,
}

impl PictureArgs {
    pub fn style(self) -> StillStyle {
        StillStyle {
            theme: self.theme.unwrap_or(Theme::Light),
            shading: if self.heat {
                Shading::Heat
            } else {
                Shading::Visits
            },
        }
    }
}
