//! Moving the playhead by a level's own rules, where the user has no timeline.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::model::{Preferences, Solvers, Waker},
    timeline::{Moment, Motion, Playhead},
};

/// How far a level has played its runs.
#[derive(Clone, Copy)]
pub(super) struct RunPosition {
    pub steps: f64,
    /// The seconds for which the runs have stood still.
    pub seconds_at_rest: f64,
}

impl Default for RunPosition {
    fn default() -> Self {
        Self {
            steps: 0.0,
            seconds_at_rest: Moment::SETTLING_SECONDS,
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
    /// Moves the runs toward step `target`, at `rate` steps a second.
    pub fn advance(&mut self, position: &mut RunPosition, target: f64, rate: f64) {
        if self.solvers.lanes.is_empty() {
            return;
        }
        // After a still frame, the time may have been spent asleep.
        let seconds = self.time.delta_secs_f64() * f64::from(*self.was_moving);
        if position.steps < target {
            position.steps = (position.steps + rate * seconds).min(target);
            position.seconds_at_rest = 0.0;
        } else {
            position.seconds_at_rest =
                (position.seconds_at_rest + seconds).min(Moment::SETTLING_SECONDS);
        }
        self.show(*position, rate);
    }

    pub fn show(&mut self, position: RunPosition, rate: f64) {
        self.solvers.direct(Moment {
            playhead: Playhead::near(position.steps),
            rate,
            seconds_at_rest: position.seconds_at_rest,
            is_reduced: self.preferences.motion == Motion::Reduced,
        });
        *self.was_moving = position.seconds_at_rest < Moment::SETTLING_SECONDS;
        if *self.was_moving {
            self.waker.stay_awake();
        }
    }
}
