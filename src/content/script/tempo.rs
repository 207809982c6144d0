//! Where the playhead is at each second of a shot.

use super::{Excerpt, SlowStart};

/// The share of the time after a slow start that is spent in speeding up.
const RAMP: f64 = 0.5;

/// The pace of a run: slow at first, then speeding up, then steady.
///
/// Times are in seconds from the shot's beginning, and speeds in steps a second.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tempo {
    pub excerpt: Excerpt,
    starts: f64,
    speeds_up: f64,
    cruises: f64,
    pub ends: f64,
    slow: f64,
    fast: f64,
}

impl Tempo {
    pub fn new(excerpt: Excerpt, slow_start: Option<SlowStart>, starts: f64, ends: f64) -> Self {
        let steps = f64::from(excerpt.to - excerpt.from);
        let even = if steps > 0.0 && ends > starts {
            steps / (ends - starts)
        } else {
            1.0
        };
        let mut tempo = Self {
            excerpt,
            starts,
            speeds_up: starts,
            cruises: ends,
            ends,
            slow: even,
            fast: even,
        };
        // A run that is short enough to be slow throughout needs no ramp.
        let is_of_use = |start: &SlowStart| {
            starts + start.seconds < ends
                && steps > 0.0
                && f64::from(start.steps) < even * start.seconds
        };
        if let Some(start) = slow_start.filter(is_of_use) {
            let left = ends - starts - start.seconds;
            tempo.slow = f64::from(start.steps) / start.seconds;
            tempo.speeds_up = starts + start.seconds;
            tempo.cruises = tempo.speeds_up + RAMP * left;
            let to_gain = steps - tempo.slow * (ends - starts);
            tempo.fast = tempo.slow + to_gain / (left - RAMP * left * 2.0 / 3.0);
        }
        tempo
    }

    /// How much of the speeding up is done, from 0 to 1.
    fn ramped(&self, seconds: f64) -> f64 {
        if seconds >= self.cruises {
            1.0
        } else {
            (seconds - self.speeds_up).max(0.0) / (self.cruises - self.speeds_up).max(f64::EPSILON)
        }
    }

    /// The steps a second. The rate rises gently at first, so that quicker steps can be followed.
    pub fn rate(&self, seconds: f64) -> f64 {
        self.slow + (self.fast - self.slow) * self.ramped(seconds).powi(2)
    }

    pub fn position(&self, seconds: f64) -> f64 {
        if seconds >= self.ends {
            return self.excerpt.to.into();
        }
        let on_ramp = (self.cruises - self.speeds_up) * self.ramped(seconds).powi(3) / 3.0;
        let at_full_speed = on_ramp + (seconds - self.cruises).max(0.0);
        let steps =
            self.slow * (seconds - self.starts).max(0.0) + (self.fast - self.slow) * at_full_speed;
        (f64::from(self.excerpt.from) + steps).min(self.excerpt.to.into())
    }

    /// The second at which a step ends, found by bisection.
    pub fn time_of(&self, step: u32) -> f64 {
        let mut early = self.starts.min(self.ends);
        let mut late = self.ends;
        for _ in 0..40 {
            let middle = early.midpoint(late);
            if self.position(middle) < f64::from(step) {
                early = middle;
            } else {
                late = middle;
            }
        }
        late
    }
}
