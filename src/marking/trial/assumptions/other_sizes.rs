//! A program may assume that a maze has the sample's size, or is no larger, or is square.

use std::cell::LazyCell;

use super::share::Share;
use crate::{
    marking::{
        check::{Expect, Grade},
        trial::{
            experiment::Experiment,
            judging::JudgedRun,
            rearrange::floor_size,
            report::GroupKind,
            run_verdict::{RunOutcome, RunVerdict},
            source_words::measures_width,
            watcher::Watcher,
        },
    },
    maze::Size,
    support::words::counted,
};

/// Takes out the runs at other sizes that go wrong only because the program assumes a size.
pub(in crate::marking::trial) fn excuse_other_sizes(
    experiment: &mut Experiment,
    watcher: &Watcher,
) {
    let suite = &experiment.suite;
    let usual_size = suite.usual_size;
    let size_of = |run: &JudgedRun| run.test_maze.layout.as_ref().map_or(usual_size, floor_size);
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
    // A maze that overruns an array may still come out right now and then.
    let least_share = if may_be_luck { 0.75 } else { 0.3 };
    let takes_larger =
        easiest.is_some_and(|it| it.verdict.is_right_find()) && larger.is_above(least_share);

    let is_square = |size: Size| size.rows() == size.cols();
    let may_assume_square =
        is_square(usual_size) && !suite.sample.reading.dialect.states_its_size();
    let measures_width = LazyCell::new(|| measures_width(&watcher.sources().unwrap_or_default()));
    let is_right_at_usual_size = experiment.is_faultless();
    let refuses_oblongs = may_assume_square && refuses(experiment, |it| !is_square(size_of(it)));
    let mut excused = 0;
    experiment.runs.retain_mut(|(group, run)| {
        if *group != GroupKind::Sizes || run.verdict.is_faultless() {
            return true;
        }
        let size = size_of(run);
        let is_roomy = size.rows().min(size.cols()) >= 3;
        // A crash or a hang that only a larger maze brings is the limit of an array or of time.
        let is_at_limit = is_larger(run) && run.verdict.outcome != RunOutcome::Wrong;
        let is_refused = refuses_oblongs && !is_square(size);
        if !takes_larger
            || !is_roomy
            || is_at_limit
            || is_refused
            || run.verdict.grade() == Grade::Unclear
        {
            excused += 1;
            return false;
        }
        if may_assume_square && !is_square(size) && is_right_at_usual_size && !*measures_width {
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
    let size = suite.sample.reading.maze.lattice();
    experiment.notes.push(if takes_larger && refuses_oblongs {
        "it turns away mazes that are not square, so those are not counted".to_owned()
    } else if takes_larger {
        let mazes = counted(excused, "maze");
        format!(
            "it does not solve {mazes} of other sizes, very narrow or large, which is not counted"
        )
    } else {
        format!("it is made for mazes like the sample's {size}, so other sizes are not counted")
    });
}

/// Whether it ends all these runs with one line, which it prints in no other.
fn refuses(experiment: &Experiment, is_chosen: impl Fn(&JudgedRun) -> bool) -> bool {
    let output = |run: &JudgedRun| String::from_utf8_lossy(&run.ran.out).trim().to_owned();
    let (chosen, others): (Vec<&JudgedRun>, Vec<_>) =
        experiment.all().partition(|it| is_chosen(it));
    let first = chosen.first().map(|it| output(it)).unwrap_or_default();
    let Some(refusal) = first.lines().next_back() else {
        return false;
    };
    chosen.iter().all(|it| output(it).ends_with(refusal))
        && !others.iter().any(|it| output(it).contains(refusal))
}
