//! Edit's controls.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::Ui;

use super::{Edit, Editor, History, Tool};
use crate::game::{
    model::{Actions, Scene, Setup},
    modes::search_panel::solver_choice,
    widgets::{Button, section},
};

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    editor: Res<Editor>,
    history: Res<History>,
    scene: Res<Scene>,
    setup: Res<Setup>,
    mut actions: ResMut<Actions>,
) {
    let actions = &mut *actions;
    section(ui, "Draw");
    for pair in Tool::ALL.chunks(2) {
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, &tool) in columns.iter_mut().zip(pair) {
                Button::new(tool.title())
                    .selected(editor.tool(&scene) == tool)
                    .emit(ui, actions, Edit::Tool(tool));
            }
        });
    }
    ui.columns_const(|[left, right]| {
        Button::new("Undo")
            .enabled(history.can_undo(&setup))
            .emit(left, actions, Edit::Undo);
        Button::new("Redo")
            .enabled(history.can_redo(&setup))
            .emit(right, actions, Edit::Redo);
    });
    Button::new("Blank grid").emit(ui, actions, Edit::Blank);
    solver_choice(ui, actions, setup.solver);
}
