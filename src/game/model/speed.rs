//! How many ticks a second the playhead moves.

use std::fmt;

use crate::support::words::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Speed(usize);

impl Speed {
    const RATES: [f64; 18] = [
        0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 250.0, 500.0, 1e3, 3e3, 1e4, 4e4, 1.5e5,
        5e5, 2e6,
    ];
    const INSTANT: Self = Self(Self::RATES.len());

    /// A speed that is slow enough to follow, and ends the run in about a quarter of a minute.
    pub fn suiting(steps: u32) -> Self {
        Self::at_least(f64::from(steps / 20).max(2.0))
    }

    fn at_least(rate: f64) -> Self {
        let first_fast_enough = Self::RATES.partition_point(|&own| own < rate);
        Self(first_fast_enough.min(Self::RATES.len() - 1))
    }

    pub fn near(rate: f64) -> Self {
        Self::at_least(rate * 0.7)
    }

    /// Ticks a second, or `None` for instant.
    pub fn rate(self) -> Option<f64> {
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
        match self.rate().map(|rate| rate as u64) {
            None => write!(f, "instant"),
            Some(0) => write!(f, "½ step/s"),
            Some(1) => write!(f, "1 step/s"),
            Some(rate @ ..10_000) => write!(f, "{} steps/s", grouped(rate)),
            Some(rate) => write!(f, "{}k steps/s", grouped(rate / 1000)),
        }
    }
}
