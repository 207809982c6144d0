//! Where the game meets its host: slow work, clocks, files, the clipboard and the window.
//!
//! `native` and `browser` offer the same threads and storage, and one of them is `host`. On top of
//! it, `desktop` or `tab` runs the window and its dialogs, and is `shell`.
//! The rest of the game gets names and bytes from here, and never a path.

mod alarm;
#[cfg(target_family = "wasm")]
pub(super) mod browser;
mod clock;
#[cfg(not(target_family = "wasm"))]
pub(super) mod desktop;
#[cfg(not(target_family = "wasm"))]
pub(super) mod native;
mod preferences;
mod recovery;
mod results;
mod saving;
mod slot;
mod surface;
#[cfg(target_family = "wasm")]
pub(super) mod tab;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub(super) use {browser as host, tab as shell};
pub(super) use {
    clock::Clock,
    host::{Job, storage::saved_news},
    slot::Slot,
};
#[cfg(not(target_family = "wasm"))]
pub(super) use {desktop as shell, native as host};
#[cfg(test)]
pub(super) use {
    preferences::PreferencesFile, recovery::Recovery, results::ResultsFile, saving::SaveFile,
    shell::OpenFile,
};

/// For the few words and keys that differ there.
pub(super) const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<alarm::WindowWaker>().add_plugins((
        shell::plugin,
        saving::plugin,
        preferences::plugin,
        recovery::plugin,
        results::plugin,
    ));
}
