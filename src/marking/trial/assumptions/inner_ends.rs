//! The mazes that have an end inside, where the sample has it as a door in its border.
//!
//! A program may look for its ends only in the border. One that comes to the goal wherever they
//! are assumes no such thing, and then its answers must be right there too.

use crate::{
    algorithms::generate::SeededRng,
    marking::{
        check::{Behaviour, Grade},
        running::{ProgramError, RunOutput},
        trial::{
            Suite,
            experiment::Experiment,
            judging::JudgedRun,
            random,
            report::GroupKind,
            run_verdict::RunOutcome,
            runner::{RunRequest, Runner},
            runs::short_limit,
        },
    },
};

const RANDOM_MAZES: usize = 16;

/// Adds the runs on such mazes, and lets the suite make more, if they show a fault.
pub(in crate::marking::trial) fn try_inner_ends(
    experiment: &mut Experiment,
    runner: &Runner<'_>,
) -> Result<(), ProgramError> {
    for shape in experiment.suite.shape.with_an_end_inside() {
        let suite = Suite {
            shape,
            ..experiment.suite.clone()
        };
        let runs = runs_until_it_gives_up(&suite, experiment, runner)?;
        let is_failure = |run: &&JudgedRun| run.verdict.grade() == Grade::Fail;
        let failures = runs.iter().filter(is_failure).count();
        if failures > 0 && 2 * failures < runs.len() && runs.iter().all(comes_to_goal) {
            experiment.suite = suite;
            let grouped = runs.into_iter().map(|it| (GroupKind::Random, it));
            experiment.runs.extend(grouped);
            return experiment.repeat_failures(runner);
        }
    }
    Ok(())
}

fn runs_until_it_gives_up(
    suite: &Suite,
    experiment: &Experiment,
    runner: &Runner<'_>,
) -> Result<Vec<JudgedRun>, ProgramError> {
    let mut rng = SeededRng::new(suite.plan.seed);
    let layout = |_| random::layout(&suite.shape, suite.usual_size, &mut rng);
    let layouts = (0..RANDOM_MAZES).filter_map(layout);
    let mut mazes = Vec::from_iter(layouts.filter_map(|it| suite.test_maze(it)));
    mazes.retain(|it| it.is_solvable());
    let judge = &experiment.judge;
    let limit = short_limit(experiment.all().map(|it| &it.ran), judge.timeout);
    let mut runs = Vec::new();
    for batch in mazes.chunks(runner.workers()) {
        let jobs = Vec::from_iter(batch.iter().map(RunRequest::from));
        let outputs = runner.run_all(&jobs, limit, RunOutput::has_ended)?;
        let pairs = batch.iter().zip(outputs);
        runs.extend(pairs.map(|(maze, ran)| judge.judged(maze, ran)));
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
