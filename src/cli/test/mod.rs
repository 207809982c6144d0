//! `mazescope test`

mod assignment;
mod command;
mod feedback;
mod keep;
mod marked;
mod reports;
mod result;
mod setup;
mod sheets;
mod sources;
mod submission;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Exit,
    args::{ReadArgs, RulesArgs, seconds},
    console,
    site::link_to,
};
use crate::{
    content::{
        link::Site,
        view::{GivenMaze, View},
        watched_run::WatchedRun,
    },
    marking::{
        check::{Grade, Rules},
        class::Class,
        trial::{Program, ProgramError, SmallestFailure, TestPlan, TestReport},
        watch::{WatchRequest, is_source},
    },
    maze::{Limit, Size},
    support::{files, words::counted},
};
pub(crate) use assignment::Assignment;
use feedback::FeedbackFolder;
use keep::FailureFolder;
use reports::{Layout, Printer};
use result::Tested;
use setup::TestSetup;
use sheets::{Gradebook, MarkSheet, Sheet};
pub(super) use {assignment::VERSION as ASSIGNMENT_VERSION, marked::Marked};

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
pub(super) struct Args {
    /// A program's sources, or an assignment file and then a class's download or submissions
    #[arg(value_name = "FILES", conflicts_with_all = ["command", "answer_file"])]
    files: Vec<PathBuf>,
    /// A maze file that the program accepts. The others are written like it
    #[arg(long, value_name = "SAMPLE")]
    like: Option<PathBuf>,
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
    timeout: Option<f64>,
    /// Call this function with the grid and its ends, for sources that have no driver
    #[arg(
        long,
        value_name = "NAME",
        requires = "files",
        conflicts_with = "command"
    )]
    function: Option<String>,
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
    /// Write a page for each student, one for the class, and the marks as CSV in this folder
    #[arg(long, value_name = "FOLDER", requires = "files")]
    feedback: Option<PathBuf>,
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
    let timeout = args.timeout.map(seconds).transpose()?;
    let Some((file, folders)) = args.files.split_first() else {
        return test_command(args, timeout.unwrap_or(Program::TIMEOUT));
    };
    if is_source(file) {
        anyhow::ensure!(
            args.feedback.is_none(),
            "--feedback needs an assignment file; `mazescope assignment` makes one"
        );
        return test_sources(args, timeout.unwrap_or(Program::TIMEOUT));
    }
    anyhow::ensure!(
        !args.describes_test(),
        "{} is no source in Python, C, C++ or Java. If it is an assignment file, it says how to \
         test, so give no flags for that; if it is a program, put it after --",
        files::shown(file)
    );
    let assignment = Assignment::open(file, timeout)?;
    let mut class = if args.layout() == Layout::Gradescope {
        anyhow::ensure!(
            folders.len() <= 1,
            "a Gradescope report is for one submission, and there are {}",
            folders.len()
        );
        Class::of_each(folders)?
    } else {
        Class::of(folders, &assignment.languages)?
    };
    for folder in args.feedback.iter().chain(&args.keep) {
        class.leave_out_results(folder);
    }
    mark_class(args, &assignment, &class)
}

fn mark_class(args: &Args, assignment: &Assignment, class: &Class) -> anyhow::Result<Exit> {
    let sheet = args.sheet(
        class,
        Gradebook::of(class, &assignment.title, assignment.points),
    )?;
    let mut labels = Vec::new();
    for submission in &class.submissions {
        let students = submission.students.iter();
        labels.extend(students.map(|it| reports::label(&submission.name, Some(it))));
    }
    if let Some(platform) = class.platform {
        let students = counted(labels.len(), "student");
        console::say(&format!(
            "A download from {}, with {students}",
            platform.name()
        ));
    }
    for file in &class.left_out {
        console::note(&file.to_string());
    }
    let open_feedback =
        |folder| FeedbackFolder::new(folder, assignment, class, args.site.is_some());
    let outputs = Outputs {
        keeper: args.keeper(&assignment.setup, class.submissions.len() > 1)?,
        feedback: args.feedback.as_deref().map(open_feedback).transpose()?,
        printer: Printer::begin(args.layout(), &labels, sheet)?,
    };
    report(
        args,
        class.submissions.iter().map(|it| assignment.mark(it)),
        outputs,
    )
}

impl Args {
    /// Whether any flag is given that an assignment file takes the place of.
    fn describes_test(&self) -> bool {
        self.like.is_some()
            || !self.size.is_empty()
            || self.mazes.is_some()
            || self.seed.is_some()
            || self.solvable_only
            || self.input.is_some()
            || self.function.is_some()
            || self.file_name.is_some()
            || self.rules.rules() != Rules::default()
            || !self.read.options(Limit::CommandLine).flags().is_empty()
    }

    fn plan(&self) -> TestPlan {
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

    fn layout(&self) -> Layout {
        match self.report {
            Some(layout) => layout,
            None if self.json => Layout::Json,
            None => Layout::Table,
        }
    }

    /// The columns, if the report is a CSV.
    fn sheet(
        &self,
        class: &Class,
        gradebook: Option<Gradebook>,
    ) -> anyhow::Result<Option<Box<dyn Sheet>>> {
        Ok(match (self.layout(), gradebook) {
            (Layout::Csv, _) => Some(Box::new(MarkSheet::of(class, self.site.is_some()))),
            (Layout::Gradebook, Some(gradebook)) => Some(Box::new(gradebook)),
            (Layout::Gradebook, None) => anyhow::bail!(
                "a gradebook needs a download from Canvas, Moodle or Blackboard; try --report csv"
            ),
            _ => None,
        })
    }

    fn keeper(
        &self,
        setup: &TestSetup,
        is_for_class: bool,
    ) -> anyhow::Result<Option<FailureFolder>> {
        let keeper = |folder| FailureFolder::new(folder, setup.read_options(), is_for_class);
        self.keep.as_deref().map(keeper).transpose()
    }
}

/// Where the results go.
struct Outputs {
    printer: Printer,
    keeper: Option<FailureFolder>,
    feedback: Option<FeedbackFolder>,
}

/// Prints each result as it comes. One whose files cannot be written still gets its row.
fn report(
    args: &Args,
    results: impl Iterator<Item = Marked>,
    outputs: Outputs,
) -> anyhow::Result<Exit> {
    let Outputs {
        mut printer,
        mut keeper,
        mut feedback,
    } = outputs;
    let mut writing = Ok(());
    for mut marked in results {
        let tested = &mut marked.tested;
        if let Some(keeper) = &mut keeper {
            writing = writing.and(keeper.save(tested));
        }
        if let (Some(smallest), Some(site)) = (&tested.report.smallest, &args.site) {
            tested.link = view_of(smallest).and_then(|view| link_to(&view, site, &tested.name));
        }
        if let Some(feedback) = &mut feedback {
            writing = writing.and(feedback.add(&marked));
        }
        for file in &marked.left_out {
            console::note(&file.within(&marked.tested.name).to_string());
        }
        printer.rows(&marked)?;
    }
    let all_pass = printer.end()?;
    if let Some(feedback) = feedback {
        let page = files::shown(&feedback.finish()?);
        console::say(&format!("For the whole class, open {page}"));
    }
    writing?;
    Ok(Exit::done_if(
        all_pass || args.layout() == Layout::Gradescope,
    ))
}

/// The program's own run if that was watched, and otherwise its answer beside a right one.
fn view_of(smallest: &SmallestFailure) -> Option<View> {
    if let Some(trace) = &smallest.trace {
        return Some(View::watching(WatchedRun::new(
            "failing run",
            trace.clone(),
        )));
    }
    let evidence = smallest.evidence.clone()?;
    let maze = GivenMaze {
        name: "failing maze".to_owned(),
        maze: evidence.maze.into(),
        context: evidence.background.into(),
    };
    Some(View::checking(maze, evidence.answer))
}

fn report_alone(
    args: &Args,
    tested: Tested,
    keeper: Option<FailureFolder>,
) -> anyhow::Result<Exit> {
    let sheet = args.sheet(&Class::default(), None)?;
    let outputs = Outputs {
        printer: Printer::begin(args.layout(), &[], sheet)?,
        keeper,
        feedback: None,
    };
    report(args, [Marked::alone(tested)].into_iter(), outputs)
}

fn test_sources(args: &Args, timeout: Duration) -> anyhow::Result<Exit> {
    let request = WatchRequest {
        read: args.read.options(Limit::CommandLine),
        function: args.function.clone(),
        file_name: args.file_name.clone(),
        input: args.input.clone(),
        timeout: timeout.max(WatchRequest::TIMEOUT),
        ..WatchRequest::new(args.files.clone())
    };
    let keeper = |folder| FailureFolder::new(folder, request.read.without_ends(), false);
    let keeper = args.keep.as_deref().map(keeper).transpose()?;
    let findings = sources::test(&request, args.like.as_deref(), args.plan(), timeout)?;
    let name = sources::name_of(&request);
    let mut tested = Tested::new(name, None, findings, 1.0);
    if let Some(smallest) = &tested.report.smallest {
        let maze = match &args.keep {
            Some(folder) => folder.join(keep::MAZE),
            None => sources::save_for_watching(&smallest.text)?,
        };
        let request = WatchRequest {
            input: tested.report.typed.clone().or(request.input),
            ..request
        };
        tested.watch = Some(sources::watch_command(&request, &maze));
    }
    report_alone(args, tested, keeper)
}

fn test_command(args: &Args, timeout: Duration) -> anyhow::Result<Exit> {
    anyhow::ensure!(
        !args.command.is_empty(),
        "name the program's sources, or give its command after --, as in: mazescope test --like maze.txt -- ./solver {{}}"
    );
    let options = args.read.options(Limit::CommandLine);
    let setup = TestSetup::new(args.like.as_deref(), options, args.plan())?;
    let keeper = args.keeper(&setup, false)?;
    let own_names: Vec<&Path> = [&args.file_name, &args.like, &args.answer_file]
        .into_iter()
        .flatten()
        .map(PathBuf::as_path)
        .collect();
    let command = command::relocated(&args.command, &own_names)?;
    let sources = args.command.iter().map(PathBuf::from);
    let program = Program {
        sources: sources.filter(|it| it.is_file() && is_source(it)).collect(),
        folder: command.folder,
        subfolder: PathBuf::new(),
        named_files: command.named_files,
        build: Vec::new(),
        command: command.words,
        input: args.input.clone(),
        file_name: args.file_name.clone(),
        answer_file: args.answer_file.clone(),
        timeout,
    };
    let name = command::quoted(&args.command);
    let findings = match setup.test(&name, &program) {
        Err(error @ ProgramError::CutShort(_)) => {
            TestReport::unrun(Grade::Unclear, error.to_string())
        }
        other => other?,
    };
    let as_typed = Program {
        command: args.command.clone(),
        ..program
    };
    let tested = Tested::new(name, Some(as_typed), findings, 1.0);
    report_alone(args, tested, keeper)
}
