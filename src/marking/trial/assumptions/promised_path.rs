//! A program may assume that there is a path, if it has no answer at all for a maze without one.

use crate::marking::{
    check::{Behaviour, Expect, Grade},
    trial::{
        ending::takes_from_empty_container, experiment::Experiment, judging::JudgedRun,
        source_words, watcher::Watcher,
    },
};

/// Takes out the mazes with no path, if the source says that it assumes one.
///
/// Without such words, nothing tells a task that promised a path from a case that was forgotten.
pub(in crate::marking::trial) fn excuse_lack_of_path(
    experiment: &mut Experiment,
    watcher: &Watcher,
) {
    let never_copes = unsolvable(experiment).all(|it| it.verdict.grade() == Grade::Fail);
    let is_promised = || source_words::promises_path(&watcher.sources().unwrap_or_default());
    if experiment.suite.plan.is_assignment
        || !never_copes
        || !is_promised()
        || !may_assume_path(experiment, watcher)
    {
        return;
    }
    let Some(example) = unsolvable(experiment).next() else {
        return;
    };
    let note = format!(
        "it assumes that there is a path, so mazes without one are not counted; on those {}",
        example.verdict.reason
    );
    experiment.notes.push(note);
    experiment.runs.retain(|(_, it)| it.test_maze.is_solvable());
    let suite = &mut experiment.suite;
    suite.cases.retain(|it| it.test_maze.is_solvable());
    suite.plan.has_only_solvable = true;
}

/// Whether it hangs or crashes on some maze with no path.
pub(in crate::marking::trial) fn breaks_without_path(experiment: &Experiment) -> bool {
    unsolvable(experiment).any(|it| it.verdict.is_breakdown())
}

/// Whether a program goes wrong just where there is no path, and its source has no words for that.
///
/// To take from an empty container is a fault, whatever the task promised.
pub(in crate::marking::trial) fn may_assume_path(
    experiment: &Experiment,
    watcher: &Watcher,
) -> bool {
    let has_failed = |run: &&JudgedRun| run.verdict.grade() == Grade::Fail;
    let mut all_failures = experiment.counting().filter(has_failed);
    let failures = Vec::from_iter(unsolvable(experiment).filter(has_failed));
    let is_only_fault = experiment.suite.tries_other_sizes()
        && !all_failures.any(|it| it.test_maze.is_solvable())
        && experiment.judge.kind() != Some(Expect::End)
        && 2 * failures.len() > unsolvable(experiment).count()
        && !failures
            .iter()
            .any(|it| takes_from_empty_container(&it.ran));
    // A program that says no to one such maze and finds a way through another has been misled.
    let has_behaviour =
        |behaviour| unsolvable(experiment).any(|it| it.verdict.behaviour == Some(behaviour));
    let is_misled = has_behaviour(Behaviour::FindsNone) && has_behaviour(Behaviour::FindsGoal);
    if !is_only_fault || is_misled {
        return false;
    }
    let Some((failure, sources)) = failures.last().zip(watcher.sources()) else {
        return false;
    };
    if source_words::has_denial(&sources) || failure.verdict.is_false_yes {
        return false;
    }
    let searches = watcher.trace(&failure.test_maze.text).map(|it| it.searches);
    !searches.unwrap_or_default().iter().any(|search| {
        let fault = search.fault.as_ref();
        fault.is_some_and(|it| it.events_before < search.events.len())
    })
}

/// The runs with no path. Where the start is shut in, a count of no moves only looks like a no.
fn unsolvable(experiment: &Experiment) -> impl Iterator<Item = &JudgedRun> {
    experiment.counting().filter(|run| {
        let maze = &run.test_maze.maze;
        let is_shut_in = maze.open_neighbours(maze.start_id()).next().is_none();
        !run.test_maze.is_solvable() && !is_shut_in
    })
}
