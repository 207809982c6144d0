//! What the user hands to the page: a file picked or dropped, a paste, or a new address.

use std::sync::Arc;

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use crate::{
    game::{
        model::{
            Action, Actions, Bookmark, Clipboard, CopyText, Focus, Incoming, Interface, OpenLink,
            Paste, Phase, Sender, Show,
        },
        platform::{
            alarm::WindowWaker,
            browser::page::{self, Delivery},
        },
    },
    support::words::printable,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Paste>| page::ask_for_clipboard())
        .add_observer(copy)
        .add_systems(Startup, wake_on_delivery)
        .add_systems(Update, take_deliveries.in_set(Phase::Input));
}

/// The page answers later, with a delivery.
fn copy(text: On<CopyText>, mut clipboard: ResMut<Clipboard>) {
    *clipboard = Clipboard::Waiting;
    page::copy(&text.0);
}

fn wake_on_delivery(alarm: Res<WindowWaker>) {
    let alarm = alarm.clone();
    let wake = Closure::<dyn Fn()>::new(move || alarm.ring());
    page::on_delivery(&wake);
    // The page calls it for as long as it lasts.
    wake.forget();
}

fn take_deliveries(
    interface: Res<Interface>,
    mut clipboard: ResMut<Clipboard>,
    mut actions: ResMut<Actions>,
) {
    while let Some(delivery) = page::next_delivery() {
        match delivery.kind().as_str() {
            "copied" => *clipboard = Clipboard::Copied,
            "not-copied" => {
                *clipboard = Clipboard::Refused;
                actions.push(Show::Error(delivery.text()));
            }
            _ => actions.extend(action_for(&delivery, interface.focus)),
        }
    }
}

fn action_for(delivery: &Delivery, focus: Focus) -> Option<Action> {
    let file = |sender| Incoming {
        name: printable(&delivery.text()),
        bytes: Arc::new(delivery.bytes()),
        sender,
    };
    Some(match delivery.kind().as_str() {
        "file" => file(Sender::File(None)).into(),
        "mask" => file(Sender::Mask).into(),
        // A field takes its own pastes.
        "text" if focus == Focus::TextField => return None,
        "text" => Incoming::pasted(delivery.text()).into(),
        "bookmark" => Bookmark.into(),
        "link" => OpenLink(delivery.text()).into(),
        _ => Show::Error(printable(&delivery.text())).into(),
    })
}
