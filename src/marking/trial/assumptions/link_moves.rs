//! A program's task may force a portal on whoever steps on it, or count it as no move.

use crate::marking::{
    check::{LinkMoves, Uncertainty},
    trial::{
        experiment::Experiment,
        run_verdict::{RunOutcome, RunVerdict},
        runs::Runs,
    },
};

/// The experiment under the rule for links that the program follows. No maze is run again.
pub(in crate::marking::trial) fn with_its_link_moves(ours: Experiment, runs: &Runs) -> Experiment {
    let suite = &ours.suite;
    if suite.plan.rules.link_moves.is_some() || !suite.shape.has_marked_links() {
        return ours;
    }
    if misfit(&ours) == (0, false) {
        return ours;
    }
    let under = |rule: LinkMoves| {
        let mut other = suite.clone();
        other.plan.rules.link_moves = Some(rule);
        (rule, Experiment::of(other, runs, ours.judge.timeout))
    };
    let others = LinkMoves::ALL.into_iter().skip(1).map(under);
    let Some((rule, mut best)) = others.min_by_key(|(_, it)| misfit(it)) else {
        return ours;
    };
    // A faulty program fits another rule a little better by chance.
    let (faults, takes_detours) = misfit(&best);
    if (2 * faults, takes_detours) >= misfit(&ours) {
        return ours;
    }
    if suite.plan.is_assignment {
        return in_doubt(ours, &best, rule);
    }
    let name = rule.name();
    let note = format!("it is judged as with --link-moves {name}: {}", rule.words());
    best.notes.push(note);
    best
}

/// The runs that are not right, and whether any right one is longer than it need be.
fn misfit(experiment: &Experiment) -> (usize, bool) {
    let faulty = experiment
        .counting()
        .filter(|it| !it.verdict.is_faultless());
    (faulty.count(), experiment.first_detour().is_some())
}

/// In an assignment that names no rule, a run that is right only under another is unclear.
fn in_doubt(mut ours: Experiment, other: &Experiment, rule: LinkMoves) -> Experiment {
    for (_, run) in &mut ours.runs {
        let is_excused = other.judge.judge(&run.test_maze, &run.ran).is_faultless();
        if is_excused && !run.verdict.is_faultless() {
            let reason = Uncertainty::OtherLinkMoves(rule).to_string();
            run.verdict = RunVerdict::new(RunOutcome::Unclear, reason);
        }
    }
    ours
}
