//! The limits of a run, and what comes of it.

use std::time::Duration;

/// The bytes that one run may print.
pub(crate) const OUTPUT_CAP: u64 = 16 << 20;

/// The bytes that one run may hold.
pub(crate) const MEMORY_LIMIT: u64 = 1 << 30;

/// What is kept of an output that never ended.
const BEGINNING: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProcessEnding {
    /// With this status, where 0 is success.
    Exited(i32),
    /// By this signal, or by this fault on Windows.
    Killed(&'static str),
    TimedOut,
    /// It ran out of time while it was printing at a pace made for watching.
    StillPrinting,
    Flooded,
    OutOfMemory,
}

impl ProcessEnding {
    fn is_its_own(self) -> bool {
        matches!(self, Self::Exited(_) | Self::Killed(_))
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
    /// Whether it ended by itself, and did not have to be stopped.
    pub fn has_ended(&self) -> bool {
        self.ending.is_its_own()
    }

    /// Whether reading its output takes a noticeable time.
    pub fn is_long(&self) -> bool {
        self.out.len() + self.err.len() > 1 << 20
    }
}
