//! From the verdicts on a program's runs to the report on the program.

use std::sync::Arc;

use super::{
    SmallestFailure, TestReport, assumptions, blame, doubts,
    ending::printed,
    experiment::{Experiment, fails_again},
    judging::JudgedRun,
    last_doubts,
    run_verdict::RunOutcome,
    runner::Runner,
    shrink::Shrinker,
    tally::tally,
    watcher::Watcher,
};
use crate::{
    marking::{
        check::{Behaviour, Cause, Expect, Grade, LinkMoves, Rules, cell_name, shortest_path},
        running::ProgramError,
        trace::{ProgramEnding, Trace},
    },
    maze::{Cell, Maze},
    support::words::counted,
};

pub(super) fn conclude(
    mut experiment: Experiment,
    runner: &Runner<'_>,
    watcher: &Watcher,
) -> Result<TestReport, ProgramError> {
    assumptions::excuse_lack_of_path(&mut experiment, watcher);
    assumptions::blame_stray_diagonals(&mut experiment);
    let untried = experiment.suite.len() - experiment.runs.len();
    let tried = experiment.runs.len();
    assumptions::excuse_other_sizes(&mut experiment, watcher);
    let assumes_size = experiment.runs.len() < tried;
    experiment.repeat_failures(runner)?;
    if experiment.is_faultless() && experiment.suite.tries_other_sizes() {
        assumptions::try_open_ground(&mut experiment, runner)?;
        assumptions::try_several_goals(&mut experiment, runner)?;
        assumptions::try_long_path(&mut experiment, runner)?;
    }
    if experiment.is_faultless() && experiment.suite.tries_other_sizes() {
        assumptions::try_walled_goal(&mut experiment, runner, watcher)?;
        assumptions::try_inner_ends(&mut experiment, runner)?;
        assumptions::try_open_edges(&mut experiment, runner)?;
    }
    let experiment = &experiment;
    let mut report = tally(experiment, untried);
    report.assumes_size = assumes_size;
    let unclear = |report, advice: String, example: &JudgedRun| TestReport {
        grade: Grade::Unclear,
        advice: Some(advice),
        smallest: Some(described(experiment, example, None)),
        ..report
    };
    let with_grade = |grade| {
        experiment
            .all()
            .filter(move |it| it.verdict.grade() == grade)
    };
    let first_faulty = with_grade(Grade::Fail)
        .chain(with_grade(Grade::Unclear))
        .next();
    if let Some(advice) = doubts::doubt_about_all(experiment, runner, watcher)
        && let Some(example) = experiment
            .all()
            .find(|it| !it.verdict.is_faultless())
            .or(experiment.all().next())
    {
        if let Some(run) = doubts::breakdown_on_own_sample(experiment, runner) {
            return Ok(TestReport {
                grade: Grade::Fail,
                smallest: Some(described(experiment, run, None)),
                ..report
            });
        }
        return Ok(unclear(report, advice, example));
    }
    let Some(failure) = blame::clearest_failure(experiment) else {
        if let Some(run) = first_faulty {
            return Ok(unclear(report, run.verdict.reason.clone(), run));
        }
        return Ok(match last_doubts::first(experiment, watcher) {
            Some((advice, run)) => unclear(report, advice, run),
            None => report,
        });
    };
    if assumptions::may_assume_path(experiment, watcher) {
        let advice = "it is right wherever there is a path, and has no answer for a maze without \
                      one; if its task promises a path, --solvable-only says so";
        if !assumptions::breaks_without_path(experiment) {
            return Ok(unclear(report, advice.to_owned(), failure));
        }
        if experiment.find_count() > 0 {
            report.notes.push(advice.to_owned());
        }
    }

    let judge = &experiment.judge;
    // A smaller maze need not show the cause by itself, if all the runs together show it.
    let mut model = failure.clone();
    model.verdict.cause = None;
    if blame::likely_cause(experiment, &model) != failure.verdict.cause {
        model.verdict.cause = failure.verdict.cause;
    }
    let mut smallest = Shrinker::after(experiment, runner).shrink(&model)?;
    let is_new = smallest.test_maze.text != failure.test_maze.text;
    if is_new && !fails_again(&smallest, runner, judge)? {
        smallest = failure.clone();
    }
    let cause = blame::likely_cause(experiment, &smallest);
    let mut diagonals = experiment
        .all()
        .filter(|it| it.verdict.outcome == RunOutcome::Diagonal);
    let is_habit = 4 * diagonals.clone().count() >= with_grade(Grade::Fail).count();
    if is_habit || cause == Some(Cause::MovesDiagonally) && !judge.rules.diagonal {
        let advice = "it seems to move diagonally; if that is allowed, --diagonal says so";
        return Ok(unclear(
            report,
            advice.to_owned(),
            diagonals.next().unwrap_or(&smallest),
        ));
    }

    report.grade = Grade::Fail;
    if let Some(group) = report.groups.iter().find(|it| it.grade == Grade::Unclear) {
        let reason = group.reason.as_deref().unwrap_or_default();
        let name = group.theme.name();
        let note = format!("there is no score, because \"{name}\" is unclear: {reason}");
        report.notes.push(note);
    }
    // A watched run that dies before its search, where the tested one did not, got no maze.
    let is_other_run = |trace: &Trace| {
        trace.searches.is_empty()
            && trace.ending == ProgramEnding::Crashed
            && smallest.verdict.outcome != RunOutcome::Crash
    };
    let trace = watcher.trace(&smallest.test_maze.text);
    let trace = trace.filter(|it| !is_other_run(it));
    let is_seen_searching = trace.as_ref().is_some_and(|it| !it.searches.is_empty());
    report.searches = is_seen_searching || shows_search(experiment);
    if !report.searches {
        let note = "nothing shows that it searches, so the mazes that it passes earn no points";
        report.notes.push(note.to_owned());
    }
    // No slip in a search explains a program that was watched, and has no search.
    let has_no_search = !report.searches && watcher.built().is_some();
    let cause = if has_no_search { None } else { cause };
    report.smallest = Some(SmallestFailure {
        trace: trace.map(Arc::new),
        ..described(experiment, &smallest, cause)
    });
    Ok(report)
}

/// Whether its answers depend on the walls. To say no every time, or to name the goal, does not.
fn shows_search(experiment: &Experiment) -> bool {
    let claims_goal = |run: &JudgedRun| run.verdict.behaviour == Some(Behaviour::FindsGoal);
    let mut unsolvable = experiment
        .counting()
        .filter(|it| !it.test_maze.is_solvable());
    let shows_cells = experiment
        .judge
        .kind()
        .is_some_and(|it| it == Expect::Path || it.is_trace());
    experiment.counting().any(claims_goal) && (shows_cells || !unsolvable.all(claims_goal))
}

fn described(experiment: &Experiment, run: &JudgedRun, cause: Option<Cause>) -> SmallestFailure {
    let evidence = experiment.judge.evidence(&run.test_maze, &run.ran);
    SmallestFailure {
        text: run.test_maze.text.clone(),
        size: run.test_maze.maze.lattice(),
        expected: expected(&run.test_maze.maze, evidence.answer.rules),
        output: printed(&run.ran),
        reason: run.verdict.reason.clone(),
        cause,
        evidence: Some(evidence),
        trace: None,
    }
}

/// A right answer, in a line.
fn expected(maze: &Maze, rules: Rules) -> String {
    const MOST_CELLS: usize = 24;
    let Some(path) = shortest_path(maze, rules.diagonal) else {
        return "that there is no path".to_owned();
    };
    // That path need not be a right one under another rule for links.
    if let Some(rule) = rules.link_moves.filter(|&it| it != LinkMoves::default())
        && let Some(moves) = rule.fewest_moves(maze, rules.diagonal)
    {
        return format!(
            "a path of {}, where {}",
            counted(moves, "move"),
            rule.words()
        );
    }
    let name = |&cell: &Cell| cell_name(cell, maze);
    let goal = name(&path[path.len() - 1]);
    let mut cells: Vec<String> = path.iter().take(MOST_CELLS).map(name).collect();
    if path.len() > MOST_CELLS {
        cells.push(format!("... {goal}"));
    }
    let mut cells = cells.join(" ");
    if maze.lattice().has_floors() {
        cells += ", each as (floor,row,col)";
    }
    match rules.expect {
        Some(Expect::End) => format!("the end cell {goal}, which is reached by {cells}"),
        Some(Expect::Length) => format!("{}, as in {cells}", counted(path.len() - 1, "move")),
        Some(Expect::Path) => format!("a path, such as {cells}"),
        Some(Expect::Visits | Expect::Drawing) => {
            format!(
                "a search that visits each cell once and stops at {goal}, which is reached by {cells}"
            )
        }
        _ => format!("that there is a path, such as {cells}"),
    }
}
