//! One program's test, from its first run to its report.
//!
//! The program is run on the suite, and an account is fitted to what it prints. Where it then seems
//! wrong, other explanations are tried first: it needs a terminal, reads the sample otherwise, or
//! assumes something that its task allows. Only what is left is held against it.

use super::{
    SourceProgram, Suite, TestReport,
    best_experiment::best_experiment,
    conclusion::conclude,
    experiment::Experiment,
    input_method::{find_way, unusual_input},
    maze_names::other_names,
    report::first_fault,
    run_verdict::RunOutcome,
    runner::Runner,
    runs::Runs,
    typed_ends::with_ends,
    watcher::Watcher,
};
use crate::marking::{
    check::{Expect, Grade},
    running::{Program, ProgramError},
};

/// The random mazes of a test in which every run is watched.
const WATCHED_RANDOM_MAZES: usize = 8;

/// `on_run` is called after each of the suite's mazes.
pub(crate) fn examine(
    suite: &Suite,
    program: &Program,
    on_run: impl Fn() + Sync,
) -> Result<TestReport, ProgramError> {
    let runner = Runner::new(program, &suite.sample.file_name)?;
    let watcher = Watcher::of(program, &suite.sample);
    examine_with(suite, runner, &watcher, &on_run)
}

/// As [`examine`], for a program whose way of taking a maze must be found out first.
pub(crate) fn examine_sources(
    suite: &Suite,
    source: &SourceProgram,
    on_run: impl Fn() + Sync,
) -> Result<TestReport, ProgramError> {
    let in_place = source.watcher.for_test(&suite.sample, None);
    let watched_run = |maze: &[u8]| in_place.output(maze);
    let mut runner = Runner::through(&watched_run, source.timeout);
    let mut typed = None;
    if let Some(plain) = &source.plain {
        runner = Runner::new(&source.program(plain), &suite.sample.file_name)?;
        let sources = source.watcher.sources().unwrap_or_default();
        let given = runner.maze_name.to_string_lossy();
        runner.other_names = other_names(plain.scratch.path(), &sources, &suite.sample, &given);
        runner.other_names.extend(plain.maze_names.clone());
        runner.is_way_guessed = plain.maze_names.is_empty();
        find_way(&mut runner, suite)?;
        typed = unusual_input(&runner.program);
    }
    let watcher = source.watcher.for_test(&suite.sample, typed.clone());
    let mut report = examine_with(suite, runner, &watcher, &on_run)?;
    let failing = report.smallest.as_ref().and_then(|it| it.evidence.as_ref());
    report.typed = typed.map(|input| {
        with_ends(
            &input,
            failing.map_or(&suite.sample.reading.maze, |it| &it.maze),
        )
    });
    if report.grade == Grade::Pass
        && source.gets_remarks
        && let Some(trace) = watcher.trace(&suite.sample.bytes)
        && !trace.searches.is_empty()
        && let Some(fault) = first_fault(&trace)
    {
        let note = format!("this does no harm on these mazes: {}", fault.reason);
        report.notes.push(note);
    }
    Ok(report)
}

pub(super) fn examine_with(
    suite: &Suite,
    mut runner: Runner<'_>,
    watcher: &Watcher,
    on_run: &(impl Fn() + Sync),
) -> Result<TestReport, ProgramError> {
    let experiment = best_experiment(suite, &mut runner, watcher, on_run)?;
    let has_crashed = experiment
        .all()
        .any(|it| it.verdict.outcome == RunOutcome::Crash);
    if let Some(cut_short) = runner.cut_short()
        && (has_crashed || experiment.share_found() == 0.0)
    {
        return Err(cut_short);
    }
    let kind = experiment.judge.kind();
    let is_silent = experiment
        .all()
        .all(|it| it.ran.out.trim_ascii().is_empty());
    let suite = experiment.suite.clone();
    let report = conclude(experiment, &runner, watcher)?;

    // Where the container can be seen, the order of visits need not be printed.
    let rules = suite.plan.rules;
    let asks_for_order = rules.expect == Some(Expect::Visits) || rules.pins_details();
    let lacks_order = asks_for_order && !kind.is_some_and(Expect::is_trace);
    let is_open = report.grade == Grade::Unclear && kind.is_none()
        || lacks_order && report.grade != Grade::Fail;
    if !is_open || watcher.visits(&suite.sample.bytes).is_none() {
        return Ok(report);
    }
    let watched = examine_container(&suite, watcher, &runner, on_run)?;
    // A right search does not excuse an output that was not understood.
    let is_settled = watched.grade == Grade::Fail || lacks_order || is_silent;
    Ok(if is_settled { watched } else { report })
}

/// Judges the cells that leave the program's container, in place of what it prints.
fn examine_container(
    suite: &Suite,
    watcher: &Watcher,
    plain: &Runner<'_>,
    on_run: &(impl Fn() + Sync),
) -> Result<TestReport, ProgramError> {
    let visits = |maze: &[u8]| Ok(watcher.visits(maze).unwrap_or_else(|| watcher.start_only()));
    let mut runner = Runner::through(&visits, plain.program.timeout);
    let suite = suite.shortened_to(WATCHED_RANDOM_MAZES);
    let mut runs = Runs::default();
    runs.complete(&suite, &mut runner, on_run)?;
    let mut experiment = Experiment::of(suite, &runs, runner.program.timeout);
    let note = "its container was watched, and the cells that left it were judged";
    experiment.notes.push(note.to_owned());
    conclude(experiment, &runner, watcher)
}
