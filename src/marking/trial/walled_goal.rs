//! The maze whose goal is a wall, which a file can hold if its goal is only its last cell.
//!
//! A search that tests for the goal before it tests for a wall finds a path there.

use super::{
    experiment::Experiment,
    judging::JudgedRun,
    run_verdict::{RunOutcome, RunVerdict},
    runner::Runner,
    sample_shape::TestMaze,
};
use crate::{
    format::EndSource,
    marking::{check::Expect, running::ProgramError},
};

/// The run on such a maze, if the program answers twice just as if the goal were open.
pub(super) fn failure(
    experiment: &Experiment,
    runner: &Runner<'_>,
) -> Result<Option<JudgedRun>, ProgramError> {
    let suite = &experiment.suite;
    let is_unmarked = suite.sample.reading.ends.goal == EndSource::Corners;
    let shows_search = experiment.judge.kind().is_some_and(Expect::is_trace);
    let found = experiment.counting().find(|it| it.verdict.is_right_find());
    let Some(JudgedRun {
        test_maze: open, ..
    }) = found
    else {
        return Ok(None);
    };
    if !is_unmarked || shows_search || suite.shape.has_thin_walls() || suite.plan.has_only_solvable
    {
        return Ok(None);
    }
    let goal = open.maze.goal_ids()[0];
    let mut maze = open.maze.clone();
    maze.set_solid(goal, true);
    let mut text = Vec::new();
    suite.sample.reading.dialect.write(&maze, &mut text)?;
    let walled = TestMaze {
        layout: None,
        maze,
        text,
    };
    let ran = runner.run_alone((&walled).into())?;
    let is_blind = |ran| experiment.judge.judge(open, ran).is_right_find();
    if !is_blind(&ran) || !is_blind(&runner.run_alone((&walled).into())?) {
        return Ok(None);
    }
    let reason = format!(
        "it finds a path to {}, which is a wall; test for a wall before testing for the goal",
        open.maze.size().cell(goal)
    );
    Ok(Some(JudgedRun {
        test_maze: walled,
        ran,
        verdict: RunVerdict::new(RunOutcome::Wrong, reason),
    }))
}
