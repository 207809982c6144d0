//! The game as a program of its own, with threads, files and a window.

mod claim;
mod clipboard;
mod engine;
mod job;
mod opening;
mod picker;
mod sources;
pub(super) mod storage;
mod watch;
mod window;
mod worker;

use bevy::prelude::*;

pub(super) use claim::Claim;
#[cfg(test)]
pub(in crate::game) use opening::OpenFile;
pub(in crate::game) use {
    super::surface::RenderFailure,
    engine::{engine, started},
    job::Job,
    picker::pick_files,
    window::run_window,
    worker::Worker,
};
pub(crate) use {sources::OpenedFile, window::Closing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, opening::plugin, watch::plugin));
}
