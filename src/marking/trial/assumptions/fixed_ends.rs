//! A program may assume that the start or the goal is where the sample has it.

use super::share::Share;
use crate::{
    marking::{
        check::{Expect, shortest_path},
        trial::{
            Suite, experiment::Experiment, judging::RunJudge, rereading::Rereading, runner::Runner,
            runs::Runs, sample_shape::TestMaze,
        },
    },
    maze::Maze,
};

/// The ends that a program may not read from the file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FixedEnds {
    Start,
    Goal,
    Both,
}

impl FixedEnds {
    /// The maze with these ends where the sample has them, if those cells are open.
    fn imposed_on(self, maze: &Maze, sample: &Maze) -> Option<Maze> {
        let start = if self == Self::Goal { maze } else { sample }.start_id();
        let goals = if self == Self::Start { maze } else { sample }.goal_ids();
        let is_open = |&cell| !maze.is_solid(cell);
        if maze.size() != sample.size() || !goals.iter().chain([&start]).all(is_open) {
            return None;
        }
        let mut imposed = maze.clone();
        imposed.place_ends(start, goals.to_vec());
        Some(imposed)
    }

    /// The same walls, with these ends moved a third of the way along the path.
    fn moved_in(self, maze: &Maze) -> Option<Maze> {
        const FEWEST_CELLS: usize = 7;
        let path = shortest_path(maze, false).filter(|it| it.len() >= FEWEST_CELLS)?;
        let third = path.len() / 3;
        let start = if self == Self::Goal { 0 } else { third };
        let goal = path.len() - 1 - if self == Self::Start { 0 } else { third };
        let mut moved = maze.clone();
        moved.place_ends(
            maze.size().id(path[start]),
            vec![maze.size().id(path[goal])],
        );
        Some(moved)
    }

    fn holds_in(self, maze: &Maze, sample: &Maze) -> bool {
        maze.size() == sample.size()
            && (self == Self::Goal || maze.start() == sample.start())
            && (self == Self::Start || maze.goal_ids() == sample.goal_ids())
    }
}

/// A suite whose ends stay where the sample has them, if the program needs one.
pub(in crate::marking::trial) fn with_fixed_ends(
    experiment: &Experiment,
    runs: &Runs,
    runner: &Runner<'_>,
) -> Option<Rereading> {
    let suite = &experiment.suite;
    let sample = &suite.sample.reading.maze;
    let is_assumed = |&ends: &FixedEnds| {
        let is_unmoved = |it: &TestMaze| ends.holds_in(&it.maze, sample);
        let is_moved = |it: &TestMaze| it.maze.size() == sample.size() && !is_unmoved(it);
        let timeout = experiment.judge.timeout;
        let judge = RunJudge::fit(suite, timeout, runs.where_maze(suite, is_unmoved));
        let mut unmoved = Share::default();
        let mut moved = Share::default();
        let mut as_if_unmoved = Share::default();
        for (test_maze, ran) in runs.where_maze(suite, |it| is_unmoved(it) && it.is_solvable()) {
            unmoved.count(judge.judge(test_maze, ran).is_right_find());
        }
        if unmoved.all < 3 || !unmoved.is_above(0.5) {
            return false;
        }
        for (test_maze, ran) in runs.where_maze(suite, is_moved) {
            let is_right = judge.judge(test_maze, ran).is_faultless();
            if test_maze.is_solvable() {
                moved.count(is_right);
            }
            // Only a maze on which the two readings give different answers tells them apart.
            if let Some(maze) = ends.imposed_on(&test_maze.maze, sample) {
                let imposed = TestMaze {
                    maze,
                    ..test_maze.clone()
                };
                let is_right_if_unmoved = judge.judge(&imposed, ran).is_faultless();
                if !is_right || !is_right_if_unmoved {
                    as_if_unmoved.count(is_right_if_unmoved && imposed.is_solvable());
                }
            }
        }
        let ignores_marks = as_if_unmoved.all >= 3 && as_if_unmoved.is_above(0.8);
        let cannot_move = moved.all >= 5 && !moved.is_above(0.1);
        let unmoved = runs.where_maze(suite, is_unmoved).map(|(it, _)| it);
        ignores_marks || cannot_move || answers_as_before(ends, unmoved, suite, &judge, runner)
    };
    let all = [FixedEnds::Start, FixedEnds::Goal, FixedEnds::Both];
    let ends = all.into_iter().find(is_assumed)?;
    let mut pinned = suite.sample.clone();
    if ends != FixedEnds::Goal {
        pinned.options.start = Some(sample.start());
    }
    if ends != FixedEnds::Start {
        pinned.options.goals = sample.goals().collect();
    }
    let what = match ends {
        FixedEnds::Start => "the start is",
        FixedEnds::Goal => "the goal is",
        FixedEnds::Both => "the start and the goal are",
    };
    let note =
        format!("it assumes that {what} placed as in the sample, so no other place was tried");
    Some(Rereading::new(suite.with_sample(pinned)?, note))
}

/// Whether it still gives the whole of the old path, when only the marks of these ends have moved.
fn answers_as_before<'m>(
    ends: FixedEnds,
    unmoved: impl Iterator<Item = &'m TestMaze>,
    suite: &Suite,
    judge: &RunJudge,
    runner: &Runner<'_>,
) -> bool {
    const MAZES: usize = 4;
    if !matches!(judge.kind(), Some(Expect::Path | Expect::Length)) {
        return false;
    }
    let with_moved_ends = |before: &'m TestMaze| {
        let maze = ends.moved_in(&before.maze)?;
        let after = TestMaze {
            text: suite.shape.file_of(&maze)?,
            maze,
            ..before.clone()
        };
        (after.text != before.text).then_some((before, after))
    };
    let mut as_before = Share::default();
    for (before, after) in unmoved.filter_map(with_moved_ends).take(MAZES) {
        let Ok(ran) = runner.run_alone((&after).into()) else {
            return false;
        };
        let is_right = |maze| judge.judge(maze, &ran).is_right_find();
        as_before.count(is_right(before) && !is_right(&after));
    }
    as_before.all == MAZES && as_before.is_above(0.5)
}
