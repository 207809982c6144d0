//! The limits of a run, and what comes of it.

use std::time::Duration;

/// The bytes that one run may print.
pub(crate) const OUTPUT_CAP: u64 = 16 << 20;

/// The bytes that one run may hold.
pub(crate) const MEMORY_LIMIT: u64 = 1 << 30;

/// What is kept of an output that never ended.
const BEGINNING: u64 = 1 << 16;

/// So much of the end of an output shows whether the program is stuck at a prompt.
pub(crate) const ENDING_BYTES: usize = 32 << 10;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// Tells from the end of its output that a program with no input left is stuck at a prompt.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub is_at_prompt: Option<fn(&[u8]) -> bool>,
}

impl Limits {
    /// The limits of a compiler.
    pub const BUILD: Self = Self::new(Duration::from_secs(120), 4 << 30);

    pub const fn new(time: Duration, memory: u64) -> Self {
        Self {
            time,
            memory,
            is_at_prompt: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProcessEnding {
    /// With this status, where 0 is success.
    Exited(i32),
    /// By this signal, or by this fault on Windows.
    Killed(&'static str),
    /// It had used all its input, and kept asking for more.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    AtPrompt,
    TimedOut,
    /// It ran out of time while it was printing at a pace made for watching.
    StillPrinting,
    Flooded,
    OutOfMemory,
}

impl ProcessEnding {
    fn is_its_own(self) -> bool {
        matches!(self, Self::Exited(_) | Self::Killed(_) | Self::AtPrompt)
    }

    /// The ending of a run that is out of time, from the bytes that it had printed by half time
    /// and by the end.
    pub(super) fn out_of_time(at_half_time: u64, at_end: u64) -> Self {
        const WATCHABLE: u64 = 256 << 10;
        if 0 < at_half_time && at_half_time < at_end && at_end < WATCHABLE {
            Self::StillPrinting
        } else {
            Self::TimedOut
        }
    }

    /// The most bytes that are kept of each of the run's streams.
    pub(super) fn most_kept(self) -> u64 {
        if self.is_its_own() {
            OUTPUT_CAP
        } else {
            BEGINNING
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RunOutput {
    pub ending: ProcessEnding,
    pub out: Vec<u8>,
    pub err: Vec<u8>,
    pub time: Duration,
    pub has_read_input: bool,
    pub has_read_all_input: bool,
}

impl RunOutput {
    /// Whether it came to its end or to a last prompt, and passed no limit.
    pub fn has_ended(&self) -> bool {
        self.ending.is_its_own()
    }

    /// Whether reading its output takes a noticeable time.
    pub fn is_long(&self) -> bool {
        self.out.len() + self.err.len() > 1 << 20
    }
}
