//! Copying and pasting.

use std::io::{self, Write};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::{
    game::model::{Actions, Clipboard, CopyText, Incoming, Notices, Paste},
    support::words::printable,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(paste);
}

/// The clipboard reports no failure, so the text is read back to see whether it arrived.
fn copy(
    text: On<CopyText>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut outcome: ResMut<Clipboard>,
) {
    *outcome = Clipboard::Refused;
    let Some(mut clipboard) = clipboard else {
        return;
    };
    clipboard.set_text(&text.0);
    if clipboard.get_text().as_ref() == Some(&text.0) {
        *outcome = Clipboard::Copied;
    } else {
        let text = printable(&text.0);
        let _ = writeln!(io::stderr(), "The clipboard did not take: {text}");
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
