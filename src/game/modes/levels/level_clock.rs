//! Moving the playhead by a level's own rules, where the user has no timeline.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::model::{Preferences, Solvers, Waker},
    timeline::{Moment, Motion, Playhead},
};

/// Where a level has its runs.
#[derive(Clone, Copy)]
pub(super) struct Beat {
    /// In steps.
    pub position: f64,
    /// The seconds for which it has stood still.
    pub lingered: f64,
}

impl Default for Beat {
    fn default() -> Self {
        Self {
            position: 0.0,
            lingered: Moment::SETTLING_SECONDS,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct LevelClock<'w, 's> {
    pub solvers: ResMut<'w, Solvers>,
    preferences: Res<'w, Preferences>,
    time: Res<'w, Time>,
    pub waker: ResMut<'w, Waker>,
    was_moving: Local<'s, bool>,
}

impl LevelClock<'_, '_> {
    /// Takes the runs on toward `target`, at `rate` steps a second.
    pub fn lead(&mut self, beat: &mut Beat, target: f64, rate: f64) {
        if self.solvers.lanes.is_empty() {
            return;
        }
        // After a still frame, the time may have been spent asleep.
        let seconds = self.time.delta_secs_f64() * f64::from(*self.was_moving);
        if beat.position < target {
            beat.position = (beat.position + rate * seconds).min(target);
            beat.lingered = 0.0;
        } else {
            beat.lingered = (beat.lingered + seconds).min(Moment::SETTLING_SECONDS);
        }
        self.show(*beat, rate);
    }

    pub fn show(&mut self, beat: Beat, rate: f64) {
        self.solvers.direct(Moment {
            playhead: Playhead::near(beat.position),
            rate,
            lingered: beat.lingered,
            is_reduced: self.preferences.motion == Motion::Reduced,
        });
        *self.was_moving = beat.lingered < Moment::SETTLING_SECONDS;
        if *self.was_moving {
            self.waker.stay_awake();
        }
    }
}
