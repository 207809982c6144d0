//! `mazescope worksheet`

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::{
    Exit,
    args::{self, MazeArgs, ReadArgs},
    console,
};
use crate::{
    algorithms::{
        generate::{Blueprint, Recipe},
        solve::{Mark, Settings},
    },
    content::worksheet::{
        self, Booklet, Difficulty, Edition, Exercise, Id, Paper, Task, TaskSource,
    },
    maze::{Limit, Order},
    support::{files, output, words::counted},
};

/// Print mazes for a class as one PDF, and their keys as another
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope worksheet class.pdf --count 30 --key keys.pdf
  mazescope worksheet class.pdf --count 30 --key keys.pdf --exercise queue --difficulty easy
  mazescope worksheet party.pdf --grid hex --mask-text ADA --title \"Happy birthday\"
  mazescope worksheet again.pdf --key key.pdf --id W1.queue.5x5.48213.kruskal.L30")]
pub(super) struct Args {
    /// The PDF for the students
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Set this maze instead of generated ones
    file: Option<PathBuf>,
    /// How many sheets to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=500))]
    count: u16,
    /// Also write the keys to this PDF
    #[arg(long, value_name = "KEY")]
    key: Option<PathBuf>,
    /// What the students do
    #[arg(long, value_name = "NAME", default_value = "solve")]
    exercise: Exercise,
    /// It picks the size, and the length among mazes of that size
    #[arg(long, value_name = "LEVEL", default_value = "medium")]
    difficulty: Difficulty,
    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// The heading of each sheet [default: the exercise's]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Make the sheet with this ID again; repeat it for several
    #[arg(long, value_name = "ID", conflicts_with_all = [
        "file", "count", "exercise", "difficulty", "order", "mark",
        "size", "seed", "generator", "loops", "mud", "grid", "ends", "floors", "weave", "portals",
    ])]
    id: Vec<Id>,
    /// The order in which a square's neighbours are tried [default: NSEW]
    #[arg(long, value_name = "NSEW")]
    order: Option<Order>,
    /// Mark a cell as it goes in, or as it comes out [default: push for stack, pop for queue]
    #[arg(long, value_name = "WHEN", value_parser = args::mark())]
    mark: Option<Mark>,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    read: ReadArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    args.maze.refuse_beside(args.file.as_deref())?;
    ensure!(
        args.file.is_some() || args.read.options(Limit::GAME).flags().is_empty(),
        "the options for reading a maze need a file"
    );
    ensure!(
        args.exercise.asks_for_order() || args.settings() == Settings::default(),
        "--order and --mark need --exercise stack or --exercise queue"
    );
    check_output(&args.output)?;
    let mut outputs = vec![(args.output.as_path(), Edition::ForStudents)];
    if let Some(key) = &args.key {
        check_output(key)?;
        ensure!(
            !output::is_same_place(key, &args.output),
            "the sheets and the keys need a file each"
        );
        outputs.push((key, Edition::Key));
    }

    let tasks = match &args.file {
        Some(file) => args.tasks_of_file(file)?,
        None if args.id.is_empty() => args.generated_tasks()?,
        None => args.tasks_of_ids()?,
    };
    let booklet = Booklet {
        tasks: &tasks,
        title: args.title.as_deref(),
        paper: args.paper,
    };
    let mut pdfs = Vec::new();
    for &(path, edition) in &outputs {
        let pdf = booklet.print(edition);
        let pdf = pdf.map_err(|error| output::cannot_write(path, &error))?;
        pdfs.push((path, pdf));
    }
    let pdfs: Vec<(&Path, &[u8])> = pdfs.iter().map(|(path, pdf)| (*path, &pdf[..])).collect();
    output::write_together(&pdfs)?;
    for (path, edition) in outputs {
        let summary = summary(&tasks, edition);
        console::say(&format!("Wrote {}: {summary}", files::shown(path)));
    }
    if args.key.is_none() && args.file.is_none() {
        console::note("--key FILE writes the keys too, and --id makes one later from a sheet's ID");
    }
    Ok(Exit::Done)
}

/// Fails if no PDF can go to `path`, before any work is done.
fn check_output(path: &Path) -> anyhow::Result<()> {
    let is_pdf = path
        .extension()
        .is_none_or(|it| it.eq_ignore_ascii_case("pdf"));
    ensure!(
        is_pdf,
        "worksheets are PDFs, so {} should end in .pdf",
        files::shown(path)
    );
    ensure!(
        !(files::is_standard_stream(path) && console::is_terminal()),
        "a PDF cannot be shown on a terminal; name a file to write"
    );
    output::check_writable(path)
}

/// What a PDF holds, such as "30 sheets of 92 to 98 moves".
fn summary(tasks: &[Task], edition: Edition) -> String {
    if edition == Edition::Key {
        return counted(tasks.len(), "key");
    }
    let sheets = counted(tasks.len(), "sheet");
    let shortest = tasks.iter().map(Task::length).min().unwrap_or(0);
    match tasks.iter().max_by_key(|task| task.length()) {
        Some(longest) if tasks.iter().all(|task| task.unit() == longest.unit()) => {
            let most = counted(longest.length(), longest.unit());
            if shortest < longest.length() {
                format!("{sheets} of {shortest} to {most}")
            } else {
                format!("{sheets} of {most}")
            }
        }
        _ => sheets,
    }
}

impl Args {
    fn settings(&self) -> Settings {
        Settings {
            order: self.order.unwrap_or_default(),
            mark: self.mark,
            ..Settings::default()
        }
    }

    fn check(&self, blueprint: &Blueprint, exercise: Exercise) -> anyhow::Result<()> {
        blueprint.check().map_err(anyhow::Error::msg)?;
        let fits = self.paper.check(blueprint.lattice(), exercise);
        fits.map_err(anyhow::Error::msg)
    }

    fn tasks_of_file(&self, file: &Path) -> anyhow::Result<Vec<Task>> {
        let maze = self.read.read(file, Limit::GAME)?.maze;
        let fits = self.paper.check(maze.lattice(), self.exercise);
        fits.map_err(anyhow::Error::msg)?;
        let name = files::shown(file.file_name().map_or(file, Path::new));
        let task = Task::new(self.exercise, TaskSource::File(name), maze, self.settings())?;
        Ok(vec![task; self.count.into()])
    }

    fn generated_tasks(&self) -> anyhow::Result<Vec<Task>> {
        let grid = self.maze.grid.unwrap_or_default();
        let usual = self.exercise.usual_maze(
            self.difficulty,
            grid,
            self.maze.floors.unwrap_or(1),
            Recipe::fresh_seed(),
        );
        let blueprint = self.maze.recipe_options()?.over(&usual);
        self.check(&blueprint, self.exercise)?;
        args::note_cut(&blueprint);
        let count = usize::from(self.count);
        let settings = self.settings();
        let tasks = worksheet::choose(self.exercise, self.difficulty, &blueprint, settings, count)?;
        if tasks.len() < count {
            let found = counted(tasks.len(), "different maze");
            console::note(&format!(
                "found only {found} of this size and difficulty, so sheets repeat"
            ));
        }
        Ok(tasks.into_iter().cycle().take(count).collect())
    }

    fn tasks_of_ids(&self) -> anyhow::Result<Vec<Task>> {
        let mask = self.maze.recipe_options()?.mask;
        let task = |id: &Id| {
            match (id.has_mask, &mask) {
                (true, None) => {
                    bail!("{id} was made with a mask; give the same --mask or --mask-text again")
                }
                (false, Some(_)) => bail!("{id} was made without a mask"),
                _ => {}
            }
            let blueprint = Blueprint {
                recipe: id.recipe,
                mask: mask.clone(),
            };
            self.check(&blueprint, id.exercise)?;
            Ok(Task::generated(id.exercise, blueprint, id.settings)?)
        };
        self.id.iter().map(task).collect()
    }
}
