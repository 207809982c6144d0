//! The mazes that have an end inside or in another side, where the sample has it as a door.
//!
//! A program may look for its ends only in the border. One that comes to the goal wherever they
//! are assumes no such thing, and then its answers must be right there too. If it finds a
//! goal anywhere inside, it must also find one in any side of the border. If it takes a door in
//! three sides, it must take one in the fourth.

use crate::{
    algorithms::generate::SeededRng,
    marking::{
        check::{Behaviour, Grade},
        running::ProgramError,
        trial::{
            Suite, experiment::Experiment, judging::JudgedRun, random, report::GroupKind,
            run_verdict::RunOutcome, runner::Runner, sample_shape::SampleShape,
        },
    },
};

const RANDOM_MAZES: usize = 16;
const MAZES_FOR_EACH_SIDE: usize = 4;

/// With the sample's own side, two more make three of the four.
const OTHER_SIDES_NEEDED: usize = 2;

/// Adds the runs on such mazes, and lets the suite make more, if they show a fault.
pub(in crate::marking::trial) fn try_inner_ends(
    experiment: &mut Experiment,
    runner: &Runner<'_>,
) -> Result<(), ProgramError> {
    let mut sides_needed = OTHER_SIDES_NEEDED;
    for shape in experiment.suite.shape.with_an_end_inside() {
        let suite = Suite {
            shape,
            ..experiment.suite.clone()
        };
        let runs = runs_until_it_gives_up(&suite, RANDOM_MAZES, experiment, runner)?;
        let is_failure = |run: &&JudgedRun| run.verdict.grade() == Grade::Fail;
        let failures = runs.iter().filter(is_failure).count();
        if failures > 0 && 2 * failures < runs.len() && runs.iter().all(comes_to_goal) {
            return count(suite, runs, experiment, runner);
        }
        let has_goal_inside = experiment.suite.shape.has_exit() && !suite.shape.has_exit();
        if has_goal_inside && failures == 0 && runs.iter().all(comes_to_goal) {
            sides_needed = 1;
        }
    }
    let shape = experiment.suite.shape.clone();
    if shape.can_move_doors() && shape.has_exit() {
        try_other_sides(shape.with_other_exits(), sides_needed, experiment, runner)?;
    }
    if shape.can_move_doors() && shape.has_entrance() && experiment.is_faultless() {
        try_other_sides(
            shape.with_other_entrances(),
            OTHER_SIDES_NEEDED,
            experiment,
            runner,
        )?;
    }
    Ok(())
}

/// A side on which it goes wrong counts against it if it takes `sides_needed` of the others.
fn try_other_sides(
    shapes: Vec<SampleShape>,
    sides_needed: usize,
    experiment: &mut Experiment,
    runner: &Runner<'_>,
) -> Result<(), ProgramError> {
    let mut faulty = None;
    let mut sides_taken = 0;
    for shape in shapes {
        let suite = Suite {
            shape,
            ..experiment.suite.clone()
        };
        let runs = runs_until_it_gives_up(&suite, MAZES_FOR_EACH_SIDE, experiment, runner)?;
        let is_taken = !runs.is_empty() && runs.iter().all(|it| it.verdict.is_right_find());
        sides_taken += usize::from(is_taken);
        if runs.iter().any(|it| it.verdict.is_wrong_or_crash()) {
            faulty = Some((suite, runs));
        }
    }
    match faulty {
        Some((suite, runs)) if sides_taken >= sides_needed => {
            count(suite, runs, experiment, runner)
        }
        _ => Ok(()),
    }
}

fn count(
    suite: Suite,
    runs: Vec<JudgedRun>,
    experiment: &mut Experiment,
    runner: &Runner<'_>,
) -> Result<(), ProgramError> {
    experiment.suite = suite;
    let grouped = runs.into_iter().map(|it| (GroupKind::Random, it));
    experiment.runs.extend(grouped);
    experiment.repeat_failures(runner)
}

fn runs_until_it_gives_up(
    suite: &Suite,
    most: usize,
    experiment: &Experiment,
    runner: &Runner<'_>,
) -> Result<Vec<JudgedRun>, ProgramError> {
    let mut rng = SeededRng::new(suite.plan.seed);
    let layout = |_| random::layout(&suite.shape, suite.usual_size, &mut rng);
    let layouts = (0..4 * most).filter_map(layout);
    let mazes = layouts.filter_map(|it| suite.test_maze(it));
    let mazes = Vec::from_iter(mazes.filter(|it| it.is_solvable()).take(most));
    let mut runs = Vec::new();
    for batch in mazes.chunks(runner.workers()) {
        runs.extend(experiment.try_mazes(batch, runner)?);
        if !runs.iter().all(comes_to_goal) {
            break;
        }
    }
    Ok(runs)
}

/// Whether the run is right, or is wrong without saying that there is no path.
fn comes_to_goal(run: &JudgedRun) -> bool {
    use RunOutcome::{Right, Unjudged, Wrong};
    matches!(run.verdict.outcome, Right | Unjudged | Wrong)
        && run.verdict.behaviour != Some(Behaviour::FindsNone)
}
