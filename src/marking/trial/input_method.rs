//! Finding out by experiment how a program takes its maze.

use std::{collections::HashSet, time::Duration};

use super::{
    Suite,
    answer_search::{self, Prompted},
    dialogue,
    ending::{has_ended_cleanly, misses_its_file, printed},
    judging::RunJudge,
    runner::{RunRequest, Runner},
    sample_shape::TestMaze,
    typed_ends::{Notation, has_ends},
    usage,
};
use crate::marking::{
    check::Expect,
    running::{Program, ProgramError, RunOutput},
    trace::SourceFile,
};

/// The arguments that a program may want, the likeliest first.
const USUAL_ARGUMENTS: [&[&str]; 2] = [&["{}"], &[]];

/// These are only for a program that gets nowhere without them.
const RARE_ARGUMENTS: [&[&str]; 9] = [
    &["{}", "solution.out"],
    &["{}", "{rows}", "{cols}"],
    &["{rows}", "{cols}", "{}"],
    &["{}", "{start_row}", "{start_col}"],
    &[
        "{}",
        "{start_row}",
        "{start_col}",
        "{goal_row}",
        "{goal_col}",
    ],
    &["-i", "{}", "-o", "solution.out"],
    &["{}", "100000"],
    &["1", "{}"],
    &["{}", "1"],
];

/// What it may want typed: the maze's name, or the maze with or without its size.
const INPUTS: [&str; 5] = [
    "{maze}",
    "{}",
    "{rows} {cols}\n{maze}",
    "{rows}\n{cols}\n{maze}",
    "{rows}\n{maze}",
];

/// After so many ways that run to the time limit, no more are guessed.
const MOST_HANGS: usize = 8;

/// How well a way works. The fields are compared in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Success {
    right_answers: usize,
    /// Whether it shows a path or a search, even a wrong one.
    shows_cells: bool,
    /// Whether what it prints depends on the maze.
    responds: bool,
    clean_endings: usize,
    /// The different lines that it prints. A complaint about its input has fewer than an answer.
    different_lines: usize,
}

impl Success {
    /// Whether the two differ at most in how much they print.
    fn is_level_with(self, other: Self) -> bool {
        let different_lines = other.different_lines;
        other
            == Self {
                different_lines,
                ..self
            }
    }
}

/// Tries one way after another on a few mazes, and remembers the best.
struct WayFinder<'a, 'r> {
    runner: &'a mut Runner<'r>,
    suite: &'a Suite,
    /// There is at least one.
    mazes: Vec<&'a TestMaze>,
    /// The program before any arguments were added.
    bare: Program,
    best: Option<(Success, Program)>,
    /// What each way printed for the first maze. A way that prints the same is no better.
    outputs: Vec<Vec<u8>>,
    hangs: usize,
    wins_ties: bool,
    /// The time of the quickest run so far.
    quickest: Duration,
}

/// Tries the usual ways on a few mazes, and leaves the runner with the one that works best.
///
/// Returns how many of [`Suite::first_trials`] that way gets right.
pub(super) fn find_way(
    runner: &mut Runner<'_>,
    suite: &Suite,
    sources: &[SourceFile],
) -> Result<usize, ProgramError> {
    let mazes = suite.first_trials();
    if mazes.is_empty() {
        return Ok(0);
    }
    let mut finder = WayFinder {
        bare: runner.program.clone(),
        runner,
        suite,
        mazes,
        best: None,
        outputs: Vec::new(),
        hangs: 0,
        wins_ties: false,
        quickest: Duration::MAX,
    };
    finder.try_all(sources)?;
    let right_answers = finder.success().right_answers;
    finder.runner.program = finder.best.map_or(finder.bare, |(_, program)| program);
    Ok(right_answers)
}

impl Prompted for WayFinder<'_, '_> {
    fn run_with(&mut self, input: &str) -> Result<RunOutput, ProgramError> {
        // At a wrong answer, a menu may repeat until it is stopped.
        const SHORTEST: Duration = Duration::from_millis(300);
        let limit = self.quickest.saturating_mul(5).max(SHORTEST);
        self.set_way(&["{}"], input);
        self.runner.program.timeout = limit.min(self.bare.timeout);
        self.runner.run_alone(self.mazes[0].into())
    }

    fn is_satisfied_by(&mut self, input: &str) -> Result<bool, ProgramError> {
        self.try_notations(&["{}"], input)?;
        Ok(self.is_done())
    }
}

impl WayFinder<'_, '_> {
    fn try_all(&mut self, sources: &[SourceFile]) -> Result<(), ProgramError> {
        let given = self.bare.input.clone();
        let inputs = given.as_deref().map_or(INPUTS.to_vec(), |it| vec![it]);
        for arguments in USUAL_ARGUMENTS {
            for input in &inputs {
                let has_read = self.try_way(arguments, input)?;
                if self.is_done() {
                    // Text that was not meant for its prompts may be right by luck.
                    let may_be_luck = has_read && self.success().right_answers < self.mazes.len();
                    if may_be_luck && given.is_none() {
                        self.try_dialogues()?;
                    }
                    return Ok(());
                }
                // A menu repeats for ever at a wrong answer, so its questions are read instead.
                if !has_read || self.hangs > MOST_HANGS {
                    break;
                }
            }
        }
        if given.is_none() && self.hangs <= MOST_HANGS {
            self.try_dialogues()?;
        }
        if self.success().responds && self.success().right_answers > 0 {
            return Ok(());
        }
        let printed = self.outputs.iter().map(|it| String::from_utf8_lossy(it));
        let advised = printed
            .map(|it| usage::arguments_in(&it))
            .find(|it| !it.is_empty());
        let mut advised = advised.unwrap_or_default();
        advised.extend(usage::flags_in(sources));
        let advised = advised
            .iter()
            .map(|it| Vec::from_iter(it.iter().map(String::as_str)));
        // A wrong value, such as a size where a limit belongs, may still give some right answers.
        for arguments in advised.chain(RARE_ARGUMENTS.map(<[&str]>::to_vec)) {
            if self.success().right_answers == self.mazes.len() || self.hangs > MOST_HANGS {
                break;
            }
            self.try_notations(&arguments, inputs[0])?;
        }
        Ok(())
    }

    /// Answers the program's questions as their words suggest, and else by trial and error.
    fn try_dialogues(&mut self) -> Result<(), ProgramError> {
        let input = dialogue::input(self.mazes[0], |input| Ok(printed(&self.run_with(input)?)))?;
        if let Some(input) = &input {
            // Of two ways that do equally well, the one that answers every question is likelier.
            self.wins_ties = true;
            self.try_notations(&["{}"], input)?;
        }
        if self.is_done() {
            return Ok(());
        }
        let best = self.best.as_ref().and_then(|(_, it)| it.input.clone());
        let mut beginnings = Vec::new();
        if self.success().right_answers > 0 {
            // All that it may still lack is a way to quit.
            beginnings.extend(best.as_deref());
        } else {
            beginnings.push("");
            beginnings.extend(input.as_deref());
        }
        answer_search::search(self, &beginnings)
    }

    /// Tries a way, and then each other way to write the start and the goal that it gives.
    fn try_notations(&mut self, arguments: &[&str], input: &str) -> Result<(), ProgramError> {
        let gives_ends = has_ends(input) || arguments.iter().any(|it| has_ends(it));
        for notation in Notation::ALL {
            let words = Vec::from_iter(arguments.iter().map(|it| notation.applied_to(it)));
            let words = Vec::from_iter(words.iter().map(String::as_str));
            self.try_way(&words, &notation.applied_to(input))?;
            self.wins_ties = false;
            if !gives_ends || self.success().right_answers == self.mazes.len() {
                break;
            }
        }
        Ok(())
    }

    fn set_way(&mut self, arguments: &[&str], input: &str) {
        let program = &mut self.runner.program;
        program.command.clone_from(&self.bare.command);
        program
            .command
            .extend(arguments.iter().map(|&it| it.to_owned()));
        program.input = Some(input.to_owned());
    }

    /// Tells whether the program read any of the input.
    fn try_way(&mut self, arguments: &[&str], input: &str) -> Result<bool, ProgramError> {
        self.set_way(arguments, input);
        let jobs = Vec::from_iter(self.mazes.iter().map(|&it| RunRequest::from(it)));
        let (first, others) = jobs.split_at(jobs.len().min(1));
        let limit = self.limit();
        let mut runs = self.runner.run_all(first, limit, RunOutput::has_ended)?;
        let output = runs.first().map(printed).unwrap_or_default();
        let is_new = !self.outputs.contains(&output);
        if (is_new || !self.success().responds && runs.iter().all(has_ended_cleanly))
            && runs.iter().all(RunOutput::has_ended)
        {
            runs.extend(self.runner.run_all(others, limit, RunOutput::has_ended)?);
        }
        self.outputs.push(output);
        self.quickest = runs
            .iter()
            .map(|it| it.time)
            .fold(self.quickest, Duration::min);

        // The slowest run that ends shows the program's pace, and the machine's.
        let ended = runs.iter().filter(|it| it.has_ended());
        let slowest = ended.map(|it| it.time).max().unwrap_or_default();
        self.runner.program.timeout = self.bare.timeout.max(3 * slowest);
        let judge = RunJudge::fit(self.suite, limit, self.mazes.iter().copied().zip(&runs));
        let shows_cells = judge
            .kind()
            .is_some_and(|it| it == Expect::Path || it.is_trace());
        // A complaint that quotes a line of the maze varies with it, and can pass for a yes or a no.
        let only_complains = !shows_cells && runs.iter().all(misses_its_file);
        let success = Success {
            right_answers: if only_complains {
                0
            } else {
                count_right(&judge, &self.mazes, &runs)
            },
            shows_cells,
            responds: runs.iter().any(|it| it.out != runs[0].out),
            clean_endings: runs.iter().filter(|it| has_ended_cleanly(it)).count(),
            different_lines: count_different_lines(&runs),
        };
        if self.best.is_none()
            || success > self.success()
            || self.wins_ties && is_new && success.is_level_with(self.success())
        {
            self.best = Some((success, self.runner.program.clone()));
        }
        self.hangs += usize::from(runs.iter().any(|it| it.time >= limit));
        Ok(runs.iter().any(|it| it.has_read_input))
    }

    /// The very first runs may be slow, while the system loads an interpreter.
    fn limit(&self) -> Duration {
        self.bare
            .timeout
            .saturating_mul(if self.best.is_none() { 2 } else { 1 })
    }

    fn success(&self) -> Success {
        self.best.as_ref().map(|it| it.0).unwrap_or_default()
    }

    fn is_done(&self) -> bool {
        let best = self.success();
        // With so few runs, an answer that is not understood yet may still be there.
        let is_working =
            best.responds && best.clean_endings == self.mazes.len() && best.right_answers > 0;
        best.right_answers == self.mazes.len() || is_working
    }
}

fn count_different_lines(runs: &[RunOutput]) -> usize {
    let ended = runs.iter().filter(|it| it.has_ended());
    let lines = ended.flat_map(|it| it.out.split(|&byte| byte == b'\n'));
    lines.collect::<HashSet<_>>().len()
}

/// Gives the program a terminal, if it answers only with one. Tells whether it does.
pub(super) fn find_terminal(runner: &mut Runner<'_>, suite: &Suite) -> bool {
    runner.has_terminal = true;
    runner.has_terminal = solves_some(runner, suite, &suite.first_trials());
    runner.has_terminal
}

/// Whether the program, run as it is now, finds a path in one of these mazes.
pub(super) fn solves_some(runner: &Runner<'_>, suite: &Suite, mazes: &[&TestMaze]) -> bool {
    let jobs: Vec<RunRequest<'_>> = mazes.iter().map(|&it| it.into()).collect();
    let runs = runner.run_all(&jobs, runner.program.timeout, RunOutput::has_ended);
    runs.is_ok_and(|runs| {
        let judge = RunJudge::fit(suite, Program::TIMEOUT, mazes.iter().copied().zip(&runs));
        count_right(&judge, mazes, &runs) > 0
    })
}

/// How many of the runs give a right answer. To say no every time counts for nothing.
fn count_right(judge: &RunJudge, mazes: &[&TestMaze], runs: &[RunOutput]) -> usize {
    let pairs = || mazes.iter().copied().zip(runs);
    let verdicts = Vec::from_iter(pairs().map(|(maze, ran)| judge.judge(maze, ran)));
    if verdicts.iter().any(|it| it.is_right_find()) {
        verdicts.iter().filter(|it| it.is_faultless()).count()
    } else {
        0
    }
}

/// What a program has typed for it, unless that is something that `watch` tries by itself.
pub(super) fn unusual_input(program: &Program) -> Option<String> {
    let input = program.input.as_deref()?;
    (!INPUTS[..3].contains(&input)).then(|| input.to_owned())
}
