//! The mazes with a path along an edge, where the sample has a wall all round.
//!
//! A program may rely on that wall. One that uses three edges and not the fourth has a bound that is
//! off by one. That does no harm if its task promises the wall, so the verdict is then unclear.

use crate::{
    marking::{
        check::Behaviour,
        running::ProgramError,
        trial::{
            experiment::Experiment,
            judging::JudgedRun,
            rearrange::floor_size,
            report::GroupKind,
            run_verdict::{RunOutcome, RunVerdict},
            runner::Runner,
            sample_shape::{SampleShape, TestMaze},
        },
    },
    maze::{Cell, Direction, Maze, Size},
};

/// The shortest side that has room for a way round one wall.
const SHORTEST_SIDE: u32 = 5;

/// Adds the run on the one edge that the program does not use, if there is such an edge.
pub(in crate::marking::trial) fn try_open_edges(
    experiment: &mut Experiment,
    runner: &Runner<'_>,
) -> Result<(), ProgramError> {
    let suite = &experiment.suite;
    let size = floor_size(&suite.sample.reading.maze);
    let has_room = size.rows().min(size.cols()) >= SHORTEST_SIDE;
    if suite.plan.is_assignment || !has_room || !suite.shape.could_lack_border() {
        return Ok(());
    }
    let maze_for = |edge| along_edge(&suite.shape, size, edge);
    let Some(mazes) = Option::<Vec<_>>::from_iter(Direction::STRAIGHT.map(maze_for)) else {
        return Ok(());
    };
    let mut missed = experiment.try_mazes(&mazes, runner)?;
    missed.retain(|it| !it.verdict.is_right_find());
    let Ok([mut run]) = <[JudgedRun; 1]>::try_from(missed) else {
        return Ok(());
    };
    if run.verdict.behaviour == Some(Behaviour::FindsNone) {
        let reason = "it finds a path along three edges of a maze, and misses one along the fourth; \
                      if its task promises a wall all round, --size leaves such mazes out";
        run.verdict = RunVerdict::new(RunOutcome::Unclear, reason);
        experiment.runs.push((GroupKind::Edges, run));
    }
    Ok(())
}

/// The ends lie just inside an edge, with a wall between them, so the only path uses that edge.
fn along_edge(shape: &SampleShape, size: Size, edge: Direction) -> Option<TestMaze> {
    let last = size.cell(size.last());
    let cell = |depth: u32, along: u32| match edge {
        Direction::North => Cell::new(depth, along),
        Direction::South => Cell::new(last.row - depth, along),
        Direction::West => Cell::new(along, depth),
        _ => Cell::new(along, last.col - depth),
    };
    let path = [cell(1, 1), cell(0, 1), cell(0, 2), cell(0, 3), cell(1, 3)];
    let path = path.map(|it| size.id(it));
    let mut maze = Maze::solid(size);
    for id in path {
        maze.set_solid(id, false);
    }
    maze.place_ends(path[0], vec![path[4]]);
    let text = shape.file_of(&maze)?;
    shape.interpretation.orient(&mut maze);
    Some(TestMaze {
        layout: None,
        maze,
        text,
    })
}
