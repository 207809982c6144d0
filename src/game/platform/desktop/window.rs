//! The game in a real window.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{
        PrimaryWindow, WindowCloseRequested, WindowMode, WindowOccluded, WindowResizeConstraints,
    },
};

use super::engine::{engine, started};
use crate::{
    game::{
        model::{Actions, Interface, OpenDocuments, Phase, Quit, WindowHidden},
        platform::{
            alarm::WindowWaker,
            clock::Clock,
            preferences::PreferencesFile,
            recovery::Recovery,
            results::ResultsFile,
            surface::{self, RenderFailure},
        },
    },
    support::interrupt::{self, Response, Signal},
};

/// How a game that had a window ended.
#[derive(Default)]
pub(crate) struct Closing {
    /// Why drawing failed, if it did.
    pub failure: Option<String>,
    /// They are offered at the next launch.
    pub has_unsaved_edits: bool,
}

/// Shared with whoever waits for the app, which is gone by then.
#[derive(Resource, Clone, Default)]
struct Outcome(Arc<Mutex<Closing>>);

/// Runs the game that `add_game` makes until its window is closed. The error says why none opened.
pub(crate) fn run_window(add_game: impl FnOnce(&mut App)) -> Result<Closing, String> {
    let window = Window {
        title: "Mazescope".to_owned(),
        name: Some("mazescope".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 480.0,
            min_height: 270.0,
            ..default()
        },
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
    add_game(&mut app);
    let outcome = Outcome::default();
    app.insert_resource(outcome.clone())
        .init_resource::<Signals>()
        .add_plugins(surface::plugin)
        .add_systems(Startup, listen_for_signals)
        .add_systems(Update, (note_hiding, quit_when_asked).in_set(Phase::Input))
        .add_systems(Update, fill_screen.in_set(Phase::Rule))
        .add_systems(Last, note_outcome.run_if(on_message::<AppExit>));
    if let Some(folder) = dirs::config_dir() {
        app.insert_resource(PreferencesFile::within(&folder));
    }
    if let Some(folder) = dirs::data_local_dir() {
        app.insert_resource(ResultsFile::within(&folder))
            .insert_resource(Recovery::within(&folder));
    }
    app.run();
    Ok(std::mem::take(
        &mut outcome.0.lock().unwrap_or_else(PoisonError::into_inner),
    ))
}

fn note_outcome(
    outcome: Res<Outcome>,
    failure: Option<Res<RenderFailure>>,
    open_documents: Res<OpenDocuments>,
) {
    *outcome.0.lock().unwrap_or_else(PoisonError::into_inner) = Closing {
        failure: failure.map(|failure| failure.0.clone()),
        has_unsaved_edits: open_documents.unsaved().next().is_some(),
    };
}

#[derive(Default)]
struct Heard {
    /// Not yet acted on.
    wish: Option<Quit>,
    has_asked: bool,
    /// Since the game was told to go at once.
    leaving: Option<Clock>,
}

#[derive(Resource, Clone, Default)]
struct Signals(Arc<Mutex<Heard>>);

/// The first Ctrl-C is like closing the window. Any other signal has nobody behind it to ask.
fn listen_for_signals(signals: Res<Signals>, alarm: Res<WindowWaker>) {
    /// A game that has not gone by then is taken to hang, and a further signal ends it.
    const PATIENCE: Duration = Duration::from_secs(10);
    let signals = signals.clone();
    let alarm = alarm.clone();
    interrupt::listen(move |signal| {
        let mut heard = signals.0.lock().unwrap_or_else(PoisonError::into_inner);
        if signal == Signal::CtrlC && !heard.has_asked {
            heard.wish.get_or_insert(Quit::IfSaved);
        } else if heard.leaving.get_or_insert_with(Clock::start).elapsed() < PATIENCE {
            heard.wish = Some(Quit::KeepingEdits);
        } else {
            return Response::Exit;
        }
        heard.has_asked = true;
        alarm.ring();
        Response::GoOn
    });
}

fn quit_when_asked(
    mut requests: MessageReader<WindowCloseRequested>,
    signals: Res<Signals>,
    failure: Option<Res<RenderFailure>>,
    mut actions: ResMut<Actions>,
) {
    if requests.read().count() > 0 {
        actions.push(Quit::IfSaved);
    }
    if let Some(wish) = signals
        .0
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .wish
        .take()
    {
        actions.push(wish);
    }
    if failure.is_some() {
        actions.push(Quit::KeepingEdits);
    }
}

fn fill_screen(window: Single<&mut Window, With<PrimaryWindow>>, interface: Res<Interface>) {
    let mode = if interface.is_full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window
        .into_inner()
        .map_unchanged(|window| &mut window.mode)
        .set_if_neq(mode);
}

fn note_hiding(mut changes: MessageReader<WindowOccluded>, mut hidden: ResMut<WindowHidden>) {
    if let Some(change) = changes.read().last() {
        // Elsewhere a covered window goes on drawing.
        hidden.0 = change.occluded && cfg!(target_os = "macos");
    }
}
