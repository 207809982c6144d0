//! One program's test, from its first run to its report.
//!
//! The program is run on the suite, and an account is fitted to what it prints. Where it then seems
//! wrong, other explanations are tried first: it needs a terminal, reads the sample otherwise, or
//! assumes something that its task allows. Only what is left is held against it.

use super::{
    Suite, TestReport, best_experiment::best_experiment, conclusion::conclude,
    experiment::Experiment, run_verdict::RunOutcome, runner::Runner, runs::Runs, watcher::Watcher,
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
    let mut runner = Runner::new(program, &suite.sample.file_name)?;
    let watcher = Watcher::of(program, &suite.sample);
    examine_with(suite, &mut runner, &watcher, &on_run)
}

pub(super) fn examine_with(
    suite: &Suite,
    runner: &mut Runner<'_>,
    watcher: &Watcher,
    on_run: &(impl Fn() + Sync),
) -> Result<TestReport, ProgramError> {
    let experiment = best_experiment(suite, runner, watcher, on_run)?;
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
    let report = conclude(experiment, runner, watcher)?;

    // Where the container can be seen, the order of visits need not be printed.
    let rules = suite.plan.rules;
    let asks_for_order = rules.expect == Some(Expect::Visits) || rules.pins_details();
    let lacks_order = asks_for_order && !kind.is_some_and(Expect::is_trace);
    let is_open = report.grade == Grade::Unclear && kind.is_none()
        || lacks_order && report.grade != Grade::Fail;
    if !is_open || watcher.visits(&suite.sample.bytes).is_none() {
        return Ok(report);
    }
    let watched = examine_container(&suite, watcher, runner, on_run)?;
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
    experiment.judge.is_of_container = true;
    experiment.judge_again();
    let note = "its container was watched, and the cells that left it were judged";
    experiment.notes.push(note.to_owned());
    conclude(experiment, &runner, watcher)
}
