//! The egui overlay. Panels read the game and emit actions, and hold no logic of their own.

mod bridge;
mod canvas;
mod code;
mod container;
mod controls;
mod dialogs;
mod icons;
mod inspector;
mod lanes;
mod legend;
mod messages;
mod modes;
mod overlay;
mod pointer;
mod status;
mod style;
mod timeline;
mod top_bar;
mod widgets;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Ui};

#[cfg(test)]
pub(super) use bridge::send;
pub(super) use {bridge::plugin, style::prepare_context};

use super::{
    action::Action,
    board::Board,
    editor::Editor,
    interface::{Focus, Interface},
    layout::Layout,
    notices::Notices,
    opening::Opening,
    quiz::Quiz,
    record::Recorder,
    setup::Setup,
    shelf::Shelf,
};
use crate::{
    maze::{Arrival, CellId},
    render::Palette,
};

/// Everything that the panels may read.
#[derive(SystemParam)]
pub(super) struct Game<'w> {
    board: Board<'w>,
    setup: Res<'w, Setup>,
    layout: Res<'w, Layout>,
    interface: Res<'w, Interface>,
    shelf: Res<'w, Shelf>,
    notices: Res<'w, Notices>,
    editor: Res<'w, Editor>,
    quiz: Res<'w, Quiz>,
    recorder: Res<'w, Recorder>,
    opening: Res<'w, Opening>,
}

/// What the panels keep between frames.
#[derive(Default)]
pub(super) struct Memory {
    file_dialog: dialogs::FilePicker,
}

/// One frame's drawing.
struct Hud<'a, 'w> {
    game: &'a Game<'w>,
    palette: &'static Palette,
    actions: Vec<Action>,
    /// The cell under the pointer, on the board or in the container.
    pointed_at: Option<CellId>,
    /// The thin wall that a click would draw or erase.
    pointed_wall: Option<Arrival>,
}

/// What the user did in the panels this frame.
#[derive(Default)]
pub(super) struct Input {
    pub actions: Vec<Action>,
    pub focus: Focus,
}

pub(super) fn draw(ui: &mut Ui, game: &Game<'_>, memory: &mut Memory) -> Input {
    let context = ui.ctx().clone();
    if !style::has_fonts(&context) {
        return Input::default();
    }
    // Space pauses, so it must not also press the focused button.
    if !context.text_edit_focused() {
        context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Space));
    }
    let mut hud = Hud {
        game,
        palette: game.board.preferences.theme.palette(),
        actions: Vec::new(),
        pointed_at: None,
        pointed_wall: None,
    };
    let layout = &*game.layout;
    for area in [layout.top, layout.left, layout.inspector, layout.bottom]
        .into_iter()
        .flatten()
    {
        ui.painter()
            .rect_filled(area, 0.0, style::ink(hud.palette.panel));
    }
    for y in [
        layout.top.map(|top| top.bottom()),
        layout.bottom.map(|bottom| bottom.top()),
    ]
    .into_iter()
    .flatten()
    {
        ui.painter().hline(
            layout.screen.x_range(),
            y,
            (1.0, style::ink(hud.palette.control)),
        );
    }

    hud.pointer(ui);
    layout
        .top
        .into_iter()
        .for_each(|area| hud.top_bar(ui, area));
    layout
        .left
        .into_iter()
        .for_each(|area| hud.controls(ui, area));
    layout
        .inspector
        .into_iter()
        .for_each(|area| hud.inspector(ui, area));
    layout
        .bottom
        .into_iter()
        .for_each(|area| hud.timeline(ui, area));
    layout
        .legend
        .into_iter()
        .for_each(|area| hud.legend_row(ui, area));
    hud.lanes(ui);
    hud.status(ui, layout.status);
    if game.interface.presentation.is_none() {
        hud.messages(ui);
        hud.dialogs(&context, &mut memory.file_dialog);
    }

    let focus = match context.memory(egui::Memory::focused) {
        _ if context.text_edit_focused() => Focus::TextField,
        Some(_) => Focus::Control,
        None => Focus::Game,
    };
    Input {
        actions: hud.actions,
        focus,
    }
}

impl Hud<'_, '_> {
    fn emit(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    fn is_video(&self) -> bool {
        self.game.interface.presentation.is_some()
    }
}
