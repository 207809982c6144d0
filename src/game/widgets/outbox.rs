//! The actions that the panels ask for. They wait in egui's context until the frame is drawn, so
//! that any widget can emit one, and a panel needs only to read the game.

use bevy_egui::egui::{Id, Ui};

use crate::game::model::Action;

pub(crate) fn emit(ui: &Ui, action: impl Into<Action>) {
    ui.data_mut(|data| {
        let outbox: &mut Vec<Action> = data.get_temp_mut_or_default(Id::NULL);
        outbox.push(action.into());
    });
}

/// Empties the outbox, and returns its actions, the oldest first.
pub(crate) fn take_emitted(ui: &Ui) -> Vec<Action> {
    ui.data_mut(|data| data.remove_temp(Id::NULL).unwrap_or_default())
}
