//! One message at a time for the user. News fades; an error stays until it is dismissed.

use std::time::Duration;

use bevy::prelude::*;

use super::{Pace, Phase, Waker};
use crate::{ReadError, support::words::capitalised};

pub(super) fn plugin(app: &mut App) {
    let is_live = resource_equals(Pace::Live);
    app.init_resource::<Notices>()
        .add_systems(Update, fade.in_set(Phase::Describe).run_if(is_live));
}

/// Something that went wrong, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub message: String,
    /// The line of a file that is at fault, with a pointer under the column.
    pub excerpt: Option<String>,
}

impl Failure {
    pub fn reading(what: &str, error: &ReadError) -> Self {
        Self {
            message: format!("Could not open {what}: {}", error.without_flags()),
            excerpt: error.excerpt(),
        }
    }
}

impl<T: std::fmt::Display> From<T> for Failure {
    fn from(message: T) -> Self {
        Self {
            message: message.to_string(),
            excerpt: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    News,
    Error,
}

#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub text: String,
    pub excerpt: Option<String>,
    pub severity: Severity,
    /// Started by the first frame that shows it.
    fading: Option<Timer>,
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    pub current: Option<Notice>,
}

impl Notices {
    pub fn info(&mut self, text: impl Into<String>) {
        self.current = Some(Notice {
            text: text.into(),
            excerpt: None,
            severity: Severity::News,
            fading: None,
        });
    }

    pub fn error(&mut self, failure: impl Into<Failure>) {
        let Failure { message, excerpt } = failure.into();
        self.current = Some(Notice {
            text: capitalised(&message),
            excerpt,
            severity: Severity::Error,
            fading: None,
        });
    }

    pub fn dismiss(&mut self) {
        self.current = None;
    }
}

fn fade(mut notices: ResMut<Notices>, time: Res<Time<Real>>, mut waker: ResMut<Waker>) {
    let notice = match &mut notices.current {
        Some(notice) if notice.severity == Severity::News => notice,
        _ => return,
    };
    waker.doze();
    let Some(timer) = &mut notice.fading else {
        let reading_time = Duration::from_millis(2500 + 40 * notice.text.len() as u64);
        notice.fading = Some(Timer::new(reading_time, TimerMode::Once));
        return waker.stay_awake();
    };
    if timer.tick(time.delta()).is_finished() {
        notices.dismiss();
    }
}
