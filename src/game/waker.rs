//! The window sleeps until something asks for a frame. This is how to ask.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::RequestRedraw};

pub(super) fn plugin(app: &mut App) {
    // The first frames may be blank while shaders compile.
    app.insert_resource(Waker {
        frames: 30,
        alarm: Arc::new(|| {}),
    })
    .add_message::<RequestRedraw>()
    .add_systems(Last, request_redraw);
}

/// Wakes the window from any thread.
pub(super) type Alarm = Arc<dyn Fn() + Send + Sync>;

#[derive(Resource)]
pub(super) struct Waker {
    frames: u32,
    pub alarm: Alarm,
}

impl Waker {
    /// Asks for enough frames for the panels to settle.
    pub fn stay_awake(&mut self) {
        self.frames = self.frames.max(2);
    }

    pub fn wake_after(&self, delay: Duration) {
        let alarm = Arc::clone(&self.alarm);
        // Without a thread, the next input wakes the window anyway.
        let _ = std::thread::Builder::new().spawn(move || {
            std::thread::sleep(delay);
            alarm();
        });
    }
}

fn request_redraw(mut waker: ResMut<Waker>, mut redraw: MessageWriter<RequestRedraw>) {
    if waker.frames > 0 {
        waker.frames -= 1;
        redraw.write(RequestRedraw);
    }
}
