//! Everything that a browser would do in another way: threads, clocks, files and the window.
//!
//! The rest of the game gets names and bytes from here, and never a path.

mod clipboard;
mod clock;
mod engine;
mod job;
mod opening;
mod picker;
mod preferences;
mod recovery;
mod results;
mod saving;
mod sources;
mod watch;
mod window;
mod worker;

use bevy::prelude::*;

pub(super) use {
    clock::Clock,
    engine::{RenderFailure, engine, started},
    job::{Job, Slot},
    picker::pick_files,
    window::run_window,
    worker::Worker,
};
#[cfg(test)]
pub(super) use {
    opening::OpenFile, preferences::PreferencesFile, recovery::Recovery, results::ResultsFile,
    saving::SaveFile,
};
pub(crate) use {sources::OpenedFile, window::Closing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        clipboard::plugin,
        opening::plugin,
        saving::plugin,
        watch::plugin,
        preferences::plugin,
        recovery::plugin,
        results::plugin,
    ));
}
