//! Copying and pasting.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::game::model::{Actions, CopyText, Incoming, Notices, Paste};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(paste);
}

fn copy(text: On<CopyText>, clipboard: Option<ResMut<EguiClipboard>>) {
    if let Some(mut clipboard) = clipboard {
        clipboard.set_text(&text.0);
    }
}

fn paste(
    _: On<Paste>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut notices: ResMut<Notices>,
    mut actions: ResMut<Actions>,
) {
    let text = clipboard.and_then(|mut clipboard| clipboard.get_text());
    match text.filter(|text| !text.trim().is_empty()) {
        Some(text) => actions.push(Incoming::pasted(text)),
        None => notices.info("The clipboard holds no text."),
    }
}
