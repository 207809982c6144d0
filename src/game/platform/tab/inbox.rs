//! What the user hands to the page: a file picked or dropped, a paste, a new address, or the use
//! of a control's element.

use std::sync::Arc;

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use super::code_panel;
use crate::{
    game::{
        model::{
            Actions, Bookmark, Clipboard, ControlRequest, CopyText, Focus, Incoming, IncomingFrom,
            Interface, OpenLink, PageControls, Paste, Phase, Show,
        },
        platform::{
            browser::page::{self, Delivery},
            surface::WindowWaker,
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

/// Asks the page to copy. Whether it could comes later, as a delivery.
fn copy(text: On<CopyText>, mut clipboard: ResMut<Clipboard>) {
    *clipboard = Clipboard::Waiting;
    page::copy(&text.0);
}

fn wake_on_delivery(window: Res<WindowWaker>) {
    let window = window.clone();
    let wake = Closure::<dyn Fn()>::new(move || window.wake());
    page::on_delivery(&wake);
    // The page calls it for as long as it lasts.
    wake.forget();
}

fn take_deliveries(
    interface: Res<Interface>,
    mut clipboard: ResMut<Clipboard>,
    mut controls: ResMut<PageControls>,
    mut actions: ResMut<Actions>,
) {
    while let Some(delivery) = page::next_delivery() {
        let file = |sender| Incoming {
            name: printable(&delivery.text()),
            bytes: Arc::new(delivery.bytes()),
            sender,
        };
        match delivery.kind().as_str() {
            "copied" => *clipboard = Clipboard::Copied,
            "not-copied" => {
                *clipboard = Clipboard::Refused;
                actions.push(Show::Error(delivery.text()));
            }
            "file" => actions.push(file(IncomingFrom::File(None))),
            "mask" => actions.push(file(IncomingFrom::Mask)),
            // A text field takes its own pastes.
            "text" if interface.focus == Focus::TextField => {}
            "text" => actions.push(Incoming::pasted(delivery.text())),
            "control" => {
                let request = ControlRequest::parse(&delivery.text());
                controls.requests.extend(request);
            }
            "board" => actions.extend(code_panel::actions_for(&delivery.text())),
            "bookmark" => actions.push(Bookmark),
            "link" => actions.push(OpenLink(delivery.text())),
            _ => actions.push(Show::Error(printable(&delivery.text()))),
        }
    }
}
