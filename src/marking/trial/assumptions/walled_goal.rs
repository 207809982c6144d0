//! The maze whose goal is a wall, which a file can hold if its goal is only its last cell.
//!
//! A search that tests for the goal before it tests for a wall finds a path there. Its task may
//! have promised that the goal is open, so the verdict is then unclear.

use crate::{
    format::EndSource,
    marking::{
        check::Expect,
        running::ProgramError,
        trial::{
            experiment::Experiment,
            judging::JudgedRun,
            report::GroupKind,
            run_verdict::{RunOutcome, RunVerdict},
            runner::Runner,
            sample_shape::TestMaze,
            watcher::Watcher,
        },
    },
};

/// Adds the run on such a maze, if the program answers twice just as if the goal were open.
pub(in crate::marking::trial) fn try_walled_goal(
    experiment: &mut Experiment,
    runner: &Runner<'_>,
    watcher: &Watcher,
) -> Result<(), ProgramError> {
    let found = experiment.counting().find(|it| it.verdict.is_right_find());
    let Some(open) = found.map(|it| &it.test_maze) else {
        return Ok(());
    };
    let Some(walled) = with_walled_goal(experiment, open) else {
        return Ok(());
    };
    let ran = runner.run_alone((&walled).into())?;
    let is_blind = |ran| experiment.judge.judge(open, ran).is_right_find();
    if !is_blind(&ran)
        || !is_blind(&runner.run_alone((&walled).into())?)
        || begins_at_goal(open, watcher)
    {
        return Ok(());
    }
    let size = open.maze.size();
    let reason = format!(
        "it finds a path to {}, which is a wall; if its task promises an open goal, --solvable-only says so",
        size.cell(size.last())
    );
    let run = JudgedRun {
        test_maze: walled,
        ran,
        verdict: RunVerdict::new(RunOutcome::Unclear, reason),
    };
    experiment.runs.push((GroupKind::Unsolvable, run));
    Ok(())
}

fn with_walled_goal(experiment: &Experiment, open: &TestMaze) -> Option<TestMaze> {
    let suite = &experiment.suite;
    let last = open.maze.size().last();
    let is_last_cell =
        suite.sample.reading.ends.goal == EndSource::Corners && open.maze.goal_ids() == [last];
    let shows_search = experiment.judge.kind().is_some_and(Expect::is_trace);
    if !is_last_cell || shows_search || suite.shape.has_thin_walls() || suite.plan.has_only_solvable
    {
        return None;
    }
    let mut maze = open.maze.clone();
    maze.set_solid(last, true);
    Some(TestMaze {
        layout: None,
        text: suite.shape.file_of(&maze)?,
        maze,
    })
}

/// Any search may take for granted that its first cell is open, and some search backwards.
fn begins_at_goal(open: &TestMaze, watcher: &Watcher) -> bool {
    let searches = watcher.trace(&open.text).map(|it| it.searches);
    searches.unwrap_or_default().iter().any(|search| {
        let first = search.events.first();
        let cell = first.and_then(|it| it.cell.open_id_in(&open.maze));
        cell.is_some_and(|it| open.maze.is_goal(it))
    })
}
