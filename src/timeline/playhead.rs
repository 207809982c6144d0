//! A moment of a run.

/// A number of whole steps, and the part of the next one that has passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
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

    /// The position, counted in steps.
    pub fn position(self) -> f64 {
        f64::from(self.step) + self.fraction
    }

    /// At a position counted in steps. What misses a whole step by a rounding error is on it.
    pub fn near(position: f64) -> Self {
        let position = position.clamp(0.0, u32::MAX.into());
        if (position - position.round()).abs() < 1e-7 {
            return Self::at(position.round() as u32);
        }
        Self {
            step: position as u32,
            fraction: position.fract(),
        }
    }

    /// Moved on by `steps`, or backwards if that is below 0.
    pub fn advanced(self, steps: f64) -> Self {
        Self::near(self.position() + steps)
    }

    /// The step that is under way, or that has just ended.
    pub fn step_in_view(self) -> u32 {
        self.step.saturating_add((self.fraction > 0.0).into())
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
