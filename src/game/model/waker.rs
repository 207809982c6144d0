//! Asking for frames. The window sleeps until something does.

use bevy::{prelude::*, window::RequestRedraw};

pub(super) fn plugin(app: &mut App) {
    // The first frames may be blank while shaders compile.
    app.insert_resource(Waker {
        frames: 30,
        is_dozing: false,
    })
    .add_message::<RequestRedraw>()
    .add_systems(Last, request_redraw);
}

#[derive(Resource)]
pub(crate) struct Waker {
    frames: u32,
    is_dozing: bool,
}

impl Waker {
    /// Asks for enough frames for the panels to settle.
    pub fn stay_awake(&mut self) {
        self.frames = self.frames.max(2);
    }

    /// Asks for another frame before long, because a timer is running.
    pub fn doze(&mut self) {
        self.is_dozing = true;
    }

    /// Whether anything has asked to doze since the last call.
    pub fn take_dozing(&mut self) -> bool {
        std::mem::take(&mut self.is_dozing)
    }
}

fn request_redraw(mut waker: ResMut<Waker>, mut redraw: MessageWriter<RequestRedraw>) {
    if waker.frames > 0 {
        waker.frames -= 1;
        redraw.write(RequestRedraw);
    }
}
