//! A moment of a run.

/// A number of whole steps, and the part of the next one that has passed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Playhead {
    pub step: u32,
    /// From 0 up to, but not including, 1.
    pub fraction: f64,
}

impl Playhead {
    pub fn at(step: u32) -> Self {
        Self {
            step,
            fraction: 0.0,
        }
    }

    /// Counted in steps.
    pub fn position(self) -> f64 {
        f64::from(self.step) + self.fraction
    }

    pub fn advanced(self, steps: f64) -> Self {
        let ahead = self.fraction + steps;
        Self {
            step: self.step.saturating_add(ahead as u32),
            fraction: ahead.fract(),
        }
    }

    /// No later than the end of a run.
    pub fn within(self, last_step: u32) -> Self {
        if self.step >= last_step {
            Self::at(last_step)
        } else {
            self
        }
    }
}
