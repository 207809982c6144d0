//! `mazescope assignment`

use std::path::{Component, Path, PathBuf};

use super::{
    Exit,
    args::{ReadArgs, RulesArgs, describe},
    console,
    test::{ASSIGNMENT_VERSION, Assignment, Marked},
};
use crate::{
    format::input,
    marking::{
        check::{Expect, Grade},
        class::Submission,
    },
    maze::{Limit, Size},
    support::{files, output},
};

/// Make an assignment file from a sample maze and a model solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazescope assignment maze.txt model.cpp --title 'Homework 5' --require README.TXT
  mazescope assignment maze.txt model.py --solver queue      the path must be a shortest one
  mazescope assignment maze.txt Maze.java --driver Main.java

The model is marked as a student's work would be, and must pass.")]
pub(super) struct Args {
    /// A maze file that the model solution accepts
    #[arg(value_name = "SAMPLE")]
    sample: PathBuf,
    /// The model solution: its sources, or a folder or zip of them
    #[arg(value_name = "MODEL", required = true)]
    model: Vec<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "FILE", default_value = "assignment.toml")]
    output: PathBuf,
    /// Its name, as in your gradebook
    #[arg(long, value_name = "TEXT", default_value = "Maze assignment")]
    title: String,
    /// The full score
    #[arg(long, value_name = "N", default_value_t = 100.0)]
    points: f64,
    /// A file that each student must hand in; repeat it for several
    #[arg(long, value_name = "NAME")]
    require: Vec<String>,
    /// Use only mazes of this size; repeat it for several [default: any that the model solves]
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Vec<Size>,
    /// Use only mazes that have a path, for a task that promises one
    #[arg(long)]
    solvable_only: bool,
    /// Your own main program, which calls the student's code; repeat it for several files
    #[arg(long, value_name = "FILE")]
    driver: Vec<PathBuf>,
    /// Call this function with the grid and its ends
    #[arg(long, value_name = "NAME", conflicts_with = "driver")]
    function: Option<String>,
    /// The name that the programs open, if that is not written in their sources
    #[arg(long, value_name = "NAME")]
    file_name: Option<String>,
    /// What to type at their prompts: {} is the maze's path, {maze} its text and \n is Enter
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    read: ReadArgs,
}

/// The keys that the file may have, in order, each with the comment above it.
const KEYS: [(&str, &str); 21] = [
    ("version", ""),
    ("title", ""),
    ("points", ""),
    ("sample", "The test mazes are written like this one."),
    ("read", ""),
    ("sizes", "Only mazes of these sizes count."),
    ("solvable-only", "The task promises that there is a path."),
    ("expect", "What a program must print."),
    (
        "searches",
        "Each of these must have a heading in the output.",
    ),
    ("solver", "Only this search is accepted."),
    ("order", ""),
    ("mark", ""),
    ("duplicates", ""),
    ("diagonal", ""),
    ("link-moves", "The rule for portals and stairs."),
    ("driver", "These files are put beside each student's."),
    ("function", "This is called with the grid and its ends."),
    ("file-name", ""),
    ("input", ""),
    ("required", "Each student must hand these in."),
    ("penalty", "The points that each missing file costs."),
];

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let name = files::shown(&args.output);
    anyhow::ensure!(
        !args.output.is_file(),
        "{name} exists already; remove it, or name another file with -o"
    );
    output::check_writable(&args.output)?;
    let folder = files::folder_of(&args.output);
    let reading = input::read_maze(&args.sample, &args.read.options(Limit::CommandLine))?;
    describe(&args.sample, &reading);
    let model = Submission::of_files(&args.model)?;
    let mark_model = |settings: &toml::Table| -> anyhow::Result<Marked> {
        let assignment = Assignment::read(text_of(settings).as_bytes(), folder)?;
        Ok(assignment.mark(&model))
    };

    let mut settings = args.settings(folder)?;
    let mut marked = mark_model(&settings)?;
    let takes_any_size = marked.grade() == Grade::Pass && !marked.assumes_size();
    if args.size.is_empty() && !takes_any_size && marked.kind().is_some() {
        console::say("Trying the model solution again, at the sample's size only");
        let mut sized = settings.clone();
        set(&mut sized, "sizes", vec![reading.maze.size().to_string()]);
        let again = mark_model(&sized)?;
        if again.grade() == Grade::Pass {
            settings = sized;
            marked = again;
        }
    }
    if marked.grade() != Grade::Pass {
        console::say(&format!(
            "The model solution does not pass, so {name} was not written.\n"
        ));
        console::print(|out| writeln!(out, "{}", marked.account()))?;
        return Ok(Exit::Failed);
    }
    if let Some(kind) = marked.kind() {
        set(&mut settings, "expect", kind.name());
    }
    if marked
        .kind()
        .is_some_and(|kind| kind.is_trace() || kind == Expect::Path)
    {
        console::say("Seeing whether the model solution shows both a stack's search and a queue's");
        let mut with_both = settings.clone();
        set(&mut with_both, "searches", vec!["stack", "queue"]);
        if mark_model(&with_both)?.grade() == Grade::Pass {
            settings = with_both;
        }
    }
    if !args.require.is_empty() {
        set(&mut settings, "required", args.require.clone());
        set(&mut settings, "penalty", 0);
    }

    output::write(&args.output, |out| {
        out.write_all(text_of(&settings).as_bytes())
    })?;
    console::say(&format!("The model solution: {}", marked.account()));
    console::say(&format!(
        "\nWrote {name}. To mark a class:\n    mazescope test {name} DOWNLOAD.zip --feedback feedback"
    ));
    Ok(Exit::Done)
}

impl Args {
    /// What the flags say, for a file in `folder`.
    fn settings(&self, folder: &Path) -> anyhow::Result<toml::Table> {
        let mut settings = toml::Table::new();
        set(&mut settings, "version", ASSIGNMENT_VERSION);
        set(&mut settings, "points", self.points);
        let rules = self.rules.rules();
        let read_flags = self.read.options(Limit::CommandLine).flags();
        let texts = [
            ("title", Some(self.title.clone())),
            ("sample", Some(path_from(folder, &self.sample)?)),
            (
                "read",
                (!read_flags.is_empty()).then(|| read_flags.join(" ")),
            ),
            ("expect", rules.expect.map(|it| it.name().to_owned())),
            ("solver", rules.solver.map(|it| it.name().to_owned())),
            ("order", rules.order.map(|it| it.to_string())),
            ("mark", rules.mark.map(|it| it.name().to_owned())),
            (
                "duplicates",
                rules.duplicates.map(|it| it.name().to_owned()),
            ),
            (
                "link-moves",
                rules.link_moves.map(|it| it.name().to_owned()),
            ),
            ("function", self.function.clone()),
            ("file-name", self.file_name.clone()),
            ("input", self.input.clone()),
        ];
        for (key, text) in texts {
            if let Some(text) = text {
                set(&mut settings, key, text);
            }
        }
        if rules.diagonal {
            set(&mut settings, "diagonal", true);
        }
        if self.solvable_only {
            set(&mut settings, "solvable-only", true);
        }
        if !self.size.is_empty() {
            set(
                &mut settings,
                "sizes",
                Vec::from_iter(self.size.iter().map(Size::to_string)),
            );
        }
        if !self.driver.is_empty() {
            let paths = self.driver.iter().map(|file| path_from(folder, file));
            set(
                &mut settings,
                "driver",
                paths.collect::<anyhow::Result<Vec<_>>>()?,
            );
        }
        Ok(settings)
    }
}

fn set(settings: &mut toml::Table, key: &str, value: impl Into<toml::Value>) {
    settings.insert(key.to_owned(), value.into());
}

fn text_of(settings: &toml::Table) -> String {
    let mut text = String::new();
    for (key, comment) in KEYS {
        let Some(value) = settings.get(key) else {
            continue;
        };
        if !comment.is_empty() {
            text += &format!("\n# {comment}\n");
        }
        text += &match value.as_float() {
            // This writes 100, where TOML's own way is 100.0.
            Some(number) if number.is_finite() => format!("{key} = {number}\n"),
            _ => format!("{key} = {value}\n"),
        };
    }
    text
}

/// The way from a folder to a file, so that the two can be moved together.
fn path_from(folder: &Path, file: &Path) -> anyhow::Result<String> {
    input::read(file)?;
    let folder = folder.canonicalize()?;
    let file = file.canonicalize()?;
    let mut path = PathBuf::new();
    for above in folder.ancestors() {
        if let Ok(rest) = file.strip_prefix(above) {
            let steps = path.iter().chain(rest).map(|it| it.to_string_lossy());
            return Ok(Vec::from_iter(steps).join("/"));
        }
        path.push(Component::ParentDir);
    }
    Ok(file.to_string_lossy().into_owned())
}
