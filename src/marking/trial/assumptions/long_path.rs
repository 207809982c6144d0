//! The large maze with one very long path, which overfills a stack or a queue of a fixed size.
//!
//! It counts only for a program that solves an easy maze of the same size. To crash or hang there
//! may be the limit of recursion or of time, so only a wrong answer counts.

use crate::{
    marking::{
        running::ProgramError,
        trial::{
            experiment::Experiment, report::GroupKind, run_verdict::RunOutcome, runner::Runner,
            traps,
        },
    },
    maze::Size,
};

/// Its path has 577 cells.
const SIDE: u64 = 33;

/// Adds the run on that maze, if it is wrong.
pub(in crate::marking::trial) fn try_long_path(
    experiment: &mut Experiment,
    runner: &Runner<'_>,
) -> Result<(), ProgramError> {
    let suite = &experiment.suite;
    let takes_other_sizes = experiment.runs.iter().any(|it| it.0 == GroupKind::Sizes);
    let Ok(size) = Size::new(SIDE, SIDE) else {
        return Ok(());
    };
    if !takes_other_sizes || suite.shape.has_links() || runner.animates {
        return Ok(());
    }
    let [_, easy] = traps::controls(&suite.shape, size);
    let layouts = [easy, traps::snake(&suite.shape, size)].into_iter();
    let mazes = Vec::from_iter(layouts.filter_map(|it| suite.test_maze(it?)));
    if let [easy, long] = &experiment.try_mazes(&mazes, runner)?[..]
        && easy.verdict.is_right_find()
        && long.verdict.outcome == RunOutcome::Wrong
    {
        experiment.runs.push((GroupKind::Sizes, long.clone()));
    }
    experiment.repeat_failures(runner)
}
