//! Stretches of time, and how far through them something is. Every share runs from 0 to 1.

/// Starts and stops gently.
pub(crate) fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// `share` of the way from one value to another.
pub(crate) fn between(from: f32, to: f32, share: f32) -> f32 {
    from * (1.0 - share) + to * share
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub start: f32,
    pub end: f32,
}

impl Span {
    pub const WHOLE: Self = Self::new(0.0, 1.0);

    pub const fn new(start: f32, end: f32) -> Self {
        Self { start, end }
    }

    /// The share of it that has passed by `now`.
    pub fn passed(self, now: f32) -> f32 {
        if now >= self.end {
            1.0
        } else if now <= self.start {
            0.0
        } else {
            (now - self.start) / (self.end - self.start)
        }
    }

    pub fn eased(self, now: f32) -> f32 {
        eased(self.passed(now))
    }

    /// The stretch of it that `part` is of the whole.
    pub fn part(self, part: Self) -> Self {
        Self::new(
            between(self.start, self.end, part.start),
            between(self.start, self.end, part.end),
        )
    }

    /// Grown `share` of the way to the whole.
    pub fn widened(self, share: f32) -> Self {
        Self::new(
            between(self.start, 0.0, share),
            between(self.end, 1.0, share),
        )
    }
}
