//! Which of a program's failures to show, and what its likely cause is.

use super::{experiment::Experiment, judging::JudgedRun};
use crate::marking::check::{Behaviour, Cause, Expect, Grade, Observation, cause_of_all};

/// The failure to shrink: one that shows the commonest cause, and is not the sample.
pub(super) fn clearest_failure(experiment: &Experiment) -> Option<&JudgedRun> {
    let failures = experiment
        .all()
        .filter(|it| it.verdict.grade() == Grade::Fail);
    let usual = usual_cause(failures.clone()).map(Cause::name);
    failures.min_by_key(|it| {
        let is_usual = it.verdict.cause.map(Cause::name) == usual;
        let is_sample = it.test_maze.layout.is_none();
        (
            !experiment.suite.counts(&it.test_maze),
            is_sample,
            !is_usual,
        )
    })
}

/// The cause that most failures show by themselves. With enough failures, some fit one by chance.
fn usual_cause<'a>(failures: impl Iterator<Item = &'a JudgedRun> + Clone) -> Option<Cause> {
    let shown: Vec<Cause> = failures.clone().filter_map(|it| it.verdict.cause).collect();
    let of_its_kind = |cause: &Cause| shown.iter().filter(|it| it.name() == cause.name()).count();
    let usual = shown.iter().copied().max_by_key(of_its_kind)?;
    let votes = of_its_kind(&usual);
    (2 * votes > shown.len() && 2 * votes >= failures.count()).then_some(usual)
}

/// A cause is named only if it explains the very maze that is shown, and the other runs agree.
pub(super) fn likely_cause<'a>(experiment: &'a Experiment, shown: &'a JudgedRun) -> Option<Cause> {
    let runs = experiment.counting().chain([shown]);
    let failures = runs.clone().filter(|it| it.verdict.grade() == Grade::Fail);
    let usual = usual_cause(failures).map(Cause::name);
    let own = shown.verdict.cause.filter(|it| Some(it.name()) == usual);

    // A flaw explains a wrong yes, a wrong no or a hang, if a search with it does the same on every maze.
    let truth = if shown.test_maze.is_solvable() {
        Behaviour::FindsGoal
    } else {
        Behaviour::FindsNone
    };
    // A flawed search that came to the goal would show its path, as the program otherwise does.
    let only_says_yes = shown.verdict.is_false_yes && experiment.judge.kind() == Some(Expect::Path);
    if only_says_yes || shown.verdict.behaviour.is_none_or(|it| it == truth) {
        return own;
    }
    let observation = |run: &'a JudgedRun| {
        Some(Observation {
            maze: &run.test_maze.maze,
            behaviour: run.verdict.behaviour?,
        })
    };
    let observations: Vec<Observation<'_>> = runs.filter_map(observation).collect();
    match cause_of_all(&observations, experiment.judge.rules) {
        Some(Cause::BlindToGoal) => own.or(Some(Cause::BlindToGoal)),
        fitted => fitted.or(own),
    }
}
