//! Putting the layers together.

use bevy::prelude::*;

use super::{
    board,
    model::{self, Pace, Setup},
    modes, platform, record, ui,
};

/// Adds everything that needs neither a window nor a GPU.
pub(super) fn add_game(app: &mut App, setup: Setup, pace: Pace) {
    app.insert_resource(pace)
        .insert_resource(setup)
        .add_plugins((
            model::plugin,
            platform::plugin,
            board::plugin,
            modes::plugin,
            ui::plugin,
            record::plugin,
        ));
}

pub(super) fn add_drawing(app: &mut App) {
    let spawn_camera = |mut commands: Commands| {
        commands.spawn((board::camera(), bevy_egui::PrimaryEguiContext));
    };
    app.add_plugins(ui::egui_plugin)
        .add_systems(Startup, spawn_camera);
}
