//! The `shell` on a web page: its canvas, its file dialogs and what the page hands to the game.

mod canvas;
mod code_panel;
mod inbox;
mod picker;

use bevy::prelude::*;

pub(in crate::game) use {canvas::run_canvas, picker::pick_files};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        code_panel::plugin,
        inbox::plugin,
        super::browser::job::plugin,
    ));
}
