//! The game in a tab, with one thread, no files, and a page around its canvas.

mod canvas;
mod claim;
mod inbox;
mod job;
pub(in crate::game) mod page;
mod picker;
pub(super) mod storage;

use bevy::prelude::*;

pub(super) use claim::Claim;
pub(in crate::game) use {canvas::run_canvas, job::Job, picker::pick_files};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((inbox::plugin, job::plugin));
}
