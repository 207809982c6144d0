//! What is drawn on, be it a window or a canvas: its size, its sleep, and its failure.

use std::{sync::Mutex, time::Duration};

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
    window::PrimaryWindow,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::alarm::WindowWaker;
use crate::game::model::{Phase, Screen, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, set_alarm)
        .add_systems(Update, measure_window.in_set(Phase::Input))
        .add_systems(Last, set_sleep);
}

fn set_alarm(mut alarm: ResMut<WindowWaker>, proxy: Res<EventLoopProxyWrapper>) {
    let proxy = Mutex::new(proxy.clone());
    *alarm = WindowWaker::new(move || {
        drop(
            proxy
                .lock()
                .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)),
        )
    });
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

/// Why nothing more can be drawn. It exists only then.
#[derive(Resource)]
pub(crate) struct RenderFailure(pub String);

/// Bevy's own handler would end the game at once, and say nothing.
pub(super) fn stop_on_render_errors(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        if !world.contains_resource::<RenderFailure>() {
            world.insert_resource(RenderFailure(described(error)));
            world.resource::<WindowWaker>().ring();
        }
        RenderErrorPolicy::StopRendering
    }));
}

fn described(error: &RenderError) -> String {
    let words: Vec<&str> = error.description.split_whitespace().take(60).collect();
    crate::support::words::printable(&format!(
        "the graphics adapter failed ({:?}): {}",
        error.ty,
        words.join(" ")
    ))
}
