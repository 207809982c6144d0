//! `mazescope` with no command: the game, or `solve` where no window can open.

use std::{path::PathBuf, sync::Arc};

use anyhow::Context;

use super::{
    Exit,
    args::{self, MazeArgs, ReadArgs, SettingsArgs},
    console,
    solve::{OutputArgs, Task, solvers_or_default},
};
use crate::{
    Recipe, Size, files,
    format::Limit,
    lesson,
    level::{self, Listing, Pack},
    script::Script,
    solve::Solver,
    words::counted,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A maze to open, or - for standard input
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
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    read: ReadArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    args.maze.refuse_beside(args.file.as_deref())?;
    // Not a rule of clap's, because zsh's completions are made without the file.
    anyhow::ensure!(
        args.file.is_none() || args.level.is_none() && args.levels.is_none(),
        "a level has its own maze; a file of levels goes after --levels"
    );
    let solvers = solvers_or_default(&args.solver);
    let settings = args.settings.for_solvers(&solvers)?;
    let is_lesson = args.file.is_none() && !args.maze.is_given();
    let wishes = args.maze.wishes()?;
    let usual = if is_lesson {
        lesson::recipe_from(Recipe::fresh_seed())
    } else {
        Recipe::new(Size::DEFAULT, Recipe::fresh_seed())
    };
    let blueprint = wishes.over(&usual.into());
    blueprint.check_for_game().map_err(anyhow::Error::msg)?;
    anyhow::ensure!(
        args.file.is_some() || !args.read.moves_ends(),
        "--start and --goal need a file; in the game, move the ends with Edit"
    );
    let reading = args
        .file
        .as_deref()
        .map(|file| args.read.read(file, Limit::Game))
        .transpose()?;

    let file_grid = reading.as_ref().map(|reading| reading.maze.grid());
    settings.check(file_grid.unwrap_or(blueprint.recipe.grid))?;

    let mut script = args.script.as_deref().map(Script::open).transpose()?;
    if let Some(script) = &mut script {
        if let Some(reading) = &reading {
            script.use_maze(&reading.maze.clone().into());
        }
        script.adjust(
            |scripted| wishes.over(scripted),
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
        .map(|number| numbered(number, own_levels.as_ref()))
        .transpose()?;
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
            files::read(path).map(|bytes| Answer { name, bytes })
        };
        let answer = args.answer.as_ref().map(read).transpose()?;
        let options = args.read.options(Limit::Game);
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
            is_lesson,
        }) {
            Ok(closing) => return report(closing),
            Err(why) => why,
        }
    };
    #[cfg(not(feature = "gui"))]
    let why = "this build has no game";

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
    console::say(&format!(
        "No window can open ({why}), so the maze is solved here."
    ));
    let (maze, form, title) = match reading.zip(args.file) {
        Some((reading, file)) => (reading.maze, Some(reading.form), files::shown(&file)),
        None => (args::generated(&blueprint)?, None, blueprint.to_string()),
    };
    Task {
        maze: &maze,
        form,
        doubts: Vec::new(),
        title,
        solvers,
        settings,
    }
    .perform(&OutputArgs::default())
}

fn numbered(number: usize, own: Option<&Arc<Pack>>) -> anyhow::Result<Listing> {
    let packs = own.map_or_else(|| level::built_in(), std::slice::from_ref);
    let last = level::listings(packs).count();
    let found = level::listings(packs).find(|listing| listing.number == number);
    found.with_context(|| format!("there is no level {number}; they go from 1 to {last}"))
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
