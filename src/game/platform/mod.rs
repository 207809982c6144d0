//! Where the game meets its host: slow work, clocks, files, the clipboard and the window.
//!
//! `native` and `browser` offer the same items, each in its own way, and one of them is `host`.
//! The rest of the game gets names and bytes from here, and never a path.

mod alarm;
#[cfg(target_family = "wasm")]
pub(super) mod browser;
mod clock;
#[cfg(not(target_family = "wasm"))]
pub(super) mod native;
mod preferences;
mod recovery;
mod results;
mod saving;
mod slot;
mod surface;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub(super) use browser as host;
#[cfg(not(target_family = "wasm"))]
pub(super) use native as host;
pub(super) use {
    clock::Clock,
    host::{Job, storage::saved_news},
    slot::Slot,
};
#[cfg(test)]
pub(super) use {
    host::OpenFile, preferences::PreferencesFile, recovery::Recovery, results::ResultsFile,
    saving::SaveFile,
};

/// For the few words and keys that differ there.
pub(super) const IN_BROWSER: bool = cfg!(target_family = "wasm");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<alarm::Alarm>().add_plugins((
        host::plugin,
        saving::plugin,
        preferences::plugin,
        recovery::plugin,
        results::plugin,
    ));
}
