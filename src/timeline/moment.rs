//! Everything that the picture of a run depends on. No clock is read anywhere else.

use serde::{Deserialize, Serialize};

use super::Playhead;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Motion {
    #[default]
    Full,
    /// Nothing flies, slides or glows.
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub playhead: Playhead,
    /// The steps a second at which the playhead moves, or last moved. Always above 0.
    pub rate: f64,
    /// The seconds for which the playhead has stood still, up to [`Self::SETTLING_SECONDS`].
    pub seconds_at_rest: f64,
    /// Only whole steps are shown, each of them settled.
    pub is_reduced: bool,
}

impl Moment {
    /// This long after the playhead stops, nothing moves any more.
    pub const SETTLING_SECONDS: f64 = 1.2;

    /// At rest on a step.
    pub fn settled(step: u32) -> Self {
        Self {
            playhead: Playhead::at(step),
            rate: 1.0,
            seconds_at_rest: Self::SETTLING_SECONDS,
            is_reduced: false,
        }
    }

    pub fn is_settled(self) -> bool {
        self.is_reduced || self.seconds_at_rest >= Self::SETTLING_SECONDS
    }

    /// The time since the playhead passed the end of a step.
    pub fn seconds_since(self, step: u32) -> f64 {
        (self.playhead.position() - f64::from(step)) / self.rate + self.seconds_at_rest
    }
}

impl Default for Moment {
    fn default() -> Self {
        Self::settled(0)
    }
}
