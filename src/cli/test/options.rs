//! The options of `mazescope test`.

use std::path::PathBuf;

use super::reports::Layout;
use crate::{
    cli::args::{ReadArgs, RulesArgs},
    content::link::Site,
    format::ReadOptions,
    marking::{check::Rules, trial::TestPlan},
    maze::{Limit, Size},
};

/// Run a program on many mazes, and show the smallest one that breaks it
#[derive(clap::Args)]
#[command(
    override_usage = "mazescope test [--like <SAMPLE>] [OPTIONS] <SOURCE>...\n       \
                      mazescope test --like <SAMPLE> [OPTIONS] -- <COMMAND>...\n       \
                      mazescope test <ASSIGNMENT.toml> <DOWNLOAD> [--report <KIND>] [--feedback <FOLDER>]",
    after_help = "Examples:
  mazescope test --like maze.txt solver.cpp                     it is built and run for you
  mazescope test --like maze.txt -- ./solver {}                 it takes the maze's path
  mazescope test --like maze.txt -- python3 solver.py           it reads standard input
  mazescope test --like maze.txt --file-name in.txt -- ./a.out  it opens one name
  mazescope test --like maze.txt --input {} -- java Solver      it asks for the name
  mazescope test assignment.toml submissions.zip --feedback feedback

This is no sandbox: the program can do whatever you can."
)]
pub(in crate::cli) struct Args {
    /// A program's sources, or an assignment file and then a class's download or submissions
    #[arg(value_name = "FILES", conflicts_with_all = ["command", "answer_file"])]
    pub(super) files: Vec<PathBuf>,
    /// A maze file that the program accepts. The others are written like it
    #[arg(long, value_name = "SAMPLE")]
    pub(super) like: Option<PathBuf>,
    /// Use only mazes of this size; repeat it for several [default: the sample's, and others]
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Vec<Size>,
    /// How many random mazes to add to the designed ones [default: 40]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=10_000))]
    mazes: Option<u16>,
    /// Another seed gives other random mazes [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use only mazes that have a path, for a task that promises one
    #[arg(long)]
    solvable_only: bool,
    /// How long one run may take [default: 3]
    #[arg(long, value_name = "SECONDS")]
    pub(super) timeout: Option<f64>,
    /// Call this function with the grid and its ends, for sources that have no driver
    #[arg(
        long,
        value_name = "NAME",
        requires = "files",
        conflicts_with = "command"
    )]
    pub(super) function: Option<String>,
    /// The name that the program always opens
    #[arg(long, value_name = "NAME")]
    pub(super) file_name: Option<PathBuf>,
    /// What to type at its prompts: {} is the maze's path, {maze} its text and \n is Enter
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) input: Option<String>,
    /// The file that the program writes its answer to
    #[arg(long, value_name = "NAME")]
    pub(super) answer_file: Option<PathBuf>,
    /// Save each smallest maze and the program's output in this folder
    #[arg(long, value_name = "FOLDER")]
    pub(super) keep: Option<PathBuf>,
    /// Give each failure a link that opens it in the game hosted at this address
    #[arg(long, value_name = "URL")]
    pub(super) site: Option<Site>,
    /// Write a page for each student, one for the class, and the marks as CSV in this folder
    #[arg(long, value_name = "FOLDER", requires = "files")]
    pub(super) feedback: Option<PathBuf>,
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
    pub(super) command: Vec<String>,
}

impl Args {
    /// Whether any flag is given that an assignment file takes the place of.
    pub(super) fn describes_test(&self) -> bool {
        self.like.is_some()
            || !self.size.is_empty()
            || self.mazes.is_some()
            || self.seed.is_some()
            || self.solvable_only
            || self.input.is_some()
            || self.function.is_some()
            || self.file_name.is_some()
            || self.rules.rules() != Rules::default()
            || !self.read_options().flags().is_empty()
    }

    pub(super) fn plan(&self) -> TestPlan {
        TestPlan {
            rules: self.rules.rules(),
            searches: Vec::new(),
            sizes: self.size.clone(),
            random_mazes: self.mazes.map_or(TestPlan::RANDOM_MAZES, usize::from),
            seed: self.seed.unwrap_or(TestPlan::SEED),
            has_only_solvable: self.solvable_only,
            is_assignment: false,
        }
    }

    pub(super) fn layout(&self) -> Layout {
        match self.report {
            Some(layout) => layout,
            None if self.json => Layout::Json,
            None => Layout::Table,
        }
    }

    pub(super) fn read_options(&self) -> ReadOptions {
        self.read.options(Limit::CommandLine)
    }
}
