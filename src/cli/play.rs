//! `mazescope` with no command: the game, or `solve` where no window can open.

use std::{path::PathBuf, sync::Arc};

use super::{
    Exit,
    args::{self, MazeArgs, ReadArgs, SettingsArgs},
    console,
    solve::{OutputArgs, Task, solvers_or_default},
};
use crate::{
    Recipe, Settings, Size,
    algorithms::solve::Solver,
    content::{
        lesson,
        level::{self, Pack},
        link::{self, Activity, Site, Subject, Topic, View, is_link},
        script::Script,
    },
    format::input,
    maze::Limit,
    support::{files, words::counted, work},
};

#[cfg(not(feature = "gui"))]
const NO_GAME: &str = "this build has no game";

#[derive(clap::Args)]
pub(super) struct Args {
    /// A maze or a link to open, or - for standard input
    file: Option<PathBuf>,
    /// Solve with this at once; repeat it for several [default for a file: stack, then queue]
    #[arg(long, value_name = "NAME", value_parser = args::solver_among(Solver::ALL))]
    solver: Vec<Solver>,
    /// Open what a program printed for the maze, beside the reference
    #[arg(long, value_name = "FILE", requires = "file")]
    answer: Option<PathBuf>,
    /// Play a script in the window, with a key between scenes: a file, or demo, generators or mud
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
    /// A file of that name is a file all the same.
    fn link(&self) -> Option<&str> {
        let file = self.file.as_deref().filter(|file| !file.exists())?;
        file.to_str().filter(|text| is_link(text))
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    if let Some(link) = args.link() {
        return open_link(link, &args);
    }
    args.maze.refuse_beside(args.file.as_deref())?;
    // Not a rule of clap's, because zsh's completions are made without the file.
    anyhow::ensure!(
        args.file.is_none() || args.level.is_none() && args.levels.is_none(),
        "a level has its own maze; a file of levels goes after --levels"
    );
    let solvers = solvers_or_default(&args.solver);
    let settings = args.settings.for_solvers(&solvers)?;
    let is_lesson = args.file.is_none() && !args.maze.is_given();
    let recipe_options = args.maze.recipe_options()?;
    let usual = if is_lesson {
        lesson::recipe_from(Recipe::fresh_seed())
    } else {
        Recipe::new(Size::DEFAULT, Recipe::fresh_seed())
    };
    let blueprint = recipe_options.over(&usual.into());
    blueprint.check_for_game().map_err(anyhow::Error::msg)?;
    anyhow::ensure!(
        args.file.is_some() || !args.read.moves_ends(),
        "--start and --goal need a file; in the game, move the ends with Edit"
    );
    let reading = args
        .file
        .as_deref()
        .map(|file| args.read.read(file, Limit::GAME))
        .transpose()?;

    let file_grid = reading.as_ref().map(|reading| reading.maze.grid());
    settings.check(file_grid.unwrap_or(blueprint.recipe.grid))?;

    let mut script = args.script.as_deref().map(Script::open).transpose()?;
    if let Some(script) = &mut script {
        if let Some(reading) = &reading {
            script.use_maze(&reading.maze.clone().into());
        }
        script.adjust(
            |scripted| recipe_options.over(scripted),
            |settings| args.settings.over(settings),
        )?;
    }

    let own_levels = args
        .levels
        .as_deref()
        .map(Pack::open)
        .transpose()?
        .map(Arc::new);
    let level = args
        .level
        .map(|number| level::numbered(number, own_levels.as_ref()))
        .transpose()
        .map_err(anyhow::Error::msg)?;
    if let Some((path, pack)) = args.levels.as_deref().zip(own_levels.as_ref()) {
        let levels = counted(pack.levels.len(), "level");
        console::say(&format!("{}: {levels} and no faults", files::shown(path)));
    }
    let wants_levels = own_levels.is_some() || level.is_some();

    #[cfg(feature = "gui")]
    let why = {
        use crate::game::{Answer, Launch, OpenedFile};
        let read = |path: &PathBuf| {
            let name = files::shown(path);
            input::read(path).map(|bytes| Answer { name, bytes })
        };
        let answer = args.answer.as_ref().map(read).transpose()?;
        let options = args.read.options(Limit::GAME);
        let file = args.file.clone().zip(reading.as_ref());
        let file = file.map(|(path, reading)| OpenedFile {
            path,
            reading: reading.clone(),
            options,
        });
        let solvers = if file.is_some() {
            solvers.clone()
        } else {
            args.solver.clone()
        };
        match crate::game::play(Launch {
            blueprint: blueprint.clone(),
            file,
            solvers,
            settings,
            answer,
            script,
            own_levels,
            level,
            view: None,
            site: args.site.clone().unwrap_or_default(),
            is_lesson,
        }) {
            Ok(closing) => return report(closing),
            Err(why) => why,
        }
    };
    #[cfg(not(feature = "gui"))]
    let why = NO_GAME.to_owned();

    anyhow::ensure!(
        args.answer.is_none(),
        "no window can open ({why}); `mazescope check` judges an answer here"
    );
    anyhow::ensure!(
        args.script.is_none(),
        "no window can open ({why}); `mazescope record` films a script without one"
    );
    anyhow::ensure!(
        !wants_levels,
        "no window can open ({why}), and a level needs one"
    );
    let (maze, form, title) = match reading.zip(args.file) {
        Some((reading, file)) => (reading.maze, Some(reading.form), files::shown(&file)),
        None => (args::generated(&blueprint)?, None, blueprint.to_string()),
    };
    let task = Task {
        maze: &maze,
        form,
        doubts: Vec::new(),
        title,
        solvers,
        settings,
    };
    solve_here(&why, task)
}

fn solve_here(why: &str, task: Task<'_>) -> anyhow::Result<Exit> {
    console::say(&format!(
        "No window can open ({why}), so the maze is solved here."
    ));
    task.perform(&OutputArgs::default())
}

fn open_link(link: &str, args: &Args) -> anyhow::Result<Exit> {
    let files = [&args.answer, &args.script, &args.levels];
    anyhow::ensure!(
        files.iter().all(|file| file.is_none())
            && args.solver.is_empty()
            && args.level.is_none()
            && !args.maze.is_given()
            && args.settings.over(Settings::default()) == Settings::default()
            && args.read.options(Limit::GAME).flags().is_empty(),
        "a link says all that there is to show, so only --site goes with one"
    );
    let mut view = work::finish(link::read(link))?;
    view.display.is_embedded = false;

    #[cfg(feature = "gui")]
    let why = match crate::game::play(crate::game::Launch {
        blueprint: lesson::recipe_from(Recipe::fresh_seed()).into(),
        file: None,
        solvers: Vec::new(),
        settings: Settings::default(),
        answer: None,
        script: None,
        own_levels: None,
        level: None,
        view: Some(view.clone()),
        site: (args.site.clone()).unwrap_or_else(|| link.parse().unwrap_or_default()),
        is_lesson: true,
    }) {
        Ok(closing) => return report(closing),
        Err(why) => why,
    };
    #[cfg(not(feature = "gui"))]
    let why = NO_GAME.to_owned();

    solve_view_here(&why, view)
}

fn solve_view_here(why: &str, view: View) -> anyhow::Result<Exit> {
    let study = match view.topic {
        Topic::Study(study) if !matches!(study.activity, Activity::Check(Some(_))) => study,
        _ => anyhow::bail!("no window can open ({why}), and this link needs one"),
    };
    let (maze, title) = match study.subject {
        Subject::Blueprint(it) => (Arc::new(args::generated(&it)?), it.to_string()),
        Subject::Given(given) => (given.maze, given.name),
    };
    let task = Task {
        maze: &maze,
        form: None,
        doubts: Vec::new(),
        title,
        solvers: solvers_or_default(study.activity.solvers()),
        settings: study.settings,
    };
    solve_here(why, task)
}

#[cfg(feature = "gui")]
fn report(closing: crate::game::Closing) -> anyhow::Result<Exit> {
    if closing.has_unsaved_edits {
        console::say("Your unsaved edits will be offered at the next launch.");
    }
    match closing.failure {
        Some(why) => anyhow::bail!("The window has closed, because {why}"),
        None if closing.has_unsaved_edits => Ok(Exit::Interrupted),
        None => Ok(Exit::Done),
    }
}
