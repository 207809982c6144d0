//! How much animation suits a speed. Flights can be followed only when slow, and whatever would
//! flicker when fast is left out, to come back when the playhead stops. Shapes fade, but text is
//! either there or not.

use super::{Moment, easing::Span};

// In steps a second.
const FASTEST_FLIGHTS: f64 = 3.25;
const FASTEST_WORDS: f64 = 6.0;
const FASTEST_ROWS: f64 = 10.0;
const DETAIL_GOES: Span = Span::new(2.5, 4.0);
const MARKS_GO: Span = Span::new(4.5, 7.5);
const LEAPING_WAY_GOES: Span = Span::new(1.5, 3.5);
const GLOW_COMES: Span = Span::new(2.0, 7.0);
const EVENTS_MERGE: Span = Span::new(0.7, 6.0);

// In seconds since the playhead stopped, or since the run ended.
const STILLS: Span = Span::new(0.05, 0.4);
const PATH_DRAWS: Span = Span::new(0.05, 1.05);
const RESULT_COMES: Span = Span::new(0.0, 0.35);
const GLOW_SECONDS: f64 = 0.7;

/// How a container shows its entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContainerStyle {
    /// Each entry flies in and out, and the others slide to make room.
    Flights,
    /// The entries are listed as each whole step leaves them.
    WholeSteps,
    /// Only its length and the age of its entries show.
    AgeBands,
}

/// How much of each thing shows, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MotionStyle {
    pub container: ContainerStyle,
    /// Glances at neighbours, and the bar on the line of code that is running.
    pub detail: f32,
    /// How far a step's events run together, instead of one after another.
    pub overlap: f32,
    /// Whether words that change with every step can be read.
    pub is_readable: bool,
    /// Other marks that change with every step: scans, and the tint on the code that ran.
    pub reading: f32,
    /// The way back from the current cell.
    pub way: f32,
    /// The mark on the current cell.
    pub ring: f32,
    /// The path, from the start on.
    pub path: f32,
    /// The words that say how the run ended.
    pub result: f32,
    pub glow: Option<Glow>,
}

/// The light on the cells that were visited last, which makes a wavefront.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glow {
    strength: f32,
    /// The position at which it is brightest.
    crest: f64,
    /// The steps that it takes to die down.
    length: f64,
}

impl Glow {
    /// What is left of it on a cell that was visited at `step`.
    #[inline]
    pub fn left_from(self, step: u32) -> f32 {
        let age = (self.crest - f64::from(step)) / self.length;
        let left = (1.0 - age).clamp(0.0, 1.0) as f32;
        self.strength * left * left
    }

    /// No cell that was visited before this step has any of it left.
    pub fn earliest_step(self) -> u32 {
        (self.crest - self.length) as u32
    }

    /// The same glow, which has died down after `steps` at the latest.
    pub fn within(self, steps: f64) -> Self {
        Self {
            length: self.length.min(steps),
            ..self
        }
    }

    fn at(moment: Moment) -> Option<Self> {
        let strength = GLOW_COMES.eased(moment.rate as f32);
        let is_lit = strength > 0.0 && moment.seconds_at_rest < GLOW_SECONDS && !moment.is_reduced;
        is_lit.then_some(Self {
            strength,
            crest: moment.playhead.position() + moment.seconds_at_rest * moment.rate,
            length: GLOW_SECONDS * moment.rate,
        })
    }
}

impl MotionStyle {
    /// `leaps` tells whether the run's current cell keeps jumping to other branches.
    pub(super) fn at(moment: Moment, last_step: u32, leaps: bool) -> Self {
        let moment = if moment.is_reduced {
            Self::without_motion(moment)
        } else {
            moment
        };
        let rate = moment.rate as f32;
        let stillness = STILLS.eased(moment.seconds_at_rest as f32);
        let until = |gone: Span| (1.0 - gone.eased(rate)).max(stillness);
        let since_end = match moment.playhead.step {
            step if step < last_step => 0.0,
            _ if moment.is_reduced => f32::INFINITY,
            _ => moment.seconds_since(last_step) as f32,
        };
        // The path is about to be drawn, so the way must not give it away.
        let way = if moment.playhead.step < last_step {
            until(LEAPING_WAY_GOES)
        } else {
            1.0 - LEAPING_WAY_GOES.eased(rate)
        };
        // The very first frame of a pause is shown as a slow one, and so is a racer that has finished.
        let is_still = moment.seconds_at_rest > 0.0 || moment.playhead.step >= last_step;
        let pace = if is_still { 0.0 } else { moment.rate };
        Self {
            container: match pace {
                ..=FASTEST_FLIGHTS => ContainerStyle::Flights,
                ..=FASTEST_ROWS => ContainerStyle::WholeSteps,
                _ => ContainerStyle::AgeBands,
            },
            detail: until(DETAIL_GOES),
            overlap: EVENTS_MERGE.passed(pace as f32),
            is_readable: pace <= FASTEST_WORDS,
            reading: until(MARKS_GO).max(STILLS.eased(since_end)),
            way: if leaps { way * 0.6 } else { 1.0 },
            ring: if leaps { until(MARKS_GO) } else { 1.0 },
            path: PATH_DRAWS.eased(since_end),
            result: RESULT_COMES.eased(since_end),
            glow: Glow::at(moment),
        }
    }

    /// For reduced motion. What would flicker is still left out while the playhead moves, but
    /// nothing fades back in.
    fn without_motion(moment: Moment) -> Moment {
        let has_stopped = moment.seconds_at_rest > 0.0;
        Moment {
            seconds_at_rest: f64::from(u8::from(has_stopped)) * Moment::SETTLING_SECONDS,
            ..moment
        }
    }
}
