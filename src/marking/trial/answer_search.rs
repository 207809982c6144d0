//! Finding what to type by trial and error, where the words of the prompts did not tell.
//!
//! It is a depth-first search, one answer at a time. An answer leads on if it makes the program
//! print a line that nothing else has, or lets it end. It need not know what any word means.

use std::collections::{BTreeSet, HashSet};

use super::ending::{has_ended_cleanly, printed};
use crate::marking::running::{ProgramError, RunOutput};

/// What a prompt may want. Several lines go together where a program reads them all before it reacts.
const ANSWERS: [&str; 22] = [
    "{}",
    "1",
    "y",
    "2",
    "3",
    "4",
    "{start_row} {start_col}\n{goal_row} {goal_col}",
    "{start_row}\n{start_col}\n{goal_row}\n{goal_col}",
    "{rows}\n{cols}\n{}",
    "{}\n{rows}\n{cols}",
    "{maze}",
    "{rows}\n{cols}\n{maze}",
    "0",
    "n",
    "N",
    "q",
    "5",
    "6",
    "s",
    "bfs",
    "exit",
    "quit",
];

/// A program that reacts to none of the first answers, and asks for no more, has stopped reading.
const FIRST_ANSWERS: usize = 3;

/// Whatever a program says to this is what it says to an answer that it does not know.
const NONSENSE: &str = "zq";

/// The most runs that are spent on one beginning.
const MOST_RUNS: usize = 100;
const MOST_ANSWERS: usize = 8;

/// A program at whose prompts something can be typed.
pub(super) trait Prompted {
    /// One run on one maze, with this input.
    fn run_with(&mut self, input: &str) -> Result<RunOutput, ProgramError>;

    /// Tries an input on several mazes, and tells whether no better one need be looked for.
    fn is_satisfied_by(&mut self, input: &str) -> Result<bool, ProgramError>;
}

/// What a run shows, without the numbers in it, which may be times or echoes of an answer.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Reaction {
    lines: BTreeSet<String>,
    /// The letters that stand alone among words, as the options of a menu do.
    letters: Vec<String>,
    has_ended_cleanly: bool,
    has_read_all_input: bool,
    /// Whether it had to be stopped while it asked for more.
    is_stuck: bool,
}

struct AnswerSearch<'p, P> {
    program: &'p mut P,
    runs_left: usize,
    reactions: HashSet<Reaction>,
    lines: HashSet<String>,
}

/// Goes on from each of the beginnings in turn, until the program is satisfied.
pub(super) fn search(program: &mut impl Prompted, beginnings: &[&str]) -> Result<(), ProgramError> {
    for typed in beginnings {
        let mut search = AnswerSearch {
            program,
            runs_left: MOST_RUNS,
            reactions: HashSet::new(),
            lines: HashSet::new(),
        };
        let reaction = search.reaction_to(typed)?;
        if search.go_on_from(typed, &reaction, MOST_ANSWERS)? {
            break;
        }
    }
    Ok(())
}

impl<P: Prompted> AnswerSearch<'_, P> {
    /// Tries each answer after those that are `typed`. Tells whether the program is satisfied.
    fn go_on_from(
        &mut self,
        typed: &str,
        so_far: &Reaction,
        answers_left: usize,
    ) -> Result<bool, ProgramError> {
        if self.runs_left == 0 || answers_left == 0 {
            return Ok(false);
        }
        self.remember(so_far);
        let to_nonsense = self.reaction_to(&followed_by(typed, NONSENSE))?;
        self.remember(&to_nonsense);
        let mut is_reading = so_far.has_read_all_input || to_nonsense != *so_far;
        let mut answers = ANSWERS.to_vec();
        let letters = so_far.letters.iter().map(String::as_str);
        answers.splice(FIRST_ANSWERS..FIRST_ANSWERS, letters);
        for (nth, answer) in answers.into_iter().enumerate() {
            let is_past_first = nth >= FIRST_ANSWERS + so_far.letters.len();
            if self.runs_left == 0 || is_past_first && !is_reading {
                break;
            }
            // The maze, its name and its ends are each asked for once.
            let fact = answer.rfind('{').map(|at| &answer[at..]);
            if fact.is_some_and(|it| typed.contains(it)) {
                continue;
            }
            let input = followed_by(typed, answer);
            let reaction = self.reaction_to(&input)?;
            is_reading |= reaction != *so_far;
            let has_new_line = reaction.lines.iter().any(|it| !self.lines.contains(it));
            let is_end = reaction.has_ended_cleanly && !so_far.has_ended_cleanly;
            // A file may be loaded in silence.
            let leads_on = has_new_line || is_end || fact.is_some();
            if leads_on
                && !self.reactions.contains(&reaction)
                && self.follow(&input, &reaction, answers_left)?
            {
                return Ok(true);
            }
        }
        // Many a question takes any answer but yes for a no.
        if to_nonsense != *so_far && self.runs_left > 0 {
            return self.follow(&followed_by(typed, "n"), &to_nonsense, answers_left);
        }
        Ok(false)
    }

    fn follow(
        &mut self,
        input: &str,
        reaction: &Reaction,
        answers_left: usize,
    ) -> Result<bool, ProgramError> {
        // An option that prints something else each time makes a maze of its own.
        if self.reaction_to(input)? != *reaction {
            return Ok(false);
        }
        if !reaction.is_stuck && self.program.is_satisfied_by(input)? {
            return Ok(true);
        }
        self.go_on_from(input, reaction, answers_left - 1)
    }

    fn remember(&mut self, reaction: &Reaction) {
        self.lines.extend(reaction.lines.iter().cloned());
        self.reactions.insert(reaction.clone());
    }

    fn reaction_to(&mut self, input: &str) -> Result<Reaction, ProgramError> {
        self.runs_left = self.runs_left.saturating_sub(1);
        let ran = self.program.run_with(input)?;
        Ok(Reaction {
            lines: outlines(&ran),
            letters: lone_letters(&ran),
            has_ended_cleanly: has_ended_cleanly(&ran),
            has_read_all_input: ran.has_read_all_input,
            is_stuck: ran.has_read_all_input && !ran.has_ended(),
        })
    }
}

/// The different lines of an output, without digits and what may be the echo of an answer.
fn outlines(ran: &RunOutput) -> BTreeSet<String> {
    const LONGEST_LINE: usize = 200;
    let output = anstream::adapter::strip_bytes(&printed(ran)).into_vec();
    let output = String::from_utf8_lossy(&output);
    let mut lines = Vec::from_iter(output.lines());
    // A run that is stopped may be cut off in its last line.
    if !ran.has_ended() && lines.len() > 1 {
        lines.pop();
    }
    let outline = |line: &str| {
        let is_prose = is_prose(line);
        let is_echo = |word: &str| word == NONSENSE || word.len() == 1 && is_prose;
        let words = line.split(|it: char| it.is_whitespace() || "'\":".contains(it));
        let letters = words.filter(|it| !is_echo(it)).flat_map(str::chars);
        let letters = letters.filter(|it| !it.is_ascii_digit());
        letters.take(LONGEST_LINE).collect()
    };
    lines.into_iter().map(outline).collect()
}

fn lone_letters(ran: &RunOutput) -> Vec<String> {
    const MOST_LETTERS: usize = 6;
    const MOST_BYTES: usize = 8 << 10;
    let beginning = String::from_utf8_lossy(&ran.out[..ran.out.len().min(MOST_BYTES)]);
    let mut letters = Vec::new();
    for line in beginning.lines().filter(|it| is_prose(it)) {
        for word in words_of(line).filter(|it| it.len() == 1) {
            let is_new = !ANSWERS.contains(&word) && !letters.iter().any(|it| it == word);
            if is_new && word.contains(char::is_alphabetic) && letters.len() < MOST_LETTERS {
                letters.push(word.to_owned());
            }
        }
    }
    letters
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| !it.is_alphanumeric())
}

/// Whether a line has a word, which the row of a picture seldom has.
fn is_prose(line: &str) -> bool {
    words_of(line).any(|it| it.len() > 3 && it.contains(char::is_lowercase))
}

fn followed_by(typed: &str, answer: &str) -> String {
    if typed.is_empty() {
        answer.to_owned()
    } else {
        format!("{typed}\n{answer}")
    }
}
