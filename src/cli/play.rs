//! `mazescope` with no command: the game, or `solve` where no window can open.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Exit,
    args::{self, MazeArgs, ReadArgs, SettingsArgs},
    console,
    solve::{OutputArgs, SolveTask, solvers_or_default},
    traces, watch, window,
};
use crate::{
    Recipe, Settings,
    algorithms::solve::Solver,
    content::{
        lesson,
        level::{self, Pack},
        link::{self, Link, LinkTarget, Site, is_link},
        script::Script,
        view::{Activity, MazeSource, View},
    },
    format::{Form, input},
    marking::{
        check::{Answer, Rules},
        watch::{WatchRequest, is_source},
    },
    maze::Limit,
    support::{files, words::counted, work},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A maze, a link, a .trace or your own program to open, or - for standard input
    file: Option<PathBuf>,
    /// The program's other sources
    #[arg(value_name = "SOURCE")]
    more_files: Vec<PathBuf>,
    /// The maze for your program, or for a file of event lines
    #[arg(long = "maze", value_name = "FILE")]
    maze_file: Option<PathBuf>,
    /// Solve with this at once; repeat it for several [default for a file: stack, then queue]
    #[arg(long, value_name = "NAME", value_parser = args::solver_among(Solver::ALL))]
    solver: Vec<Solver>,
    /// Open what a program printed for the maze, beside the reference
    #[arg(long, value_name = "FILE", requires = "file")]
    answer: Option<PathBuf>,
    /// Play a script in the window, with a key between scenes: a file, or demo, generators, mud or links
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solver", "answer"])]
    script: Option<PathBuf>,
    /// Open this level: one of the game's own, or of the file that --levels names
    #[arg(long, value_name = "N", conflicts_with_all = ["solver", "script"])]
    level: Option<usize>,
    /// Open a file of levels
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solver", "script"])]
    levels: Option<PathBuf>,
    /// Make shared links lead to the game hosted at this address
    #[arg(long, value_name = "URL")]
    site: Option<Site>,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    /// The link that was given in place of a file, unless a file has that very name.
    fn link(&self) -> Option<&str> {
        let file = self.file.as_deref().filter(|file| !file.exists())?;
        file.to_str().filter(|text| is_link(text))
    }

    /// Whether a flag is given that chooses a maze to make, or something else to open.
    fn asks_for_other_things(&self) -> bool {
        let files = [&self.answer, &self.script, &self.levels];
        files.iter().any(|file| file.is_some()) || self.level.is_some() || self.maze.is_given()
    }

    fn asks_for_solvers(&self) -> bool {
        !self.solver.is_empty() || self.settings.over(Settings::default()) != Settings::default()
    }

    /// What `--levels` and `--level` ask for, if either is given.
    fn levels(&self) -> anyhow::Result<Option<LinkTarget>> {
        if self.levels.is_none() && self.level.is_none() {
            return Ok(None);
        }
        let own = self.levels.as_deref().map(Pack::open).transpose()?;
        let own = own.map(Arc::new);
        let numbered = |number| level::numbered(number, own.as_ref());
        let level = self
            .level
            .map(numbered)
            .transpose()
            .map_err(anyhow::Error::msg)?;
        if let (Some(path), Some(pack)) = (&self.levels, &own) {
            let levels = counted(pack.levels.len(), "level");
            console::say(&format!("{}: {levels} and no faults", files::shown(path)));
        }
        Ok(Some(LinkTarget::Levels { own, level }))
    }

    fn answer(&self) -> anyhow::Result<Option<Answer>> {
        let Some(path) = &self.answer else {
            return Ok(None);
        };
        Ok(Some(Answer {
            name: files::shown(path),
            bytes: Arc::new(input::read(path)?),
            rules: Rules::default(),
        }))
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    if let Some(link) = args.link() {
        return open_link(link, &args);
    }
    let files = Vec::from_iter(args.file.iter().chain(&args.more_files).cloned());
    match &files[..] {
        [first, sources @ ..] if !is_source(first) && traces::holds_trace(first) => {
            return open_trace(first, sources, &args);
        }
        files if files.iter().any(|file| is_source(file)) => return open_program(files, &args),
        [_, other, ..] => anyhow::bail!(
            "one maze opens at a time, and {} is not a program's source",
            files::shown(other)
        ),
        _ => anyhow::ensure!(
            args.maze_file.is_none(),
            "--maze goes with a program or its event lines; to open a maze, give only its name"
        ),
    }
    args.maze.refuse_beside(args.file.as_deref())?;
    // clap cannot check this, because zsh's completions are made without the file argument.
    anyhow::ensure!(
        args.file.is_none() || args.level.is_none() && args.levels.is_none(),
        "a level has its own maze; a file of levels goes after --levels"
    );
    let solvers = solvers_or_default(&args.solver);
    let settings = args.settings.for_solvers(&solvers)?;
    let is_lesson = args.file.is_none() && !args.maze.is_given();
    let recipe_options = args.maze.recipe_options()?;
    let blueprint = if is_lesson {
        recipe_options.over(&lesson::recipe_from(Recipe::fresh_seed()).into())
    } else {
        recipe_options.over_usual()
    };
    blueprint.check_for_game().map_err(anyhow::Error::msg)?;
    anyhow::ensure!(
        args.file.is_some() || !args.read.moves_ends(),
        "--start and --goal need a file; in the game, move the ends with Edit"
    );
    let read = |file| args.read.read(file, Limit::GAME);
    let reading = args.file.as_deref().map(read).transpose()?;

    let maze = match args.file.as_deref().zip(reading.as_ref()) {
        Some((path, reading)) => MazeSource::given(&files::shown(path), reading.maze.clone()),
        None => MazeSource::Generated(blueprint),
    };
    let activity = if args.file.is_none() && args.solver.is_empty() {
        Activity::Generate
    } else {
        Activity::Solve(solvers)
    };
    let view = View::new(maze, activity, settings);
    view.check().map_err(anyhow::Error::msg)?;

    let mut script = args.script.as_deref().map(Script::open).transpose()?;
    if let Some(script) = &mut script {
        if let MazeSource::Given(given) = &view.maze {
            script.use_maze(&given.maze);
        }
        script.adjust(
            |scripted| recipe_options.over(scripted),
            |settings| args.settings.over(settings),
        )?;
    }
    let levels = args.levels()?;
    let form = reading.as_ref().map(|reading| reading.form);

    #[cfg(feature = "gui")]
    let why = {
        use crate::game::{Launch, OpenedFile};
        let options = args.read.options(Limit::GAME);
        let file = args.file.clone().zip(reading);
        let launch = Launch {
            view: view.clone(),
            file: file.map(|(path, reading)| OpenedFile {
                path,
                reading,
                options,
            }),
            link: levels.clone().map(Link::to),
            script,
            answer: args.answer()?,
            program: None,
            site: args.site.clone().unwrap_or_default(),
            is_lesson,
        };
        match window::open(launch) {
            Ok(exit) => return exit,
            Err(why) => why,
        }
    };
    #[cfg(not(feature = "gui"))]
    let why = window::NO_GAME.to_owned();

    anyhow::ensure!(
        args.answer.is_none(),
        "no window can open ({why}); `mazescope check` judges an answer here"
    );
    anyhow::ensure!(
        args.script.is_none(),
        "no window can open ({why}); `mazescope record` films a script without one"
    );
    anyhow::ensure!(
        args.level.is_none(),
        "no window can open ({why}), and a level needs one"
    );
    if levels.is_some() {
        console::say(&format!(
            "No window can open ({why}), so the levels were only checked."
        ));
        return Ok(Exit::Done);
    }
    solve_here(&why, view, form)
}

/// Solves a view's maze in the terminal. `form` is that of its file, if it has one.
fn solve_here(why: &str, view: View, form: Option<Form>) -> anyhow::Result<Exit> {
    let (maze, title) = match view.maze {
        MazeSource::Generated(it) => (Arc::new(args::generated(&it)?), it.to_string()),
        MazeSource::Given(given) => (given.maze, given.name),
    };
    console::say(&format!(
        "No window can open ({why}), so the maze is solved here."
    ));
    let task = SolveTask {
        maze: &maze,
        form,
        doubts: Vec::new(),
        title,
        solvers: solvers_or_default(view.activity.solvers()),
        settings: view.settings,
        output: &OutputArgs::default(),
    };
    task.perform()
}

fn open_link(address: &str, args: &Args) -> anyhow::Result<Exit> {
    anyhow::ensure!(
        !args.asks_for_other_things()
            && !args.asks_for_solvers()
            && args.more_files.is_empty()
            && args.maze_file.is_none()
            && args.read.options(Limit::GAME).flags().is_empty(),
        "a link says all that there is to show, so only --site goes with one"
    );
    let mut link = work::finish(link::read(address))?;
    link.appearance.is_embedded = false;
    let site = (args.site.clone()).unwrap_or_else(|| address.parse().unwrap_or_default());
    show_link(link, site)
}

/// Shows a link in the window, or else as much of it as a terminal can.
fn show_link(link: Link, site: Site) -> anyhow::Result<Exit> {
    let why = match window::open_link(&link, site) {
        Ok(exit) => return exit,
        Err(why) => why,
    };
    let needs_window = || anyhow::anyhow!("no window can open ({why}), and this link needs one");
    let LinkTarget::View(view) = link.target else {
        return Err(needs_window());
    };
    match &view.activity {
        Activity::Check(Some(_)) => Err(needs_window()),
        Activity::Watch(run) => watch::sum_up_here(&why, &run.trace),
        _ => solve_here(&why, *view, None),
    }
}

/// Opens a `.trace`, or event lines and the sources that they name. A `--solver` races it.
fn open_trace(path: &Path, sources: &[PathBuf], args: &Args) -> anyhow::Result<Exit> {
    anyhow::ensure!(
        !args.asks_for_other_things(),
        "a trace is played on its own maze, so no script, level, answer or generator goes with it"
    );
    let mut run = traces::open(path, sources, args.maze_file.as_deref(), &args.read)?;
    run.rival = traces::rival_among(&args.solver)?;
    let mut view = View::watching(run);
    view.settings = args.settings.for_solvers(&args.solver)?;
    view.check().map_err(anyhow::Error::msg)?;
    show_link(Link::to(view), args.site.clone().unwrap_or_default())
}

/// Runs a program. One file among its sources may be its maze.
fn open_program(files: &[PathBuf], args: &Args) -> anyhow::Result<Exit> {
    anyhow::ensure!(
        !args.asks_for_other_things() && !args.asks_for_solvers(),
        "only its maze goes with a program; `mazescope help watch` lists the other options"
    );
    let (sources, mut mazes): (Vec<_>, Vec<_>) =
        files.iter().cloned().partition(|it| is_source(it));
    mazes.extend(args.maze_file.clone());
    if let [one, other, ..] = &mazes[..] {
        let (one, other) = (files::shown(one), files::shown(other));
        anyhow::bail!("a program runs on one maze, and neither {one} nor {other} is a source");
    }
    let mut request = WatchRequest::new(sources);
    request.maze = mazes.pop();
    request.read = args.read.options(Limit::GAME);
    watch::show(&request, args.site.clone().unwrap_or_default())
}
