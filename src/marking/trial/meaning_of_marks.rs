//! Whether a program's marks are the cells that it visited, where its pictures cannot tell.
//!
//! A backtracking search that forgets to unmark draws just what a right one draws that shows its
//! visits. So the evidence must come from inside the program: it is held to a path only if it
//! calls its marks one.

use super::{experiment::Experiment, source_words, watcher::Watcher};
use crate::{
    marking::{
        check::Meaning,
        trace::{ContainerKind, Operation, Position, Task, WatchedSearch},
    },
    support::words::printable,
};

/// Takes the marks for what the source or the container says they are, and judges the runs again.
pub(super) fn settle(experiment: &mut Experiment, watcher: &Watcher) {
    let Some(mark) = experiment.judge.account.undecided_mark() else {
        return;
    };
    let never_holds_path = || {
        let doubted = experiment
            .counting()
            .filter(|it| !it.verdict.is_faultless());
        let Some(run) =
            doubted.max_by_key(|it| (it.test_maze.is_solvable(), it.test_maze.layout.is_some()))
        else {
            return false;
        };
        let trace = watcher.trace(&run.test_maze.text);
        let searches = trace.map(|it| it.searches).unwrap_or_default();
        !searches.is_empty() && searches.iter().all(holds_frontier)
    };
    let sources = watcher.sources().unwrap_or_default();
    if source_words::has_mark_for_path(&sources, &mark) {
        experiment.judge.account.settle_marks(Meaning::Path);
        return experiment.judge_again();
    }
    // An assignment may have asked for a path, so there the lack of a word settles nothing.
    let is_no_path =
        !experiment.suite.plan.is_assignment && source_words::has_mark_for_visits(&sources, &mark);
    if !is_no_path && !never_holds_path() {
        return;
    }
    experiment.judge.account.settle_marks(Meaning::Search);
    experiment.judge_again();
    experiment.notes.push(format!(
        "it draws '{}' on every cell that it has tried; if that should be just the path, \
         --expect path requires it",
        printable(&mark)
    ));
}

/// Whether its container holds the cells that wait, and not the path so far.
fn holds_frontier(search: &WatchedSearch) -> bool {
    match search.container {
        _ if search.task != Task::Solve => false,
        ContainerKind::Calls => false,
        ContainerKind::Queue | ContainerKind::Priority => true,
        ContainerKind::Stack => {
            let mut stack: Vec<Position> = Vec::new();
            let mut has_gap = false;
            let mut pops = 0;
            for event in &search.events {
                if event.op == Operation::Pop {
                    stack.pop();
                    pops += 1;
                    continue;
                }
                let is_apart = |top: &Position| {
                    top.row.abs_diff(event.cell.row) + top.col.abs_diff(event.cell.col) > 1
                };
                has_gap |= stack.last().is_some_and(is_apart);
                stack.push(event.cell);
            }
            has_gap && pops > stack.len()
        }
    }
}
