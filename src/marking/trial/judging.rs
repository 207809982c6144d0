//! Judging each run by the account that fits all of a program's runs.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use regex::Regex;

use super::{
    Suite,
    ending::{Ending, caught_fault, said},
    report::Evidence,
    run_verdict::{RunOutcome, RunVerdict},
    sample_shape::TestMaze,
};
use crate::{
    algorithms::solve::Solver,
    marking::{
        check::{
            Account, Answer, AnswerForm, Behaviour, Cause, Expect, Finding, Grade, MazeContext,
            Mistake, Part, Printout, Rules, Uncertainty, Verdict, check, is_recognisable,
        },
        running::{ProcessEnding, RunOutput, stoppage},
    },
    maze::Maze,
    support::words::{pattern, printable},
};

/// The most outputs, and the most bytes, that an account is fitted to.
const MOST_OUTPUTS: usize = 120;
const MOST_BYTES: usize = 4 << 20;

static OUT_OF_BOUNDS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)index.{0,30}out of (range|bounds)|IndexOutOfBounds|out_of_range")
});
static OUT_OF_STACK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)recursion|stack ?overflow|call stack size|overflowed its stack")
});

/// A run, with its maze and its verdict.
#[derive(Clone)]
pub(super) struct JudgedRun {
    pub test_maze: TestMaze,
    pub ran: RunOutput,
    pub verdict: RunVerdict,
}

pub(super) struct RunJudge {
    pub account: Account,
    pub rules: Rules,
    searches: Vec<Solver>,
    pub timeout: Duration,
    /// Whether a diagonal step is known to be a slip, and no rule of the program's task.
    pub blames_diagonals: bool,
    /// Whether the outputs come from a watched container, so that an empty one was just not seen.
    pub is_of_container: bool,
    /// For the sample, which may have doubts and a header that its walls overrun.
    context: MazeContext,
}

impl RunJudge {
    /// Learns from the runs that came to an end how the program writes its answers.
    pub fn fit<'r>(
        suite: &Suite,
        timeout: Duration,
        runs: impl IntoIterator<Item = (&'r TestMaze, &'r RunOutput)>,
    ) -> Self {
        let mut outputs: Vec<(&Maze, Vec<u8>)> = Vec::new();
        let mut bytes = 0;
        for (test_maze, ran) in runs {
            let has_answered = matches!(Ending::of(ran), Ending::Finished | Ending::WantsInput(_));
            let fits = outputs.len() < MOST_OUTPUTS && bytes < MOST_BYTES && !ran.is_long();
            if has_answered && fits {
                bytes += ran.out.len();
                outputs.push((&test_maze.maze, said(ran)));
            }
        }
        let printouts =
            Vec::from_iter(outputs.iter().map(|(maze, bytes)| Printout { maze, bytes }));
        let context = MazeContext::of(&suite.sample.reading);
        Self {
            account: Account::fit(&printouts, &context.floors, suite.plan.rules),
            rules: suite.plan.rules,
            searches: suite.plan.searches.clone(),
            timeout,
            blames_diagonals: false,
            is_of_container: false,
            context,
        }
    }

    /// The richest kind of answer that the program gives. There is none if nothing was understood.
    pub fn kind(&self) -> Option<Expect> {
        Some(self.account.kind()?.0)
    }

    /// How that answer is written.
    pub fn form(&self) -> Option<AnswerForm> {
        Some(self.account.kind()?.1)
    }

    fn context_of(&self, test_maze: &TestMaze) -> MazeContext {
        match test_maze.layout {
            Some(_) => self.context.confirmed(),
            None => self.context.clone(),
        }
    }

    /// What the game needs to judge a run in the same way.
    pub fn evidence(&self, test_maze: &TestMaze, ran: &RunOutput) -> Evidence {
        let mut rules = self.rules;
        if let Some((kind, medium)) = self.account.kind() {
            rules.expect = rules.expect.or(Some(kind));
            rules.medium = (kind == Expect::Path || kind.is_trace()).then_some(medium);
        }
        Evidence {
            maze: test_maze.maze.clone(),
            background: self.context_of(test_maze),
            answer: Answer {
                name: "what it printed".to_owned(),
                bytes: Arc::new(said(ran)),
                rules,
            },
        }
    }

    /// Why a right run is not enough for a pass, if it also prints something that is not explained.
    pub fn unexplained(&self, run: &JudgedRun) -> Option<Uncertainty> {
        self.account.unexplained(Printout {
            maze: &run.test_maze.maze,
            bytes: &said(&run.ran),
        })
    }

    pub fn judged(&self, test_maze: &TestMaze, ran: RunOutput) -> JudgedRun {
        JudgedRun {
            verdict: self.judge(test_maze, &ran),
            test_maze: test_maze.clone(),
            ran,
        }
    }

    pub fn judge(&self, test_maze: &TestMaze, ran: &RunOutput) -> RunVerdict {
        match Ending::of(ran) {
            Ending::Finished => self.answered(test_maze, ran),
            Ending::Crashed(error) => crashed(ran, &error),
            Ending::Stopped => self.unfinished(test_maze, ran),
            Ending::WantsInput(error) => {
                let answered = self.answered(test_maze, ran);
                if answered.grade() != Grade::Unclear {
                    return answered;
                }
                let advice =
                    format!("it asks for more input than it gets ({error}); --input types it");
                RunVerdict::new(RunOutcome::Unclear, advice)
            }
        }
    }

    fn unfinished(&self, test_maze: &TestMaze, ran: &RunOutput) -> RunVerdict {
        let reason = stoppage(ran, self.timeout).unwrap_or_default();
        if ran.ending == ProcessEnding::StillPrinting {
            return RunVerdict::new(RunOutcome::Unclear, reason);
        }
        // A file that it wrote may be far longer than what is kept of its output.
        const MOST_READ: usize = 1 << 15;
        let mut beginning = ran.out.iter().take(MOST_READ);
        let whole_lines = beginning.rposition(|&byte| byte == b'\n').unwrap_or(0);
        let alone = |rules| {
            let context = self.context.confirmed();
            check(&test_maze.maze, &context, &ran.out[..whole_lines], rules).ok()
        };
        let is_at_prompt = ran.ending == ProcessEnding::Flooded && ran.has_read_all_input;
        let is_sample = test_maze.layout.is_none();
        if is_at_prompt && is_sample && alone(self.rules).is_some_and(|it| it.is_valid()) {
            let advice = "it answers, and then seems to ask for more input for ever; --input can tell it to quit";
            return RunVerdict::new(RunOutcome::Unclear, advice);
        }
        let begun = alone(Rules {
            expect: Some(Expect::Visits),
            ..self.rules
        });
        let cause = begun.and_then(|verdict| verdict.lead().cause());
        RunVerdict {
            cause: cause.filter(|&cause| cause == Cause::NeverMarks),
            ..RunVerdict::new(RunOutcome::Endless, reason).behaving(Behaviour::NeverEnds)
        }
    }

    fn answered(&self, test_maze: &TestMaze, ran: &RunOutput) -> RunVerdict {
        let maze = &test_maze.maze;
        let bytes = said(ran);
        if self.is_of_container && bytes.is_empty() && test_maze.is_solvable() {
            return RunVerdict::new(RunOutcome::Unjudged, "");
        }
        let mut verdict = self.account.judge(Printout {
            maze,
            bytes: &bytes,
        });
        // The program may believe the sample's header, and search a smaller maze.
        let context = self.context_of(test_maze);
        if context.stated_size.is_some() && !verdict.as_ref().is_some_and(Verdict::is_valid) {
            let alone = check(maze, &context, &bytes, self.rules).ok();
            verdict = alone.filter(Verdict::is_valid).or(verdict);
        }
        let Some(verdict) = verdict else {
            let reason = if bytes.trim_ascii().is_empty() {
                "it prints nothing"
            } else {
                "no answer was found in what it printed"
            };
            return RunVerdict::new(RunOutcome::Unclear, reason);
        };
        match verdict.grade() {
            Grade::Pass => self.right(&verdict, maze, &bytes),
            // With marks so close, this picture tells nothing. Others will.
            _ if verdict.lead().unsure == Some(Uncertainty::Tangled) => {
                RunVerdict::new(RunOutcome::Unjudged, "")
            }
            // With hardly a wall to know it by, a picture may not be found.
            _ if verdict.lead().unsure == Some(Uncertainty::UnusualOutput)
                && self.form() == Some(AnswerForm::Picture)
                && !is_recognisable(maze) =>
            {
                RunVerdict::new(RunOutcome::Unjudged, "")
            }
            _ => not_right(&verdict, maze, self.blames_diagonals),
        }
    }

    fn right(&self, verdict: &Verdict, maze: &Maze, said: &[u8]) -> RunVerdict {
        let Some(fewest) = verdict.shortest else {
            let Some(line) = caught_fault(said) else {
                return RunVerdict::new(RunOutcome::Right, "").behaving(Behaviour::FindsNone);
            };
            let reason = format!(
                "there is no path, and it says \"{}\", which may be a fault that it caught; print \
                 \"No path\"",
                printable(&line)
            );
            return RunVerdict::new(RunOutcome::Unclear, reason);
        };
        let parts = verdict.parts();
        let is_shown = |solver| parts.iter().any(|part| part.container == Some(solver));
        if let Some(missing) = self.searches.iter().find(|&&solver| !is_shown(solver)) {
            let reason = format!("it shows no search under a heading that names the {missing}");
            return RunVerdict::new(RunOutcome::Wrong, reason);
        }
        let notes = parts.iter().flat_map(|it| &it.notes);
        let lengths = Vec::from_iter(parts.iter().filter_map(Part::moves));
        let takes_detour = lengths.iter().any(|&moves| moves > fewest);
        RunVerdict {
            takes_detour,
            may_overlook_goal: parts.iter().all(|it| it.may_overlook_goal),
            repeated_cells: parts
                .iter()
                .flat_map(|it| it.repeated_cells(maze))
                .collect(),
            lacks_shortest: takes_detour && !lengths.contains(&fewest),
            habits: notes
                .filter(|note| !note.starts_with("line"))
                .cloned()
                .collect(),
            ..RunVerdict::new(RunOutcome::Right, "").behaving(Behaviour::FindsGoal)
        }
    }
}

fn crashed(ran: &RunOutput, error: &str) -> RunVerdict {
    let err = String::from_utf8_lossy(&ran.err);
    let reads_outside = OUT_OF_BOUNDS.is_match(&err) && !error.contains("empty");
    RunVerdict {
        cause: reads_outside.then_some(Cause::NoBoundsTest(None)),
        behaviour: OUT_OF_STACK.is_match(&err).then_some(Behaviour::NeverEnds),
        ..RunVerdict::new(RunOutcome::Crash, format!("it crashes with {error}"))
    }
}

fn not_right(verdict: &Verdict, maze: &Maze, blames_diagonals: bool) -> RunVerdict {
    let lead = verdict.lead();
    let heading = lead.heading.as_ref().map(|title| format!("{title}: "));
    let (outcome, reason) = match (&lead.unsure, &lead.first_error) {
        (None, Some(error)) => (RunOutcome::Wrong, error.reason.clone()),
        (Some(Uncertainty::Diagonals), Some(error)) if blames_diagonals => {
            (RunOutcome::Wrong, error.reason.clone())
        }
        (Some(Uncertainty::Diagonals), _) => (RunOutcome::Diagonal, lead.summary(verdict.shortest)),
        _ => (RunOutcome::Unclear, lead.summary(verdict.shortest)),
    };
    let is_right_path = |part: &Part| part.passes() && part.kind == Expect::Path;
    RunVerdict {
        cause: lead.cause(),
        behaviour: behaviour_of(lead, maze),
        has_right_path: verdict.parts().iter().any(is_right_path),
        is_false_yes: lead.kind == Expect::Solvable && verdict.shortest.is_none(),
        ..RunVerdict::new(outcome, printable(&(heading.unwrap_or_default() + &reason)))
    }
}

fn behaviour_of(part: &Part, maze: &Maze) -> Option<Behaviour> {
    if part.finding == Finding::NotSolvable || part.denies_path && part.finding != Finding::Solvable
    {
        return Some(Behaviour::FindsNone);
    }
    let is_in_order = part.medium != AnswerForm::Picture;
    let arrives = matches!(
        part.mistake()?,
        Mistake::NoPathExists | Mistake::NotShortest | Mistake::WrongLength
    );
    (arrives || is_in_order && part.ends_on_goal(maze)).then_some(Behaviour::FindsGoal)
}
