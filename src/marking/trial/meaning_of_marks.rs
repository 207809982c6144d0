//! Whether a program's marks are the cells that it visited, where its pictures cannot tell.
//!
//! A backtracking search that forgets to unmark draws just what a right one draws that shows its
//! visits. So the evidence must come from inside the program.

use super::{experiment::Experiment, source_words, watcher::Watcher};
use crate::marking::trace::{ContainerKind, Operation, Position, Task, WatchedSearch};

/// Takes the marks for visits, and judges the runs again, if the source or the container says so.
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
    if !source_words::calls_visited(&sources, &mark) && !never_holds_path() {
        return;
    }
    experiment.judge.account.take_marks_as_visits();
    for (_, run) in &mut experiment.runs {
        run.verdict = experiment.judge.judge(&run.test_maze, &run.ran);
    }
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
