//! A program that has run out of input, and asks the same question over and over.
//!
//! All that it printed before is its answer, so there is no need to find out how to make it quit.

use super::question::{Topic, questions_in};
use crate::marking::running::ENDING_BYTES;

/// The most bytes that a program may print each time it asks.
const LONGEST_PERIOD: usize = 4_000;

/// Whether the end of an output is one text again and again, with a question in it.
///
/// To wait for Enter is no question, since a search that never ends may do that after each step.
pub(super) fn asks_for_ever(output: &[u8]) -> bool {
    period_of(output).is_some_and(|period| has_question(&output[output.len() - 2 * period..]))
}

/// An output that [asks for ever](asks_for_ever), up to the first question that is a repeat.
pub(super) fn without_repeats(output: &[u8]) -> &[u8] {
    let Some(period) = period_of(output) else {
        return output;
    };
    let mut pairs = output.iter().zip(&output[period..]);
    let last_change = pairs.rposition(|(one, next)| one != next);
    let first_repeat = last_change.map_or(0, |it| it + 1) + period;
    // To stop anywhere else could cut a picture or a list in two.
    let mut end = first_repeat;
    for line in output[end..][..period].split_inclusive(|&byte| byte == b'\n') {
        end += line.len();
        if has_question(line) {
            break;
        }
    }
    &output[..end]
}

/// The length of the shortest text of which the end of an output is made, if it is made of one.
fn period_of(output: &[u8]) -> Option<usize> {
    let end = &output[output.len().checked_sub(ENDING_BYTES)?..];
    (1..=LONGEST_PERIOD).find(|&period| end[period..] == end[..end.len() - period])
}

fn has_question(text: &[u8]) -> bool {
    let questions = questions_in(&String::from_utf8_lossy(text));
    questions.iter().any(|it| it.topic != Topic::Pause)
}

#[test]
fn what_is_kept_has_whole_pictures_wherever_the_program_was_stopped() {
    let round = "Your choice: \n###\n#*#\n###\n";
    let output = format!("Loaded\n###\n# #\n###\n{}", round.repeat(5_000));
    for missing in 0..round.len() {
        let stopped = &output.as_bytes()[..output.len() - missing];
        assert!(asks_for_ever(stopped));
        let expected = format!("Loaded\n###\n# #\n###\n{round}Your choice: \n");
        assert_eq!(without_repeats(stopped), expected.as_bytes());
    }
}

#[test]
fn a_search_that_never_ends_asks_nothing() {
    for step in ["(1,2)\n", "#*#\nPress Enter to go on: "] {
        assert!(!asks_for_ever(step.repeat(20_000).as_bytes()), "{step}");
    }
}
