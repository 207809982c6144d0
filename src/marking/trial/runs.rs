//! Running a program on a suite's mazes, at the program's own pace.
//!
//! Each group of mazes is run even if the program hangs in another.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use super::{
    Suite,
    report::GroupKind,
    runner::{RunRequest, Runner},
    sample_shape::TestMaze,
    suite::TestCase,
};
use crate::marking::running::{ProcessEnding, ProgramError, RunOutput};

/// A program that pauses between its steps gets this many times the usual limit.
const TIME_FOR_ANIMATIONS: u32 = 20;

/// Such a program hardly uses the processor, so this many of its runs go on at once.
const ANIMATIONS_AT_ONCE: usize = 24;

/// What the program did with each maze file. No file is run twice, though the suite may change.
#[derive(Default)]
pub(super) struct Runs(HashMap<Vec<u8>, RunOutput>);

impl Runs {
    /// Each of the suite's cases that was run. A group ends early at a run that never ends.
    pub fn of<'a>(
        &'a self,
        suite: &'a Suite,
    ) -> impl Iterator<Item = (&'a TestCase, &'a RunOutput)> {
        let cases = suite.cases.iter();
        cases.filter_map(|case| Some((case, self.0.get(&case.test_maze.text)?)))
    }

    /// As [`Self::of`], for the mazes that `is_wanted` accepts.
    pub fn where_maze<'a>(
        &'a self,
        suite: &'a Suite,
        is_wanted: impl Fn(&TestMaze) -> bool,
    ) -> impl Iterator<Item = (&'a TestMaze, &'a RunOutput)> {
        let all = self.of(suite).map(|(case, ran)| (&case.test_maze, ran));
        all.filter(move |(test_maze, _)| is_wanted(test_maze))
    }

    /// Runs the suite's mazes that have not been run yet. `on_run` is called after each.
    pub fn complete(
        &mut self,
        suite: &Suite,
        runner: &mut Runner<'_>,
        on_run: &(impl Fn() + Sync),
    ) -> Result<(), ProgramError> {
        let kinds: BTreeSet<GroupKind> = suite.cases.iter().map(|it| it.group).collect();
        for kind in kinds {
            if runner.animates {
                break;
            }
            let timeout = runner.program.timeout;
            let first_limit = if self.0.values().all(RunOutput::has_ended) {
                timeout
            } else {
                short_limit(self.0.values(), timeout)
            };
            let jobs = self.jobs(suite, |case| case.group == kind);
            let group = runner.run_until_endless(&jobs, first_limit, on_run)?;
            for (job, ran) in jobs.iter().zip(group) {
                if ran.ending == ProcessEnding::StillPrinting {
                    runner.animates = true;
                    runner.program.timeout = timeout.saturating_mul(TIME_FOR_ANIMATIONS);
                    continue;
                }
                // A program that is slow to start needs room above that.
                if kind == GroupKind::Sample && ran.has_ended() {
                    runner.program.timeout = timeout.max(5 * ran.time);
                }
                self.0.insert(job.text.to_vec(), ran);
            }
        }
        if runner.animates {
            runner.widen_to(ANIMATIONS_AT_ONCE)?;
            let jobs = self.jobs(suite, |_| true);
            let goes_on = |ran: &RunOutput| {
                on_run();
                ran.has_ended()
            };
            let runs = runner.run_all(&jobs, runner.program.timeout, goes_on)?;
            self.0
                .extend(jobs.iter().map(|it| it.text.to_vec()).zip(runs));
        }
        Ok(())
    }

    fn jobs<'s>(
        &self,
        suite: &'s Suite,
        is_due: impl Fn(&TestCase) -> bool,
    ) -> Vec<RunRequest<'s>> {
        let due = suite.cases.iter().filter(|case| is_due(case));
        let new = due.filter(|case| !self.0.contains_key(&case.test_maze.text));
        // A hang ends its group, and is likeliest where there is no path.
        let mut mazes = Vec::from_iter(new.map(|case| &case.test_maze));
        mazes.sort_by_cached_key(|it| !it.is_solvable());
        mazes.into_iter().map(RunRequest::from).collect()
    }
}

/// A few times the longest that the program has needed. To wait out every hang would take minutes.
pub(super) fn short_limit<'a>(
    runs: impl Iterator<Item = &'a RunOutput>,
    timeout: Duration,
) -> Duration {
    const SHORTEST: Duration = Duration::from_millis(200);
    let ended = runs.filter(|ran| ran.has_ended());
    let slowest = ended.map(|ran| ran.time).max().unwrap_or_default();
    (slowest * 5).max(SHORTEST).min(timeout)
}
