//! What stands between a program that is right on every maze and a pass.
//!
//! A pass means that everything which could be an answer was accounted for. Every pass comes through here.

use super::{
    experiment::Experiment, judging::JudgedRun, source_words::ShortestPromise, watcher::Watcher,
};
use crate::marking::check::shortest_path;

/// What would settle a doubt, and a run that shows it.
pub(super) type Doubt<'e> = (String, &'e JudgedRun);

pub(super) fn first<'e>(experiment: &'e Experiment, watcher: &Watcher) -> Option<Doubt<'e>> {
    let doubt = unexplained_output(experiment);
    let doubt = doubt.or_else(|| ends_that_are_too_close(experiment));
    let doubt = doubt.or_else(|| search_that_never_arrives(experiment));
    let doubt = doubt.or_else(|| path_that_goes_back(experiment));
    doubt.or_else(|| path_that_is_not_shortest(experiment, watcher))
}

fn unexplained_output(experiment: &Experiment) -> Option<Doubt<'_>> {
    let mut finds = experiment
        .counting()
        .filter(|it| it.verdict.is_right_find());
    finds.find_map(|run| Some((experiment.judge.unexplained(run)?.to_string(), run)))
}

/// Ends that cannot move, and lie next to each other, leave a search nothing to get wrong.
fn ends_that_are_too_close(experiment: &Experiment) -> Option<Doubt<'_>> {
    const SMALL_AREA: usize = 25;
    let is_trivial = |run: &JudgedRun| {
        shortest_path(&run.test_maze.maze, false).is_some_and(|path| path.len() <= 3)
    };
    if experiment.suite.usual_size.area() <= SMALL_AREA || !experiment.counting().all(is_trivial) {
        return None;
    }
    let advice = "its start and its goal are so close that no maze tests its search; give a sample \
                  with other ends, or type them with --input";
    Some((advice.to_owned(), experiment.counting().next()?))
}

/// A search that only shows its visits must stop at the goal, list it, or say that it has found it.
fn search_that_never_arrives(experiment: &Experiment) -> Option<Doubt<'_>> {
    let is_far = |run: &&JudgedRun| {
        shortest_path(&run.test_maze.maze, false).is_some_and(|path| path.len() > 3)
    };
    let finds = experiment
        .counting()
        .filter(|it| it.verdict.is_right_find());
    let mut finds = finds.filter(is_far);
    let judge = &experiment.judge;
    if judge.rules.expect.is_some()
        || judge.account.has_words_for_result()
        || !finds.clone().all(|it| it.verdict.may_overlook_goal)
    {
        return None;
    }
    let advice = "it visits every cell that it can reach, and nothing shows that it notices the \
                  goal; --expect drawing accepts that";
    Some((advice.to_owned(), finds.next()?))
}

/// A walker, such as a wall follower, goes back out of every dead end. A path that only ever
/// comes back to its start is that of a search which has not marked the start.
fn path_that_goes_back(experiment: &Experiment) -> Option<Doubt<'_>> {
    let mut going_back = experiment
        .all()
        .filter(|it| !it.verdict.repeated_cells.is_empty());
    let repeats_only_start = |run: &JudgedRun| {
        let start = run.test_maze.maze.start_id();
        run.verdict.repeated_cells.iter().all(|&it| it == start)
    };
    if experiment.judge.rules.expect.is_some() || !going_back.clone().all(repeats_only_start) {
        return None;
    }
    let advice = "its paths lead to the goal, but some leave the start and come back to it, so the \
                  start may never be marked; --expect path accepts that";
    Some((advice.to_owned(), going_back.next()?))
}

/// An assignment file says for itself whether a path must be shortest.
fn path_that_is_not_shortest<'e>(
    experiment: &'e Experiment,
    watcher: &Watcher,
) -> Option<Doubt<'e>> {
    let run = experiment.first_detour()?;
    let is_open = !experiment.suite.plan.is_assignment && experiment.judge.rules.solver.is_none();
    if !is_open {
        return None;
    }
    // A search that does not aim at shortest paths misses them on one maze in ten, or more.
    const RARE: usize = 25;
    let detours = experiment.all().filter(|it| it.verdict.lacks_shortest);
    let why = if watcher.shortest_promise() != ShortestPromise::None {
        "its source speaks of a queue or of shortest paths"
    } else if RARE * detours.count() <= experiment.find_count() {
        "nearly all are"
    } else {
        return None;
    };
    let advice = format!(
        "its paths are valid, but some are not shortest, though {why}; --solver queue requires \
         shortest paths, and --solver stack does not"
    );
    Some((advice, run))
}
