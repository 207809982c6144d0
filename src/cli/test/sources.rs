//! `mazescope test SOURCE...`: testing a program that is given as its sources, with no command.

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Context;

use super::{
    fault::SourceFault,
    keep,
    options::Args,
    outputs::{keeper_for, report_alone},
    result::Tested,
    setup::{TestSetup, open_sample, sample_of},
    shell::quoted,
};
use crate::{
    cli::{Exit, console},
    marking::{
        check::Grade,
        trial::{SourceProgram, TestPlan, TestReport},
        watch::{WatchError, WatchRequest},
    },
    support::files::folder_of,
};

/// The maze that a function is tested with, when no sample is given.
const SAMPLE_FOR_FUNCTIONS: &str = "\
    S..#.....\n##.#.###.\n...#...#.\n.#####.#.\n.....#.#.\n.###...#.\n...#.#..E\n";

pub(super) fn test(args: &Args, timeout: Duration) -> anyhow::Result<Exit> {
    let request = WatchRequest {
        read: args.read_options(),
        function: args.function.clone(),
        file_name: args.file_name.clone(),
        input: args.input.clone(),
        timeout: timeout.max(WatchRequest::TIMEOUT),
        ..WatchRequest::new(args.files.clone())
    };
    let keeper = keeper_for(args, request.read.without_ends(), false)?;
    let report = report_on(&request, args.like.as_deref(), args.plan(), timeout)?;
    let first = &request.sources[0];
    let folder = if first.is_dir() {
        first
    } else {
        folder_of(first)
    };
    let fault = SourceFault::of(&report, folder);
    let mut tested = Tested::new(name_of(&request), None, report, fault, 1.0);
    if let Some(smallest) = &tested.report.smallest {
        let maze = match &args.keep {
            Some(folder) => folder.join(keep::MAZE),
            None => save_for_watching(&smallest.text)?,
        };
        let request = WatchRequest {
            input: tested.report.typed.clone().or(request.input),
            ..request
        };
        tested.watch = Some(watch_command(&request, &maze));
    }
    report_alone(args, tested, keeper)
}

/// Builds the sources and tests them. Without `like`, the sample is the program's own maze.
fn report_on(
    request: &WatchRequest,
    like: Option<&Path>,
    plan: TestPlan,
    timeout: Duration,
) -> anyhow::Result<TestReport> {
    let mut source = match SourceProgram::build(request.clone(), timeout) {
        Err(error @ WatchError::Compile { .. }) => {
            return Ok(TestReport::unrun(Grade::Fail, error.to_string()));
        }
        other => other?,
    };
    source.gets_remarks = true;
    let options = request.read.clone();
    let setup = if source.has_maze_in_source() {
        if like.is_some() {
            console::note("the program's maze is in its source, so the others are made like that");
        }
        TestSetup::in_place_of_own_maze(&source, plan)?
    } else if let Some(path) = like {
        TestSetup::new(Some(open_sample(path, &options)?), options, plan)?
    } else {
        let bytes = match &request.function {
            Some(_) => Some(SAMPLE_FOR_FUNCTIONS.into()),
            None => source.own_maze(),
        };
        let why =
            "no maze was found in the program or beside it; name one that it accepts, with --like";
        TestSetup::of_sample(sample_of(bytes.context(why)?, options)?, plan)?
    };
    setup.test_sources(&name_of(request), &source)
}

fn name_of(request: &WatchRequest) -> String {
    quoted(&source_words(request))
}

fn source_words(request: &WatchRequest) -> Vec<String> {
    let paths = request.sources.iter();
    paths.map(|it| it.to_string_lossy().into_owned()).collect()
}

/// Saves a failing maze among the system's temporary files, so that the student's folder stays as it is.
fn save_for_watching(maze: &[u8]) -> anyhow::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    let file = builder.prefix("failing-maze-").suffix(".txt").tempfile();
    let (mut file, path) = file.context("could not save the failing maze")?.keep()?;
    file.write_all(maze)?;
    Ok(path)
}

/// The command that shows the program's run on a maze.
fn watch_command(request: &WatchRequest, maze: &Path) -> String {
    let mut words = source_words(request);
    let file_name = request.file_name.as_deref().map(Path::to_string_lossy);
    let flags = [
        ("--maze", Some(&*maze.to_string_lossy())),
        ("--function", request.function.as_deref()),
        ("--file-name", file_name.as_deref()),
        ("--input", request.input.as_deref()),
    ]
    .map(|(flag, value)| Some([flag.to_owned(), value?.replace('\n', "\\n")]));
    words.extend(flags.into_iter().flatten().flatten());
    let mut command = vec!["mazescope watch".to_owned(), quoted(&words)];
    command.extend(request.read.without_ends().flags());
    command.join(" ")
}
