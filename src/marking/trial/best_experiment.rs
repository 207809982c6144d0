//! Finding the experiment that does a program most justice.
//!
//! Where the program seems wrong, each other explanation is tried in turn: it needs a terminal,
//! reads the sample otherwise, or follows a rule that its task may have had.

use super::{
    Suite, assumptions,
    experiment::Experiment,
    input_method::find_terminal,
    meaning_of_marks,
    rearrange::floor_size,
    rereading::{self, Rereading, rereadings},
    runner::Runner,
    runs::Runs,
    source_words::ShortestPromise,
    watcher::Watcher,
};
use crate::{
    algorithms::solve::Solver,
    marking::{check::Expect, running::ProgramError},
};

/// A program that finds fewer of the paths than this may not see the mazes as we do.
const SHARE_OF_A_SOLVER: f64 = 0.5;

/// Runs experiments on one program. No maze file is run twice.
struct Experimenter<'a, 'r, F> {
    runner: &'a mut Runner<'r>,
    watcher: &'a Watcher,
    runs: Runs,
    on_run: &'a F,
}

/// `on_run` is called after each maze.
pub(super) fn best_experiment(
    suite: &Suite,
    runner: &mut Runner<'_>,
    watcher: &Watcher,
    on_run: &(impl Fn() + Sync),
) -> Result<Experiment, ProgramError> {
    let mut experimenter = Experimenter {
        runner,
        watcher,
        runs: Runs::default(),
        on_run,
    };
    let mut best = experimenter.first(suite)?;
    if !best.is_faultless() {
        best = experimenter.with_best_reading(best)?;
    }
    if !best.is_faultless() {
        best = experimenter.with_assumptions(best)?;
    }
    if best.is_faultless() {
        best = experimenter.with_best_size_order(best)?;
        best = experimenter.with_promise_kept(best)?;
    }
    Ok(best)
}

impl<F: Fn() + Sync> Experimenter<'_, '_, F> {
    fn run(&mut self, suite: Suite) -> Result<Experiment, ProgramError> {
        self.runs.complete(&suite, self.runner, self.on_run)?;
        let experiment = Experiment::of(suite, &self.runs, self.runner.program.timeout);
        let mut experiment = assumptions::with_its_link_moves(experiment, &self.runs);
        meaning_of_marks::settle(&mut experiment, self.watcher);
        Ok(experiment)
    }

    /// Whether a few of a suite's mazes give reason to run the rest.
    fn is_promising(&mut self, suite: &Suite) -> Result<bool, ProgramError> {
        const RANDOM_MAZES: usize = 8;
        let trial = self.run(suite.shortened_to(RANDOM_MAZES))?;
        Ok(trial.share_found() > SHARE_OF_A_SOLVER / 2.0 || trial.confirms_reading())
    }

    /// The experiment with another reading, which keeps the notes of the one before.
    fn rerun(
        &mut self,
        before: &Experiment,
        rereading: Rereading,
    ) -> Result<Experiment, ProgramError> {
        let mut experiment = self.run(rereading.suite)?;
        let earlier = before.notes.iter().cloned().chain([rereading.note]);
        experiment.notes.splice(..0, earlier);
        Ok(experiment)
    }

    /// The suite as it is, in a terminal if the program answers only there.
    fn first(&mut self, suite: &Suite) -> Result<Experiment, ProgramError> {
        let plain = self.run(suite.clone())?;
        let has_ended = plain.all().all(|it| it.ran.has_ended());
        if plain.judge.kind().is_none() && has_ended && find_terminal(self.runner, suite) {
            self.runs = Runs::default();
            return self.run(suite.clone());
        }
        Ok(plain)
    }

    fn with_best_reading(&mut self, ours: Experiment) -> Result<Experiment, ProgramError> {
        if let Some(rereading) = rereading::transposed_ends(&ours) {
            let other = self.rerun(&ours, rereading)?;
            if other.is_faultless() || other.share_found() > ours.share_found() + 0.1 {
                return Ok(other);
            }
        }
        // A program that knows other links than we read is still right on many mazes.
        for rereading in rereading::other_links(&ours.suite) {
            let other = self.rerun(&ours, rereading)?;
            if other.is_faultless() {
                return Ok(other);
            }
        }
        if ours.share_found() >= SHARE_OF_A_SOLVER {
            return Ok(ours);
        }
        let share_to_beat = ours.share_found().max(SHARE_OF_A_SOLVER / 2.0);
        let mut best: Option<Experiment> = None;
        for rereading in rereadings(&ours, self.watcher) {
            if !self.is_promising(&rereading.suite)? {
                continue;
            }
            let moves_only_ends = rereading.moves_only_ends;
            let other = self.rerun(&ours, rereading)?;
            let may_be_luck = moves_only_ends
                && (other.judge.kind() != Some(Expect::Path)
                    || other.share_found() < SHARE_OF_A_SOLVER
                    || ours.confirms_reading());
            let is_better = other.share_found() > share_to_beat
                || other.confirms_reading() && !ours.confirms_reading();
            if other.is_faultless() || is_better && !may_be_luck && other.confirms_reading() {
                return Ok(other);
            }
            // A later reading may still be confirmed.
            if is_better && !may_be_luck && best.is_none() {
                best = Some(other);
            }
        }
        Ok(best.unwrap_or(ours))
    }

    fn with_assumptions(&mut self, mut best: Experiment) -> Result<Experiment, ProgramError> {
        if let Some(diagonal) = assumptions::with_diagonal_moves(&best, self.runner)? {
            best = self.rerun(&best, diagonal)?;
        }
        if let Some(forward) = assumptions::with_forward_moves(&best, self.watcher) {
            return self.rerun(&best, forward);
        }
        if !best.is_faultless()
            && best.suite.tries_other_sizes()
            && let Some(fixed) = assumptions::with_fixed_ends(&best, &self.runs, self.runner)
        {
            best = self.rerun(&best, fixed)?;
        }
        Ok(best)
    }

    /// Tries the other order of the size line, if a maze that is not square goes wrong.
    fn with_best_size_order(&mut self, ours: Experiment) -> Result<Experiment, ProgramError> {
        let fails_on_oblong = ours.all().any(|run| {
            let size = floor_size(&run.test_maze.maze);
            size.rows() != size.cols() && !run.verdict.is_faultless()
        });
        if fails_on_oblong && let Some(rereading) = rereading::swapped_size(&ours.suite) {
            let other = self.rerun(&ours, rereading)?;
            if other.find_count() > ours.find_count() {
                return Ok(other);
            }
        }
        Ok(ours)
    }

    /// Requires shortest paths of a program that calls its search breadth-first.
    fn with_promise_kept(&mut self, best: Experiment) -> Result<Experiment, ProgramError> {
        let mut plan = best.suite.plan.clone();
        let breaks_promise = best.first_detour().is_some()
            && !plan.is_assignment
            && plan.rules.solver.is_none()
            && matches!(best.judge.kind(), Some(Expect::Path | Expect::Length))
            && self.watcher.shortest_promise() == ShortestPromise::Certain;
        plan.rules.solver = Some(Solver::Queue);
        if breaks_promise && let Some(suite) = best.suite.with_plan(plan) {
            let note = "its source calls its search breadth-first, so its paths must be shortest; \
                        --solver stack lifts that";
            return self.rerun(&best, Rereading::new(suite, note));
        }
        Ok(best)
    }
}
