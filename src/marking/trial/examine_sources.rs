//! The test of a program that comes as sources, so that how to run it must be found out first.

use std::{borrow::Cow, ffi::OsStr, path::Path};

use super::{
    SourceProgram, Suite, TestReport,
    examine::examine_with,
    input_method::{find_way, unusual_input},
    maze_names::{missing_name, other_names},
    other_options::other_inputs,
    report::first_fault,
    runner::Runner,
    typed_ends::with_ends,
};
use crate::{
    marking::{
        check::Grade,
        running::{PlainBuild, ProgramError},
        trace::{ProgramEnding, SourceFile},
    },
    support::words::printable,
};

/// `on_run` is called after each maze.
pub(crate) fn examine_sources(
    suite: &Suite,
    source: &SourceProgram,
    on_run: impl Fn() + Sync,
) -> Result<TestReport, ProgramError> {
    let in_place = source.watcher.for_test(&suite.sample, None);
    let watched_run = |maze: &[u8]| in_place.output(maze);
    let mut report = match &source.plain {
        Some(plain) => examine_build(suite, source, plain, &on_run)?,
        None => {
            let mut runner = Runner::through(&watched_run, source.timeout);
            examine_with(suite, &mut runner, &in_place, &on_run)?
        }
    };
    let watcher = source.watcher.for_test(&suite.sample, report.typed.clone());
    if report.grade == Grade::Pass
        && source.gets_remarks
        && let Some(trace) = watcher.trace(&suite.sample.bytes)
        && !trace.searches.is_empty()
        && trace.ending != ProgramEnding::Stopped
        && let Some(fault) = first_fault(&trace)
    {
        let note = format!("this does no harm on these mazes: {}", fault.reason);
        report.notes.push(note);
    }
    Ok(report)
}

/// Finds how a build takes its maze, and tests each search that its menu offers until one fails.
fn examine_build(
    suite: &Suite,
    source: &SourceProgram,
    plain: &PlainBuild,
    on_run: &(impl Fn() + Sync),
) -> Result<TestReport, ProgramError> {
    let mut runner = Runner::new(&source.program(plain), &suite.sample.file_name)?;
    let sources = source.watcher.sources().unwrap_or_default();
    let given = runner.maze_name.to_string_lossy();
    runner.other_names = other_names(plain.scratch.path(), &sources, &suite.sample, &given);
    runner.other_names.extend(plain.maze_names.clone());
    runner.is_way_guessed = plain.maze_names.is_empty();
    add_missing_names(&mut runner, suite, plain.scratch.path())?;
    let is_sample = |name: &OsStr| name.eq_ignore_ascii_case(&suite.sample.file_name);
    runner.opens_only_sample =
        matches!(&plain.maze_names[..], [only] if only.file_name().is_some_and(is_sample));
    let suite = &*find_way_and_line_ends(&mut runner, suite, &sources)?;

    let examine_way = |runner: &mut Runner<'_>| {
        let typed = unusual_input(&runner.program);
        let watcher = source.watcher.for_test(&suite.sample, typed.clone());
        let mut report = examine_with(suite, runner, &watcher, on_run)?;
        let failing = report.smallest.as_ref().and_then(|it| it.evidence.as_ref());
        let maze = failing.map_or(&suite.sample.reading.maze, |it| &it.maze);
        report.typed = typed.map(|input| with_ends(&input, maze));
        Ok::<_, ProgramError>(report)
    };
    let report = examine_way(&mut runner)?;
    if report.grade != Grade::Pass || source.watcher.request.input.is_some() {
        return Ok(report);
    }
    for input in other_inputs(&mut runner, suite)? {
        let typed = printable(&input.replace('\n', ", "));
        runner.program.input = Some(input);
        let mut other = examine_way(&mut runner)?;
        if other.grade == Grade::Fail {
            let note = format!("another option of its menu is right; this run types {typed}");
            other.notes.push(note);
            return Ok(other);
        }
    }
    Ok(report)
}

/// Saves the maze under each name that the program puts together, and then fails to open.
fn add_missing_names(
    runner: &mut Runner<'_>,
    suite: &Suite,
    folder: &Path,
) -> Result<(), ProgramError> {
    const MOST_NAMES: usize = 10;
    let Some(first) = suite.cases.first().filter(|_| runner.is_way_guessed) else {
        return Ok(());
    };
    for _ in 0..MOST_NAMES {
        let ran = runner.run_alone((&first.test_maze).into())?;
        match missing_name(&ran, &runner.maze_name, folder) {
            Some(name) if !runner.other_names.contains(&name) => runner.other_names.push(name),
            _ => break,
        }
    }
    Ok(())
}

/// Finds the way for the sample as it is, or with Unix line ends if only that gives right answers.
///
/// On Windows, C and C++ leave out the carriage returns of a text file. Elsewhere they do not.
fn find_way_and_line_ends<'s>(
    runner: &mut Runner<'_>,
    suite: &'s Suite,
    sources: &[SourceFile],
) -> Result<Cow<'s, Suite>, ProgramError> {
    let bare = runner.program.clone();
    let mut best = None;
    if let Some(unix) = suite.with_unix_line_ends() {
        let right_answers = find_way(runner, &unix, sources)?;
        if right_answers == unix.first_trials().len() {
            return Ok(Cow::Owned(unix));
        }
        let program = std::mem::replace(&mut runner.program, bare);
        best = Some((right_answers, program, unix));
    }
    let as_given = find_way(runner, suite, sources)?;
    match best {
        Some((right_answers, program, unix)) if right_answers >= as_given => {
            runner.program = program;
            Ok(Cow::Owned(unix))
        }
        _ => Ok(Cow::Borrowed(suite)),
    }
}
