//! Starting Bevy.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    winit::WinitPlugin,
};

use crate::{game::platform::surface::stop_on_render_errors, support::words::printable};

/// Bevy's plugins, with logs off unless `RUST_LOG` asks for them.
pub(crate) fn engine(windows: WindowPlugin) -> PluginGroupBuilder {
    let mut task_pool_options = TaskPoolOptions::default();
    // A read that waits on a pipe must not hold up a save.
    task_pool_options.io.min_threads = 3;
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

/// Makes an app with `set_up`. Bevy panics when there is no display or graphics adapter, so a panic
/// is caught and explained.
pub(crate) fn try_start(set_up: impl FnOnce(&mut App)) -> Result<App, String> {
    let mut app = App::new();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| set_up(&mut app)));
    panic::set_hook(usual_hook);
    let Err(payload) = outcome else {
        return Ok(app);
    };
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    let message = owned.or(payload.downcast_ref::<&str>().copied());
    let message = message.unwrap_or("the engine did not start");
    Err(printable(cause_of_panic(&app, message)))
}

/// Goes by the plugin that failed. Only the message tells a missing library from a missing display,
/// because Bevy turns winit's error into text.
fn cause_of_panic<'a>(app: &App, message: &'a str) -> &'a str {
    if has_failed::<RenderPlugin>(app) {
        "there is no graphics adapter; install your GPU's Vulkan driver, or the package \
         mesa-vulkan-drivers to draw in software"
    } else if !has_failed::<WinitPlugin>(app) {
        message.lines().next().unwrap_or(message)
    } else if message.contains("NoWaylandLib") {
        "the package libwayland-client0 is missing; install it, or unset WAYLAND_DISPLAY to use X11"
    } else if message.contains("NoCompositor") {
        "there is no display where WAYLAND_DISPLAY points; unset it to use X11"
    } else if message.contains("xkbcommon") {
        "the package libxkbcommon-x11-0 is missing"
    } else if message.contains(".so") {
        "an X11 library is missing; install libxcursor1, libxi6 and libx11-xcb1"
    } else {
        "there is no display"
    }
}

/// Whether a plugin panicked as it was added. Bevy then keeps its name, but not the plugin.
fn has_failed<P: Plugin>(app: &App) -> bool {
    app.is_plugin_added::<P>() && app.get_added_plugins::<P>().is_empty()
}
