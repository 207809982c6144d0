//! Finding out by experiment how a program takes its maze.

use super::{
    Suite,
    ending::Ending,
    judging::RunJudge,
    runner::{RunRequest, Runner},
    sample_shape::TestMaze,
};
use crate::marking::running::{ProcessEnding, Program, ProgramError, RunOutput};

/// The arguments that a program may want, the likeliest first.
const ARGUMENTS: [&[&str]; 6] = [
    &["{}"],
    &[],
    &["{}", "solution.out"],
    &["{}", "{rows}", "{cols}"],
    &["{rows}", "{cols}", "{}"],
    &["-i", "{}"],
];

/// What it may want typed: the maze or its name, with its size or with a menu's first choice.
const INPUTS: [&str; 8] = [
    "{maze}",
    "{}",
    "{rows} {cols}\n{maze}",
    "{rows}\n{cols}\n{maze}",
    "{rows}\n{maze}",
    "{}\n1",
    "1\n{}",
    "1",
];

/// How well a way works. The fields are compared in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Success {
    right_answers: usize,
    /// Whether what it prints depends on the maze.
    responds: bool,
    clean_endings: usize,
}

/// Tries the usual ways on a few mazes, and leaves the runner with the one that works best.
pub(super) fn find_way(runner: &mut Runner<'_>, suite: &Suite) -> Result<(), ProgramError> {
    let mazes = suite.first_trials();
    let jobs: Vec<RunRequest<'_>> = mazes.iter().map(|&it| it.into()).collect();
    let bare = runner.program.clone();
    let inputs = match &bare.input {
        Some(input) => vec![input.as_str()],
        None => INPUTS.to_vec(),
    };
    let mut best = (Success::default(), None);
    let mut hangs = 0;
    // The very first runs may be slow, while the system loads an interpreter.
    let mut limit = bare.timeout.saturating_mul(2);
    'ways: for (nth, arguments) in ARGUMENTS.into_iter().enumerate() {
        // The rarer arguments are only for a program that gets nowhere without them.
        if nth >= 2 && best.0.responds && best.0.right_answers > 0 {
            break;
        }
        runner.program.command.clone_from(&bare.command);
        let words = arguments.iter().map(|&it| it.to_owned());
        runner.program.command.extend(words);
        for input in inputs.iter().take(if nth < 2 { INPUTS.len() } else { 1 }) {
            runner.program.input = Some((*input).to_owned());
            let runs = runner.run_all(&jobs, limit, RunOutput::has_ended)?;
            // The slowest run that ends shows the program's pace, and the machine's.
            let ended = runs.iter().filter(|it| it.has_ended());
            let slowest = ended.map(|it| it.time).max().unwrap_or_default();
            runner.program.timeout = bare.timeout.max(3 * slowest);
            let success = Success {
                right_answers: count_right(suite, &mazes, &runs),
                responds: runs.iter().any(|it| it.out != runs[0].out),
                clean_endings: runs.iter().filter(|it| has_ended_cleanly(it)).count(),
            };
            if best.1.is_none() || success > best.0 {
                best = (success, Some(runner.program.clone()));
            }
            hangs += usize::from(runs.iter().any(|it| it.time >= limit));
            limit = bare.timeout;
            let is_all_right = success.right_answers == mazes.len();
            // With so few runs, an answer that is not understood yet may still be there.
            let is_working = success.responds
                && success.clean_endings == mazes.len()
                && success.right_answers > 0;
            if is_all_right || is_working || hangs > INPUTS.len() {
                break 'ways;
            }
            if runs.iter().all(|it| !it.has_read_input) {
                break;
            }
        }
    }
    runner.program = best.1.unwrap_or(bare);
    Ok(())
}

fn has_ended_cleanly(ran: &RunOutput) -> bool {
    ran.ending == ProcessEnding::Exited(0) && matches!(Ending::of(ran), Ending::Finished)
}

/// Gives the program a terminal, if it answers only with one. Tells whether it does.
pub(super) fn find_terminal(runner: &mut Runner<'_>, suite: &Suite) -> bool {
    let mazes = suite.first_trials();
    let jobs: Vec<RunRequest<'_>> = mazes.iter().map(|&it| it.into()).collect();
    runner.has_terminal = true;
    let runs = runner.run_all(&jobs, runner.program.timeout, RunOutput::has_ended);
    runner.has_terminal = runs.is_ok_and(|runs| count_right(suite, &mazes, &runs) > 0);
    runner.has_terminal
}

/// How many of the runs give a right answer, by an account of just these.
fn count_right(suite: &Suite, mazes: &[&TestMaze], runs: &[RunOutput]) -> usize {
    let pairs = || mazes.iter().copied().zip(runs);
    let judge = RunJudge::fit(suite, Program::TIMEOUT, pairs());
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
