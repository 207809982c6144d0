//! One round of a test: a suite, the program's runs on it, and the verdict on each.

use std::{collections::BTreeSet, time::Duration};

use super::{
    Suite,
    judging::{JudgedRun, RunJudge},
    report::GroupKind,
    run_verdict::{RunOutcome, RunVerdict},
    runner::{RunRequest, Runner},
    runs::{Runs, short_limit},
    sample_shape::TestMaze,
};
use crate::marking::{
    check::{Expect, Grade, shortest_path},
    running::{ProgramError, RunOutput},
};

pub(super) struct Experiment {
    pub suite: Suite,
    pub judge: RunJudge,
    /// In the order of the suite's cases, of which some may not have been tried.
    pub runs: Vec<(GroupKind, JudgedRun)>,
    /// What the program takes for granted, or reads otherwise than we did, and is allowed to.
    pub notes: Vec<String>,
}

impl Experiment {
    /// The account is fitted to the sizes that count, since a program may print anything at others.
    pub fn of(suite: Suite, runs: &Runs, timeout: Duration) -> Self {
        let judged_by = |judge: &RunJudge| {
            let mut judged = Vec::new();
            let mut failed = BTreeSet::new();
            for (case, ran) in runs.of(&suite) {
                // To read a long output takes time, and cannot change the result of a failed group.
                if ran.is_long() && failed.contains(&case.group) {
                    continue;
                }
                let run = judge.judged(&case.test_maze, ran.clone());
                if run.verdict.grade() == Grade::Fail {
                    failed.insert(case.group);
                }
                judged.push((case.group, run));
            }
            judged
        };
        let faults = |judged: &[(GroupKind, JudgedRun)]| {
            let faulty = judged.iter().filter(|(_, it)| !it.verdict.is_faultless());
            faulty.count()
        };
        let mut judge = RunJudge::fit(
            &suite,
            timeout,
            runs.where_maze(&suite, |it| suite.counts(it)),
        );
        let mut judged = judged_by(&judge);
        let mut counting = judged.iter().filter(|(_, it)| suite.counts(&it.test_maze));
        let is_right_where_it_counts = counting.all(|(_, it)| it.verdict.is_faultless());
        // On small mazes alone, a log can pass for a path.
        if faults(&judged) > 0 && is_right_where_it_counts {
            let of_all = RunJudge::fit(&suite, timeout, runs.where_maze(&suite, |_| true));
            let again = judged_by(&of_all);
            if faults(&again) == 0 {
                (judge, judged) = (of_all, again);
            }
        }
        Self {
            suite,
            judge,
            runs: judged,
            notes: Vec::new(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &JudgedRun> + Clone {
        self.runs.iter().map(|(_, run)| run)
    }

    /// Renews each verdict, after the judge has learnt something.
    pub fn judge_again(&mut self) {
        for (_, run) in &mut self.runs {
            run.verdict = self.judge.judge(&run.test_maze, &run.ran);
        }
    }

    /// The runs on mazes of the sizes that count.
    pub fn counting(&self) -> impl Iterator<Item = &JudgedRun> + Clone {
        self.all().filter(|it| self.suite.counts(&it.test_maze))
    }

    pub fn is_faultless(&self) -> bool {
        self.counting().all(|it| it.verdict.is_faultless())
    }

    /// The share of the mazes with a path on which it finds one rightly.
    pub fn share_found(&self) -> f64 {
        let solvable = self.counting().filter(|it| it.test_maze.is_solvable());
        let found = solvable.clone().filter(|it| it.verdict.is_right_find());
        found.count() as f64 / solvable.count().max(1) as f64
    }

    /// Whether the program gives right answers that no other reading of the sample would let it give.
    pub fn confirms_reading(&self) -> bool {
        let fewest_finds = match self.judge.kind() {
            Some(Expect::Path) => 2,
            Some(Expect::Length) => 4,
            Some(Expect::Solvable) => {
                // A yes can be luck. To say no wherever just our start or our goal is shut in is not.
                let mut unsolvable = self.counting().filter(|it| !it.test_maze.is_solvable());
                return unsolvable.all(|it| it.verdict.is_faultless()) && self.share_found() > 0.5;
            }
            _ => return false,
        };
        let is_long = |run: &&JudgedRun| {
            shortest_path(&run.test_maze.maze, false).is_some_and(|path| path.len() > 4)
        };
        let is_find = |run: &&JudgedRun| run.verdict.is_right_find() || run.verdict.has_right_path;
        let finds = self.all().filter(is_find);
        finds.filter(is_long).count() >= fewest_finds
    }

    /// The number of mazes, of any size, on which it finds a path rightly.
    pub fn find_count(&self) -> usize {
        self.all().filter(|it| it.verdict.is_right_find()).count()
    }

    /// The first right run whose paths are all longer than the shortest.
    pub fn first_detour(&self) -> Option<&JudgedRun> {
        self.all().find(|it| it.verdict.lacks_shortest)
    }

    /// Runs and judges mazes that are not in the suite. The runs are not added to the experiment.
    pub fn try_mazes(
        &self,
        mazes: &[TestMaze],
        runner: &Runner<'_>,
    ) -> Result<Vec<JudgedRun>, ProgramError> {
        let limit = short_limit(self.all().map(|it| &it.ran), self.judge.timeout);
        let jobs = Vec::from_iter(mazes.iter().map(RunRequest::from));
        let outputs = runner.run_all(&jobs, limit, RunOutput::has_ended)?;
        let pairs = mazes.iter().zip(outputs);
        Ok(pairs
            .map(|(maze, ran)| self.judge.judged(maze, ran))
            .collect())
    }

    /// Runs more mazes, and adds to a group the runs that give a wrong answer or crash.
    pub fn add_faults_on(
        &mut self,
        mazes: &[TestMaze],
        group: GroupKind,
        runner: &Runner<'_>,
    ) -> Result<(), ProgramError> {
        let mut runs = self.try_mazes(mazes, runner)?;
        runs.retain(|it| it.verdict.is_wrong_or_crash());
        self.runs.extend(runs.into_iter().map(|it| (group, it)));
        self.repeat_failures(runner)
    }

    /// Repeats the failures of each group until one comes again. One that does not is unclear.
    pub fn repeat_failures(&mut self, runner: &Runner<'_>) -> Result<(), ProgramError> {
        let mut confirmed = BTreeSet::new();
        for (group, run) in &mut self.runs {
            if run.verdict.grade() != Grade::Fail || confirmed.contains(group) {
                continue;
            }
            // A run that had to be stopped has been repeated already.
            if !run.ran.has_ended() || fails_again(run, runner, &self.judge)? {
                confirmed.insert(*group);
            } else {
                let reason = format!(
                    "on one run {}, but not when that was repeated; look for a variable that is \
                     read before it is set",
                    run.verdict.reason
                );
                run.verdict = RunVerdict::new(RunOutcome::Unclear, reason);
            }
        }
        Ok(())
    }
}

pub(super) fn fails_again(
    run: &JudgedRun,
    runner: &Runner<'_>,
    judge: &RunJudge,
) -> Result<bool, ProgramError> {
    let again = runner.run_alone((&run.test_maze).into())?;
    Ok(judge.judge(&run.test_maze, &again).grade() == Grade::Fail)
}
