//! Starting Bevy.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use crate::game::platform::surface::stop_on_render_errors;

/// Bevy, with its logs off unless `RUST_LOG` asks for them.
pub(crate) fn engine(windows: WindowPlugin) -> PluginGroupBuilder {
    let mut task_pool_options = TaskPoolOptions::default();
    // A read that waits on a pipe must not hold up a save, nor one slow slice all other work.
    task_pool_options.io.min_threads = 3;
    task_pool_options.async_compute.min_threads = 2;
    let plugins = DefaultPlugins
        .set(windows)
        .set(TaskPoolPlugin { task_pool_options })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .add(stop_on_render_errors)
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_some() {
        plugins
    } else {
        plugins.disable::<LogPlugin>()
    }
}

/// Runs Bevy's start-up, which panics when there is no display or adapter, and says why it failed.
pub(crate) fn started<T>(start: impl FnOnce() -> T) -> Result<T, String> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(usual);
    outcome.map_err(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied());
        explained(message.unwrap_or("the engine did not start"))
    })
}

/// A panic's message is all that Bevy gives to go by.
fn explained(message: &str) -> String {
    const CAUSES: [(&[&str], &str); 4] = [
        (
            &["GPU", "adapter", "surface"],
            "there is no graphics adapter; install your GPU's Vulkan driver, or the package \
             mesa-vulkan-drivers to draw in software",
        ),
        (&["xkbcommon"], "the package libxkbcommon-x11-0 is missing"),
        (
            &[".so"],
            "an X11 library is missing; install libxcursor1, libxi6 and libx11-xcb1",
        ),
        (&["event loop"], "there is no display"),
    ];
    let known = CAUSES
        .iter()
        .find(|(signs, _)| signs.iter().any(|sign| message.contains(sign)));
    let first_line = message.lines().next().unwrap_or(message);
    crate::support::words::printable(known.map_or(first_line, |(_, cause)| cause))
}
