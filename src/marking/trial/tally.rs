//! Counting a program's runs into a report, with its notes and what a pass has shown.

use super::{TestReport, experiment::Experiment, judging::JudgedRun, run_verdict::RunOutcome};
use crate::{
    marking::check::{Expect, Grade, Rules},
    support::words::counted,
};

/// `untried` is the number of the suite's mazes that were not run.
pub(super) fn tally(experiment: &Experiment, untried: usize) -> TestReport {
    let judge = &experiment.judge;
    let mut report = TestReport::new(judge.kind().or(judge.rules.expect));
    let mut unjudged = 0;
    for (group, JudgedRun { verdict, .. }) in &experiment.runs {
        if verdict.outcome == RunOutcome::Unjudged {
            unjudged += 1;
        } else {
            report.count(*group, verdict.grade(), &verdict.reason);
        }
    }
    for case in &experiment.suite.cases {
        let was_tried = experiment
            .runs
            .iter()
            .any(|(group, _)| *group == case.group);
        if !was_tried && experiment.suite.counts(&case.test_maze) {
            report.count(case.group, Grade::Unclear, "it was not tried");
        }
    }
    report.notes.clone_from(&experiment.notes);
    if untried > 0 {
        let mazes = counted(untried, "maze");
        let note = format!("{mazes} not tried, after others that went on and on");
        report.notes.push(note);
    }
    if unjudged > 0 {
        let mazes = counted(unjudged, "maze");
        let note = format!("{mazes} not counted, where a picture cannot show who is right");
        report.notes.push(note);
    }
    let finds = Vec::from_iter(experiment.all().filter(|it| it.verdict.is_right_find()));
    for habit in finds.iter().flat_map(|it| &it.verdict.habits) {
        let has_it = |it: &&&JudgedRun| it.verdict.habits.contains(habit);
        if !report.notes.contains(habit) && 2 * finds.iter().filter(has_it).count() > finds.len() {
            report.notes.push(habit.clone());
        }
    }
    let detours = finds.iter().filter(|it| it.verdict.takes_detour).count();
    report.shown = judge
        .kind()
        .map(|kind| what_was_shown(kind, judge.rules, detours, finds.len()));
    report
}

/// What a pass has shown, of a program that found a path in `finds` mazes.
fn what_was_shown(kind: Expect, rules: Rules, detours: usize, finds: usize) -> String {
    let verb = if detours == 1 { "is" } else { "are" };
    let some_longer = format!("{detours} of {finds} {verb} not shortest");
    match kind {
        Expect::Path if detours > 0 => format!("every path is valid, and {some_longer}"),
        Expect::Length if detours > 0 => {
            format!("every length is that of a path, and {some_longer}")
        }
        Expect::Path => "every path is a shortest one".to_owned(),
        Expect::Length => "every length is that of a shortest path".to_owned(),
        Expect::Visits | Expect::Drawing if rules.pins_search() => {
            "every search visits the cells that it should".to_owned()
        }
        Expect::Visits | Expect::Drawing => {
            "every search keeps to open cells, and comes to the goal if it can".to_owned()
        }
        Expect::End => "every end cell is right".to_owned(),
        Expect::Solvable | Expect::Maze => "every yes and every no is right".to_owned(),
    }
}
