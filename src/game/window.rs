//! The game in a real window.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{PrimaryWindow, WindowCloseRequested, WindowResizeConstraints},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{
    Launch, Pace, Phase, action::Action, add_game, board, interface::Show, layout::Screen, panels,
    preferences::PreferencesFile, waker::Waker,
};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Bevy, with its logs off unless `RUST_LOG` asks for them.
pub(super) fn engine(windows: WindowPlugin) -> PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(windows)
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    if std::env::var_os("RUST_LOG").is_some() {
        plugins
    } else {
        plugins.disable::<LogPlugin>()
    }
}

/// Runs Bevy's start-up, which panics when there is no display or adapter, and says why it failed.
pub(super) fn started<T>(start: impl FnOnce() -> T) -> Result<T, String> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(usual);
    outcome.map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied()).unwrap_or("the engine did not start");
        match message {
            _ if message.contains("GPU") || message.contains("adapter") || message.contains("surface") => {
                "there is no graphics adapter; install your GPU's Vulkan driver, or the package mesa-vulkan-drivers to draw in software".to_owned()
            }
            _ if message.contains("xkbcommon") => "the package libxkbcommon-x11-0 is missing".to_owned(),
            _ if message.contains(".so") => "an X11 library is missing; install libxcursor1, libxi6 and libx11-xcb1".to_owned(),
            _ if message.contains("event loop") => "there is no display".to_owned(),
            _ => crate::words::printable(message.lines().next().unwrap_or(message)),
        }
    })
}

/// Plays until the window is closed. The error says why none could open.
pub(crate) fn play(launch: Launch) -> Result<(), String> {
    let resize_constraints = WindowResizeConstraints {
        min_width: 480.0,
        min_height: 270.0,
        ..default()
    };
    let window = Window {
        title: "Mazescope".to_owned(),
        name: Some("mazescope".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints,
        ..default()
    };
    let mut app = started(|| {
        let mut app = App::new();
        app.add_plugins(engine(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        }));
        app
    })?;
    add_game(&mut app, launch, Pace::Live);
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.add_plugins(panels::plugin)
        .insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        })
        .add_systems(Startup, (spawn_camera, set_alarm))
        .add_systems(
            Update,
            (measure_window, ask_before_closing).in_set(Phase::Input),
        );
    PreferencesFile::of_user().into_iter().for_each(|file| {
        app.insert_resource(file);
    });
    app.run();
    Ok(())
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((board::camera(), bevy_egui::PrimaryEguiContext));
}

fn set_alarm(mut waker: ResMut<Waker>, proxy: Res<EventLoopProxyWrapper>) {
    let proxy = std::sync::Mutex::new(proxy.clone());
    waker.alarm = Arc::new(move || {
        drop(
            proxy
                .lock()
                .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)),
        )
    });
    let alarm = Arc::clone(&waker.alarm);
    // Ctrl-C closes the window properly, so that a recording is finished. A second one does not wait.
    let _ = ctrlc::set_handler(move || {
        if INTERRUPTED.swap(true, Relaxed) {
            std::process::exit(130);
        }
        alarm();
    });
}

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut screen: ResMut<Screen>,
    mut waker: ResMut<Waker>,
) {
    if screen.set_if_neq(Screen {
        pixels: window.physical_size().max(UVec2::ONE),
        density: window.scale_factor(),
    }) {
        waker.stay_awake();
    }
}

fn ask_before_closing(
    mut requests: MessageReader<WindowCloseRequested>,
    mut has_asked: Local<bool>,
    mut actions: MessageWriter<Action>,
) {
    let is_interrupt = INTERRUPTED.load(Relaxed) && !std::mem::replace(&mut has_asked, true);
    if requests.read().count() > 0 || is_interrupt {
        actions.write(Show::AskToQuit.into());
    }
}
