//! Edit's controls.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;

use super::{Edit, Editor, History, Tool};
use crate::game::{
    model::{Scene, Setup},
    modes::search_panel::solver_choice,
    widgets::{Button, section, side_by_side},
};

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    editor: Res<Editor>,
    history: Res<History>,
    scene: Res<Scene>,
    setup: Res<Setup>,
) {
    section(ui, "Draw");
    let tool_button = |ui: &mut Ui, &tool: &Tool| {
        Button::new(tool.title())
            .selected(editor.tool(&scene) == tool)
            .emit(ui, Edit::Tool(tool));
    };
    let [paired @ .., last] = Tool::ALL;
    for pair in paired.chunks(2) {
        side_by_side(ui, pair, tool_button);
    }
    ui.columns_const(|[left, right]| {
        tool_button(left, &last);
        Button::new("Blank grid").emit(right, Edit::Blank);
    });
    ui.columns_const(|[left, right]| {
        Button::new("Undo")
            .enabled(history.can_undo(&setup))
            .emit(left, Edit::Undo);
        Button::new("Redo")
            .enabled(history.can_redo(&setup))
            .emit(right, Edit::Redo);
    });

    solver_choice(ui, setup.solver);
}
