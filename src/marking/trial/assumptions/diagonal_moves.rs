//! A program may have been told to move in eight directions.
//!
//! A faulty path can look diagonal too. What tells the two apart is a maze whose only path slips
//! between two walls that touch at a corner.

use super::share::Share;
use crate::marking::{
    check::Expect,
    running::{ProgramError, RunOutput},
    trial::{
        TestPlan,
        experiment::Experiment,
        judging::JudgedRun,
        rereading::Rereading,
        run_verdict::{RunOutcome, RunVerdict},
        runner::{RunRequest, Runner},
    },
};

/// The mazes with such a path that the program must solve, and the random ones they are picked from.
const PROBES: usize = 6;
const RANDOM_MAZES: usize = 200;

/// The suite for a program that moves diagonally, if this one does so by design.
pub(in crate::marking::trial) fn with_diagonal_moves(
    experiment: &Experiment,
    runner: &Runner<'_>,
) -> Result<Option<Rereading>, ProgramError> {
    let suite = &experiment.suite;
    // A bare yes or no hides the diagonal steps, so the program's author may not know of them.
    let hides_steps = matches!(
        experiment.judge.kind(),
        Some(Expect::Solvable | Expect::End)
    );
    let is_settled = suite.plan.is_assignment || suite.plan.rules.diagonal;
    if is_settled || hides_steps || !may_cut_corners(experiment) {
        return Ok(None);
    }
    let larger_plan = TestPlan {
        random_mazes: RANDOM_MAZES,
        ..suite.plan.clone()
    };
    let pool = suite.with_plan(larger_plan).map(|it| it.cases);
    let mut probes = Vec::from_iter(pool.into_iter().flatten().map(|it| it.test_maze));
    probes.retain(|it| suite.counts(it) && it.needs_cut_corner());
    probes.truncate(PROBES);
    let jobs = Vec::from_iter(probes.iter().map(RunRequest::from));
    let runs = runner.run_all(&jobs, runner.program.timeout, RunOutput::has_ended)?;
    let pairs = probes.iter().zip(&runs);
    let solved = pairs.filter(|(maze, ran)| shows_path(&experiment.judge.judge(maze, ran)));
    if solved.count() < PROBES {
        return Ok(None);
    }
    let mut plan = suite.plan.clone();
    plan.rules.diagonal = true;
    let note = "it moves in eight directions, and is judged as with --diagonal";
    Ok(suite.with_plan(plan).map(|it| Rereading::new(it, note)))
}

/// Holds diagonal steps against a program that takes few, and takes none where only they would help.
pub(in crate::marking::trial) fn blame_stray_diagonals(experiment: &mut Experiment) {
    let is_diagonal = |run: &JudgedRun| run.verdict.outcome == RunOutcome::Diagonal;
    let diagonals = experiment.all().filter(|it| is_diagonal(it)).count();
    let stops_at_corner =
        |run: &JudgedRun| run.test_maze.needs_cut_corner() && run.verdict.is_faultless();
    if diagonals >= experiment.find_count() || !experiment.counting().any(stops_at_corner) {
        return;
    }
    experiment.judge.blames_diagonals = true;
    for (_, run) in &mut experiment.runs {
        if is_diagonal(run) {
            run.verdict = experiment.judge.judge(&run.test_maze, &run.ran);
        }
    }
}

/// Whether the runs so far allow that it cuts corners. A search that ignores walls finds a path everywhere.
fn may_cut_corners(experiment: &Experiment) -> bool {
    let (slanted, others): (Vec<&JudgedRun>, Vec<_>) = experiment
        .counting()
        .partition(|it| it.test_maze.needs_cut_corner());
    let mut without_path = Share::default();
    for run in others.iter().filter(|it| !it.test_maze.is_solvable()) {
        without_path.count(run.verdict.is_faultless());
    }
    let is_diagonal = |run: &&JudgedRun| run.verdict.outcome == RunOutcome::Diagonal;
    (!slanted.is_empty() || others.iter().any(is_diagonal))
        && slanted.iter().all(|it| shows_path(&it.verdict))
        && without_path.is_above(0.5)
}

/// Whether a run on a maze with no straight path answers as if there were one.
fn shows_path(verdict: &RunVerdict) -> bool {
    use RunOutcome::{Diagonal, Unclear, Wrong};
    matches!(verdict.outcome, Diagonal | Wrong | Unclear)
}
