//! What a window and a canvas have in common: a size, sleep between frames, and render errors.

use std::time::Duration;

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
    window::PrimaryWindow,
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{
    game::model::{Phase, Screen, Waker},
    support::words::printable,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, connect_waker)
        .add_systems(Update, measure_window.in_set(Phase::Input))
        .add_systems(Last, set_sleep);
}

/// Wakes a sleeping window from outside its frames. Without a window, waking does nothing.
#[derive(Resource, Clone, Default)]
pub(super) struct WindowWaker(Option<EventLoopProxy<WinitUserEvent>>);

impl WindowWaker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // Sending fails only if the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn connect_waker(mut waker: ResMut<WindowWaker>, proxy: Res<EventLoopProxyWrapper>) {
    waker.0 = Some(proxy.clone());
}

/// Sets the longest time until the next frame.
fn set_sleep(mut settings: ResMut<WinitSettings>, mut waker: ResMut<Waker>) {
    let longest = Duration::from_secs(if waker.take_dozing() { 1 } else { 3600 });
    settings.focused_mode = UpdateMode::reactive_low_power(longest);
    settings.unfocused_mode = settings.focused_mode;
}

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut screen: ResMut<Screen>,
    mut waker: ResMut<Waker>,
) {
    let measured = Screen {
        pixels: window.physical_size().max(UVec2::ONE),
        density: window.scale_factor(),
    };
    if screen.set_if_neq(measured) {
        waker.stay_awake();
    }
}

/// Why nothing more can be drawn. The resource exists only after such a failure.
#[derive(Resource)]
pub(crate) struct RenderFailure(pub String);

/// Replaces Bevy's own handler, which would end the game at once and say nothing.
pub(super) fn stop_on_render_errors(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        if !world.contains_resource::<RenderFailure>() {
            world.insert_resource(RenderFailure(described(error)));
            world.resource::<WindowWaker>().wake();
        }
        RenderErrorPolicy::StopRendering
    }));
}

fn described(error: &RenderError) -> String {
    let words: Vec<&str> = error.description.split_whitespace().take(60).collect();
    printable(&format!(
        "the graphics adapter failed ({:?}): {}",
        error.ty,
        words.join(" ")
    ))
}
