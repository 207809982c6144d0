//! One message at a time for the user. News fades; an error stays until it is dismissed.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Pace, Phase, waker::Waker};
use crate::words::capitalised;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, fade.in_set(Phase::Step));
}

#[derive(Clone, Debug)]
pub(super) struct Notice {
    pub text: String,
    pub is_error: bool,
    fades_at: Option<Instant>,
}

#[derive(Resource, Default)]
pub(super) struct Notices {
    pub current: Option<Notice>,
}

impl Notices {
    pub fn info(&mut self, text: impl Into<String>) {
        self.current = Some(Notice {
            text: text.into(),
            is_error: false,
            fades_at: None,
        });
    }

    pub fn error(&mut self, text: impl AsRef<str>) {
        self.current = Some(Notice {
            text: capitalised(text.as_ref()),
            is_error: true,
            fades_at: None,
        });
    }
}

fn fade(mut notices: ResMut<Notices>, mut waker: ResMut<Waker>, pace: Res<Pace>) {
    let Some(notice) = notices
        .current
        .as_mut()
        .filter(|notice| !notice.is_error && *pace == Pace::Live)
    else {
        return;
    };
    match notice.fades_at {
        None => {
            let reading_time = Duration::from_millis(2500 + 40 * notice.text.len() as u64);
            notice.fades_at = Some(Instant::now() + reading_time);
            waker.wake_after(reading_time);
            waker.stay_awake();
        }
        Some(time) if time <= Instant::now() => notices.current = None,
        Some(_) => {}
    }
}
