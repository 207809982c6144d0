//! The shrinker, on programs that are plain functions.

use super::{printing, suite_like};
use crate::{
    format,
    marking::{
        check::{Grade, shortest_path},
        running::Program,
        trial::{
            experiment::Experiment, judging::JudgedRun, runner::Runner, runs::Runs,
            shrink::Shrinker,
        },
    },
    maze::{Cell, Maze, Size},
};

/// The first failure of a program that prints a path, and what that shrinks to.
fn shrunk(sizes: Vec<Size>, finds_path: fn(&Maze) -> Option<Vec<Cell>>) -> (JudgedRun, JudgedRun) {
    let suite = suite_like(
        "S..#....\n##.#.##.\n...#..#.\n.####.#.\n......#.\n.######E\n",
        sizes,
    );
    let options = suite.sample.exact_options();
    let program = |text: &[u8]| {
        let maze = format::read(text, &options).ok().map(|it| it.maze);
        let path = maze.as_ref().and_then(finds_path).unwrap_or_default();
        Ok(printing(String::from_iter(
            path.iter().map(Cell::to_string),
        )))
    };
    let mut runner = Runner::through(&program, Program::TIMEOUT);
    let mut runs = Runs::default();
    runs.complete(&suite, &mut runner, &|| ()).unwrap();
    let experiment = Experiment::of(suite, &runs, Program::TIMEOUT);
    let is_failure = |it: &&JudgedRun| it.verdict.grade() == Grade::Fail;
    let mut designed = experiment
        .counting()
        .filter(|it| it.test_maze.layout.is_some());
    let failure = designed.find(is_failure).unwrap();
    let mut shrinker = Shrinker::after(&experiment, &runner);
    (failure.clone(), shrinker.shrink(failure).unwrap())
}

fn never_going_north(maze: &Maze) -> Option<Vec<Cell>> {
    let path = shortest_path(maze, false)?;
    path.is_sorted_by_key(|cell| cell.row).then_some(path)
}

#[test]
fn a_failure_shrinks_to_a_few_cells_that_still_show_it() {
    let (failure, smallest) = shrunk(Vec::new(), never_going_north);
    let maze = &smallest.test_maze.maze;
    assert!(maze.size().area() <= 4, "{}", maze.size());
    assert!(smallest.test_maze.is_solvable() && never_going_north(maze).is_none());
    assert_eq!(smallest.verdict.outcome, failure.verdict.outcome);
}

#[test]
fn a_failure_keeps_a_size_that_was_required() {
    let size = Size::new(6, 8).unwrap();
    let (failure, smallest) = shrunk(vec![size], never_going_north);
    let open_cells = |run: &JudgedRun| {
        let maze = &run.test_maze.maze;
        maze.ids().filter(|&it| !maze.is_solid(it)).count()
    };
    assert_eq!(smallest.test_maze.maze.size(), size);
    assert!(open_cells(&smallest) < open_cells(&failure));
}

#[test]
fn a_failure_is_not_shrunk_to_a_size_that_the_program_cannot_take() {
    let (_, smallest) = shrunk(Vec::new(), |maze| {
        let has_its_size = maze.size() == Size::new(6, 8).unwrap();
        has_its_size.then(|| never_going_north(maze)).flatten()
    });
    assert_eq!(smallest.test_maze.maze.size(), Size::new(6, 8).unwrap());
}
