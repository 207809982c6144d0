//! Telling what a program takes for granted from what it gets wrong.
//!
//! Its task may have fixed the size, or the places of the ends. A program that is right on the mazes
//! that share something with the sample, and on no others, assumes it. One that fails on only some
//! of the others has a bug. Nothing is excused where the sizes that count were given.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    Suite,
    ending::takes_from_empty_container,
    experiment::Experiment,
    judging::{JudgedRun, RunJudge},
    report::GroupKind,
    run_verdict::{RunOutcome, RunVerdict},
    runs::Runs,
    sample_shape::TestMaze,
    watcher::Watcher,
};
use crate::{
    marking::check::{Expect, Grade, denies_path},
    maze::{Maze, Size},
    support::words::{counted, pattern},
};

static STRING: LazyLock<Regex> = LazyLock::new(|| pattern(r#""([^"\n]*)"|'([^'\n]*)'"#));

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

    fn holds_in(self, maze: &Maze, sample: &Maze) -> bool {
        maze.size() == sample.size()
            && (self == Self::Goal || maze.start() == sample.start())
            && (self == Self::Start || maze.goal_ids() == sample.goal_ids())
    }
}

/// A suite whose ends stay where the sample has them, with its note, if the program needs one.
pub(super) fn with_fixed_ends(experiment: &Experiment, runs: &Runs) -> Option<(Suite, String)> {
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
        ignores_marks || cannot_move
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
    Some((Suite::new(pinned, suite.plan.clone()).ok()?, note))
}

#[derive(Default)]
struct Share {
    right: usize,
    all: usize,
}

impl Share {
    fn count(&mut self, is_right: bool) {
        self.right += usize::from(is_right);
        self.all += 1;
    }

    fn is_above(&self, share: f64) -> bool {
        self.right as f64 > share * self.all as f64
    }
}

/// Takes out the runs at other sizes that go wrong only because the program assumes a size.
pub(super) fn excuse_other_sizes(experiment: &mut Experiment) {
    let suite = &experiment.suite;
    let usual_size = suite.usual_size;
    let size_of = |run: &JudgedRun| run.test_maze.layout.as_ref().map_or(usual_size, Maze::size);
    let is_larger = |run: &JudgedRun| size_of(run).area() > usual_size.area();
    let mut larger = Share::default();
    for run in experiment.all().filter(|it| is_larger(it)) {
        larger.count(run.verdict.is_faultless());
    }
    // The first larger maze is the easiest. A yes or a no can be right by luck, and a path cannot.
    let easiest = experiment.all().find(|it| is_larger(it));
    let may_be_luck = matches!(
        experiment.judge.kind(),
        Some(Expect::Solvable | Expect::End)
    );
    let takes_larger = easiest.is_some_and(|it| it.verdict.is_right_find())
        && (!may_be_luck || larger.is_above(0.75));

    let is_square = |size: Size| size.rows() == size.cols();
    let may_assume_square =
        is_square(usual_size) && !suite.sample.reading.dialect.states_its_size();
    let is_right_at_usual_size = experiment.is_faultless();
    let mut excused = 0;
    experiment.runs.retain_mut(|(group, run)| {
        if *group != GroupKind::Sizes || run.verdict.is_faultless() {
            return true;
        }
        let size = size_of(run);
        let is_roomy = size.rows().min(size.cols()) >= 3;
        // A crash or a hang that only a larger maze brings is the limit of an array or of time.
        let is_at_limit = is_larger(run) && run.verdict.outcome != RunOutcome::Wrong;
        if !takes_larger || !is_roomy || is_at_limit || run.verdict.grade() == Grade::Unclear {
            excused += 1;
            return false;
        }
        if may_assume_square && !is_square(size) && is_right_at_usual_size {
            let advice = "it is right on square mazes, and not on others; if its task allows that, \
                          name the sizes that count with --size";
            run.verdict = RunVerdict::new(RunOutcome::Unclear, advice);
        }
        true
    });
    if excused == 0 || !is_right_at_usual_size {
        return;
    }
    if !takes_larger {
        experiment
            .runs
            .retain(|(group, _)| *group != GroupKind::Sizes);
    }
    let size = suite.sample.reading.maze.size();
    experiment.notes.push(if takes_larger {
        let mazes = counted(excused, "maze");
        format!(
            "it does not solve {mazes} of other sizes, very narrow or large, which is not counted"
        )
    } else {
        format!("it is made for mazes like the sample's {size}, so other sizes are not counted")
    });
}

/// Whether it goes wrong just where there is no path, and its source has no words for that case.
///
/// Its task may have promised a path. To take from an empty container is a fault all the same.
pub(super) fn may_assume_path(experiment: &Experiment, watcher: &Watcher) -> bool {
    let (solvable, unsolvable): (Vec<_>, Vec<_>) = experiment
        .counting()
        .partition(|it| it.test_maze.is_solvable());
    let failures = Vec::from_iter(
        unsolvable
            .iter()
            .filter(|it| it.verdict.grade() == Grade::Fail),
    );
    let is_only_failure = solvable.iter().all(|it| it.verdict.grade() != Grade::Fail)
        && experiment.judge.kind() != Some(Expect::End)
        && 2 * failures.len() > unsolvable.len()
        && !failures
            .iter()
            .any(|it| takes_from_empty_container(&it.ran));
    if !is_only_failure {
        return false;
    }
    let Some((failure, sources)) = failures.last().zip(watcher.sources()) else {
        return false;
    };
    let has_denial = sources.iter().any(|source| {
        let strings = STRING.captures_iter(&source.text);
        strings
            .into_iter()
            .any(|it| denies_path(&it.extract::<1>().1[0].replace("\\n", " ")))
    });
    if has_denial || failure.verdict.is_false_yes {
        return false;
    }
    let searches = watcher.trace(&failure.test_maze.text).map(|it| it.searches);
    !searches.unwrap_or_default().iter().any(|search| {
        let fault = search.fault.as_ref();
        fault.is_some_and(|it| it.events_before < search.events.len())
    })
}
