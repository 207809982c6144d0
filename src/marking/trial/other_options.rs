//! The other searches in a program's menu. A pass for one of them says nothing of the rest.

use super::{Suite, ending::printed, input_method::solves_some, runner::Runner};
use crate::marking::running::ProgramError;

const OPTIONS: [&str; 4] = ["1", "2", "3", "4"];

/// The inputs that differ from the runner's in one option, and that solve mazes in another way.
pub(super) fn other_inputs(
    runner: &mut Runner<'_>,
    suite: &Suite,
) -> Result<Vec<String>, ProgramError> {
    let Some(own) = runner.program.input.clone() else {
        return Ok(Vec::new());
    };
    let Some(&first) = suite.first_trials().first() else {
        return Ok(Vec::new());
    };
    // A faulty search may be right on too few of the first trials to be known for one.
    let short = suite.shortened_to(0);
    let mazes = Vec::from_iter(short.cases.iter().map(|it| &it.test_maze));
    let mut outputs = Vec::new();
    let mut inputs = Vec::new();
    for input in with_other_option(&own) {
        if outputs.is_empty() {
            outputs.push(printed(&runner.run_alone(first.into())?));
        }
        runner.program.input = Some(input.clone());
        let ran = runner.run_alone(first.into())?;
        let is_new = ran.has_ended() && !outputs.contains(&printed(&ran));
        outputs.push(printed(&ran));
        if is_new && solves_some(runner, suite, &mazes) {
            inputs.push(input);
        }
    }
    runner.program.input = Some(own);
    Ok(inputs)
}

/// The input with another number in place of one of its options.
fn with_other_option(input: &str) -> Vec<String> {
    let answers = Vec::from_iter(input.lines());
    let mut inputs = Vec::new();
    for (nth, answer) in answers.iter().enumerate() {
        for option in OPTIONS {
            if OPTIONS.contains(answer) && option != *answer {
                let mut changed = answers.clone();
                changed[nth] = option;
                inputs.push(changed.join("\n"));
            }
        }
    }
    inputs
}
