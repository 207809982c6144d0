//! How many ticks a second the playhead moves.

use std::fmt;

use crate::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Speed(usize);

impl Speed {
    const RATES: [u32; 17] = [
        1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1_000, 3_000, 10_000, 40_000, 150_000, 500_000,
        2_000_000,
    ];
    const INSTANT: Self = Self(Self::RATES.len());

    /// Slow enough to follow, and fast enough to end in about a quarter of a minute.
    pub fn suiting(steps: u32) -> Self {
        let first_fast_enough = Self::RATES.partition_point(|&rate| rate < steps / 20);
        Self(first_fast_enough.clamp(2, Self::RATES.len() - 1))
    }

    /// Ticks a second, or `None` for instant.
    pub fn rate(self) -> Option<u32> {
        Self::RATES.get(self.0).copied()
    }

    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn faster(self) -> Self {
        Self(self.0 + 1).min(Self::INSTANT)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rate() {
            None => write!(f, "instant"),
            Some(1) => write!(f, "1 step/s"),
            Some(rate @ ..10_000) => write!(f, "{} steps/s", grouped(rate.into())),
            Some(rate) => write!(f, "{}k steps/s", grouped((rate / 1000).into())),
        }
    }
}
