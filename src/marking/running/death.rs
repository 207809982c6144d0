//! How a run ended, when it did not end well.

use std::{sync::LazyLock, time::Duration};

use regex::Regex;

use super::run_output::{MEMORY_LIMIT, OUTPUT_CAP, ProcessEnding, RunOutput};
use crate::support::words::{pattern, printable};

/// An end by a signal, or with a status of failure and a message on standard error.
pub(crate) struct Death {
    /// The signal, the exception, or else the last line of the message.
    pub message: String,
    /// Whether it was a signal or an uncaught exception. Otherwise the program may have chosen to
    /// end so, as some do when there is no path.
    pub is_crash: bool,
}

/// The report of an uncaught exception in Python, Rust, Go, Java and its like, Perl or Ruby.
static EXCEPTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?mx) ^Traceback\ .*\n (?:\s.*\n)* (\S.*)
        | panicked\ at\ .*\n(.*)
        | ^panic:\ (.*)
        | ^Exception\ in\ thread\ \S+\ (.*)
        | ^(?:Unhandled\ exception.\ )? ([\w.]+(?:Error|Exception)\b.*)
        | ^(Error\b.*)\n\s+at\x20
        | ^(.*)\ at\ \S+\ line\ [0-9]+
        | ^\S+\.rb:[0-9]+:in\ [^:]*:\ (.*)",
    )
});

/// What the C++ libraries of GCC and Clang print before they abort on an uncaught exception.
static CPP_EXCEPTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"throwing an instance of '(.*)'\s+what\(\):\s*(.*)|uncaught exception of type (\S+): (.*)",
    )
});

/// What Python and Java throw when they read past the end of their input.
static END_OF_INPUT: LazyLock<Regex> = LazyLock::new(|| pattern(r"EOFError|java\.util\.Scanner"));

impl Death {
    pub fn of(ran: &RunOutput) -> Option<Self> {
        let new = |message: &str, is_crash| Self {
            message: printable(&message.trim().chars().take(160).collect::<String>()),
            is_crash,
        };
        let err = String::from_utf8_lossy(&ran.err);
        match ran.ending {
            ProcessEnding::Killed(signal) => match CPP_EXCEPTION.captures(&err) {
                Some(found) => {
                    let (_, [kind, message]) = found.extract();
                    Some(new(&format!("{kind}: {message}"), true))
                }
                None => Some(new(signal, true)),
            },
            ProcessEnding::Exited(status) if status != 0 => {
                match EXCEPTION.captures_iter(&err).last() {
                    Some(found) => Some(new(found.iter().skip(1).flatten().next()?.as_str(), true)),
                    None => Some(new(err.trim_end().lines().last()?, false)),
                }
            }
            _ => None,
        }
    }
}

/// Whether it died of reading on after the last of its input.
pub(crate) fn wants_input(ran: &RunOutput) -> bool {
    ran.has_read_all_input && END_OF_INPUT.is_match(&String::from_utf8_lossy(&ran.err))
}

/// Why a run that never ended was stopped.
pub(crate) fn stoppage(ran: &RunOutput, timeout: Duration) -> Option<String> {
    let seconds = timeout.as_secs_f64();
    match ran.ending {
        ProcessEnding::TimedOut => {
            Some(format!("it hangs: it was still running after {seconds} s"))
        }
        ProcessEnding::Flooded => Some(format!(
            "its output is endless: it was stopped after {} MiB",
            OUTPUT_CAP >> 20
        )),
        ProcessEnding::OutOfMemory => Some(format!(
            "it was stopped when it held more than {} GiB of memory",
            MEMORY_LIMIT >> 30
        )),
        ProcessEnding::StillPrinting => Some(format!(
            "it was still printing after {seconds} s; if it pauses between steps, raise --timeout"
        )),
        ProcessEnding::Exited(_) | ProcessEnding::Killed(_) | ProcessEnding::AtPrompt => None,
    }
}
