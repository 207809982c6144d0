//! The mazes with a second goal that cannot be reached, where the sample has several goals.
//!
//! A program that keeps only the first or the last goal that it reads finds no path in one of them.

use crate::{
    format::{EndSource, Role},
    marking::{
        running::ProgramError,
        trial::{
            experiment::Experiment, report::GroupKind, runner::Runner, sample_shape::TestMaze,
        },
    },
    maze::CellId,
};

const MOST_MAZES: usize = 6;

/// Adds the runs on such mazes that go wrong.
pub(in crate::marking::trial) fn try_several_goals(
    experiment: &mut Experiment,
    runner: &Runner<'_>,
) -> Result<(), ProgramError> {
    let suite = &experiment.suite;
    let reading = &suite.sample.reading;
    let mut symbols = reading.symbols.iter();
    let has_several = reading.ends.goal == EndSource::Told
        && reading.maze.goal_ids().len() > 1
        && symbols.any(|it| it.role == Some(Role::Goal));
    if !has_several || suite.shape.has_links() {
        return Ok(());
    }
    let found = experiment
        .counting()
        .filter(|it| it.verdict.is_right_find());
    let designed = found.filter(|it| it.test_maze.layout.is_some());
    let mazes = designed.flat_map(|it| with_shut_in_goal(experiment, &it.test_maze));
    let mazes = Vec::from_iter(mazes.take(MOST_MAZES));
    experiment.add_faults_on(&mazes, GroupKind::DeadEnds, runner)
}

/// The maze with another goal among its walls: the first such cell, and the last.
fn with_shut_in_goal(experiment: &Experiment, test_maze: &TestMaze) -> Vec<TestMaze> {
    let shape = &experiment.suite.shape;
    let maze = &test_maze.maze;
    // A door has three neighbours, and a cell inside has four.
    let neighbours = if shape.has_exit() { 3 } else { 4 };
    let is_shut_in = |&cell: &CellId| {
        let mut sides = maze.sides(cell);
        maze.is_solid(cell)
            && sides.size() == neighbours
            && sides.all(|side| maze.is_solid(maze.toward(cell, side)))
    };
    let places = Vec::from_iter(maze.ids().filter(is_shut_in));
    let with_goal = |&goal: &CellId| {
        let mut maze = maze.clone();
        maze.set_solid(goal, false);
        maze.place_ends(maze.start_id(), [maze.goal_ids(), &[goal]].concat());
        Some(TestMaze {
            layout: None,
            text: shape.file_of(&maze)?,
            maze,
        })
    };
    let ends = places.first().into_iter().chain(places.last());
    ends.filter_map(with_goal).collect()
}
