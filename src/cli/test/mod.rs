//! `mazescope test`

mod assignment;
mod command;
mod keep;
mod reports;
mod result;
mod setup;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Exit,
    args::{ReadArgs, RulesArgs},
    console,
    site::link_to,
};
use crate::{
    check::Grade,
    format::Limit,
    link::Site,
    maze::Size,
    trial::{Plan, Program},
};
pub(crate) use assignment::Assignment;
use reports::Layout;
use result::Tested;
use setup::{Setup, seconds};

/// Run a program on many mazes, and show the smallest one that breaks it
#[derive(clap::Args)]
#[command(
    override_usage = "mazescope test --like <SAMPLE> [OPTIONS] -- <COMMAND>...\n       \
                      mazescope test <ASSIGNMENT.toml> <SUBMISSION>... [--report <KIND>]",
    after_help = "Examples:
  mazescope test --like maze.txt -- ./solver {}                 it takes the maze's path
  mazescope test --like maze.txt -- python3 solver.py           it reads standard input
  mazescope test --like maze.txt --file-name in.txt -- ./a.out  it opens one name
  mazescope test --like maze.txt --input {} -- java Solver      it asks for the name
  mazescope test assignment.toml submissions --report csv

This is no sandbox: the program can do whatever you can."
)]
pub(super) struct Args {
    /// An assignment file, and then each submission's folder or one folder of them
    #[arg(value_name = "FILES", conflicts_with_all = [
        "like", "command", "size", "mazes", "seed", "input", "file_name", "answer_file",
        "expect", "visits", "solver", "order", "mark", "duplicates", "diagonal", "ReadArgs",
    ])]
    files: Vec<PathBuf>,
    /// A maze file that the program accepts. The others are written like it
    #[arg(long, value_name = "SAMPLE")]
    like: Option<PathBuf>,
    /// Use only mazes of this size; repeat it for several [default: the sample's, and smaller]
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Vec<Size>,
    /// How many random mazes to add to the designed ones [default: 40]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=10_000))]
    mazes: Option<u16>,
    /// Another seed gives other random mazes [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long one run may take [default: 3]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<f64>,
    /// The name that the program always opens
    #[arg(long, value_name = "NAME")]
    file_name: Option<PathBuf>,
    /// What to type at its prompts: {} is the maze's path, {maze} its text and \n is Enter
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    /// The file that the program writes its answer to
    #[arg(long, value_name = "NAME")]
    answer_file: Option<PathBuf>,
    /// Save each smallest maze and the program's output in this folder
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    /// Give each failure a link that opens it in the game hosted at this address
    #[arg(long, value_name = "URL")]
    site: Option<Site>,
    /// The same as --report json
    #[arg(long, conflicts_with = "report")]
    json: bool,
    /// How to print the results
    #[arg(long, value_name = "KIND", value_enum)]
    report: Option<Layout>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    read: ReadArgs,
    /// The program and its arguments: {} is the maze's path, and {rows} and {cols} its size
    #[arg(value_name = "COMMAND", last = true, help_heading = None)]
    command: Vec<String>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Exit> {
    let layout = args.report.unwrap_or(if args.json {
        Layout::Json
    } else {
        Layout::Table
    });
    let timeout = args.timeout.map(seconds).transpose()?;
    let mut results = match args.files.split_first() {
        Some((file, folders)) => {
            let assignment = Assignment::open(file, timeout)?;
            let submissions = assignment.submissions(folders)?;
            anyhow::ensure!(
                layout != Layout::Gradescope || submissions.len() == 1,
                "a Gradescope report is for one submission, and there are {}",
                submissions.len()
            );
            submissions
                .iter()
                .map(|folder| assignment.test(folder))
                .collect()
        }
        None => vec![test_command(args, timeout.unwrap_or(Program::TIMEOUT))?],
    };
    if let Some(folder) = &args.keep {
        keep::save(folder, &mut results)?;
    }
    if let Some(site) = &args.site {
        for tested in &mut results {
            let view = tested
                .report
                .smallest
                .as_ref()
                .and_then(|it| it.view.as_ref());
            tested.link = view.and_then(|view| link_to(view, site, &tested.name));
        }
    }
    console::print(|out| layout.write(&results, args.site.as_ref(), out))?;
    let all_pass = results
        .iter()
        .all(|tested| tested.report.grade == Grade::Pass);
    Ok(Exit::done_if(all_pass || layout == Layout::Gradescope))
}

fn test_command(args: &Args, timeout: Duration) -> anyhow::Result<Tested> {
    anyhow::ensure!(
        !args.command.is_empty(),
        "give the program after --, as in: mazescope test --like maze.txt -- ./solver {{}}"
    );
    let plan = Plan {
        rules: args.rules.rules(),
        searches: Vec::new(),
        sizes: args.size.clone(),
        random_mazes: args.mazes.map_or(Plan::RANDOM_MAZES, usize::from),
        seed: args.seed.unwrap_or(Plan::SEED),
    };
    let setup = Setup::new(
        args.like.as_deref(),
        args.read.options(Limit::CommandLine),
        plan,
    )?;
    let maze_names: Vec<&Path> = [&args.file_name, &args.like]
        .into_iter()
        .flatten()
        .map(PathBuf::as_path)
        .collect();
    let (folder, words) = command::at_home(&args.command, &maze_names)?;
    let program = Program {
        folder,
        build: Vec::new(),
        command: words,
        input: args.input.clone(),
        file_name: args.file_name.clone(),
        answer_file: args.answer_file.clone(),
        timeout,
    };
    let name = command::quoted(&args.command);
    let report = setup.test(&name, &program)?;
    let as_typed = Program {
        command: args.command.clone(),
        ..program
    };
    Ok(Tested::new(
        name,
        Some(as_typed),
        report,
        setup.reading_flags(),
        1.0,
    ))
}
