//! What the way in which a run ended means for its answer.

use std::sync::LazyLock;

use regex::Regex;

use crate::{
    marking::{
        check::denies_path,
        running::{Death, ProcessEnding, RunOutput, wants_input},
    },
    support::words::pattern,
};

/// An exception that the program's own code throws, in Python, Java or C++.
static THROWN_ON_PURPOSE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?mx) ^\s+(raise|assert)\b.*\n (\s.*\n)? \S.*\s*\z
        | ^Exception\ in\ thread\ \S+\ (java\.lang\.(Runtime|IllegalState|IllegalArgument)?Exception|\w+)\b[^.\n].*\n\s+at\ [^j]
        | instance\ of\ '(std::(runtime_error|logic_error|invalid_argument)|char\ const\*)'",
    )
});

/// What a container or an array says when it is misused, whoever wrote it.
static MISUSE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)empty|(under|over)flow|\bfull\b|index|null|range|bounds|NoSuchElement|vac[ií]|vazi|\bvide\b|\bleer\b",
    )
});

static NO_FILE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\busage\b|no such file|file ?not ?found|(not|n't|unable to|failed to) (be )?open|error open|argv|args\[",
    )
});

static EMPTY: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)empty|NoSuchElement|underflow"));

static ERROR: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)error|exception"));

/// What Python and Java throw when they get a bare Enter where they ask for a number or a file.
static NOTHING_TYPED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"input\(.*\n(\s.*\n)?ValueError: .*: ''|FileNotFoundError: .*: ''|For input string: ""|FileNotFoundException:  \("#,
    )
});

pub(super) enum Ending {
    /// The program has said all that it has to say.
    Finished,
    /// The program died or stuck at a prompt, which may have come after its answer.
    WantsInput(String),
    Crashed(String),
    /// The program passed a limit.
    Stopped,
}

impl Ending {
    pub fn of(ran: &RunOutput) -> Self {
        if !ran.has_ended() {
            return Self::Stopped;
        }
        if ran.ending == ProcessEnding::AtPrompt {
            return Self::WantsInput("it repeats its question".to_owned());
        }
        match Death::of(ran) {
            Some(death) if is_at_prompt(ran) => Self::WantsInput(death.message),
            Some(death) if death.is_crash && !is_answer(&death, ran) => {
                Self::Crashed(death.message)
            }
            _ => Self::Finished,
        }
    }
}

fn is_at_prompt(ran: &RunOutput) -> bool {
    wants_input(ran) || NOTHING_TYPED.is_match(&String::from_utf8_lossy(&ran.err))
}

/// An exception such as "no solution" is how some programs answer.
fn is_answer(death: &Death, ran: &RunOutput) -> bool {
    let message = own_words(&death.message);
    let is_sentence = message.contains(' ') || death.message.contains("Exception: ");
    let is_thrown = THROWN_ON_PURPOSE.is_match(&String::from_utf8_lossy(&ran.err));
    is_sentence && denies_path(message) || is_thrown && !MISUSE.is_match(&death.message)
}

/// An exception's message without its type.
fn own_words(message: &str) -> &str {
    message.rsplit(": ").next().unwrap_or(message)
}

/// Standard output, and then standard error.
pub(super) fn printed(ran: &RunOutput) -> Vec<u8> {
    joined(&ran.out, &ran.err)
}

/// What a run says. Of an exception, that is its message and not its stack of calls.
pub(super) fn said(ran: &RunOutput) -> Vec<u8> {
    match Death::of(ran) {
        Some(_) if is_at_prompt(ran) => without_repeated_ending(&ran.out).to_vec(),
        Some(death) if death.is_crash => joined(&ran.out, own_words(&death.message).as_bytes()),
        _ => printed(ran),
    }
}

/// An output without the prompt that it repeats at its end, once for each Enter that it got.
fn without_repeated_ending(output: &[u8]) -> &[u8] {
    const LONGEST_PROMPT: usize = 2_000;
    const FEWEST_REPEATS: usize = 1_000;
    for length in 1..=LONGEST_PROMPT.min(output.len() / FEWEST_REPEATS) {
        let mut pieces = output.rchunks(length);
        let last = pieces.next();
        let repeats = pieces.take_while(|&piece| Some(piece) == last).count();
        if repeats >= FEWEST_REPEATS {
            return &output[..output.len() - repeats * length];
        }
    }
    output
}

fn joined(first: &[u8], second: &[u8]) -> Vec<u8> {
    let is_open_line = !first.is_empty() && !first.ends_with(b"\n") && !second.is_empty();
    let gap: &[u8] = if is_open_line { b"\n" } else { b"" };
    [first, gap, second].concat()
}

/// A line that reports a misused container or array, as a program does that catches everything.
pub(super) fn caught_fault(said: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(said);
    let is_fault = |line: &&str| {
        line.contains("'NoneType' object")
            || ERROR.is_match(line) && MISUSE.is_match(line) && !denies_path(line)
    };
    Some(text.lines().find(is_fault)?.chars().take(160).collect())
}

pub(super) fn takes_from_empty_container(ran: &RunOutput) -> bool {
    Death::of(ran).is_some_and(|death| EMPTY.is_match(&death.message))
}

/// Whether it complains that it cannot open a file, or prints a line of usage.
pub(super) fn misses_its_file(ran: &RunOutput) -> bool {
    NO_FILE.is_match(&String::from_utf8_lossy(&printed(ran)))
}

pub(super) fn has_ended_cleanly(ran: &RunOutput) -> bool {
    ran.ending == ProcessEnding::Exited(0) && matches!(Ending::of(ran), Ending::Finished)
}

#[test]
fn a_prompt_that_repeats_to_the_end_is_kept_once() {
    let output = format!("Path: a b\n{}", "Again? ".repeat(5_000));
    assert_eq!(
        without_repeated_ending(output.as_bytes()),
        b"Path: a b\nAgain? "
    );
    assert_eq!(without_repeated_ending(b"1\n1\n1\n"), b"1\n1\n1\n");
}
