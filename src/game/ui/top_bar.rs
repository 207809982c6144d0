//! The modes, and the buttons for files, recording and help.

use bevy::prelude::{InMut, Res, State};
use bevy_egui::egui::{self, Align, Pos2, Ui, UiBuilder, vec2};

use super::{
    keymap::key_for,
    layout::{LEFT_WIDTH, Layout},
};
use crate::game::{
    model::{Action, Capture, Choice, Dialog, Mode, Share, Show},
    modes::tabs,
    widgets::{Button, Cut, Label, Themed, bold, fill_circle, icons},
};

const GAP: f32 = 5.0;

type Item<'a> = (Button<'a>, Action);

/// A button that shows the key of its action.
fn keyed(button: Button, padding: f32, action: impl Into<Action>) -> Item {
    let action = action.into();
    (button.key(key_for(&action)).padded(padding), action)
}

pub(super) fn top_bar(InMut(ui): InMut<Ui>, layout: Res<Layout>, mode: Res<State<Mode>>) {
    let Some(area) = layout.top else {
        return;
    };
    let palette = ui.palette();
    let padding = ((area.width() - 880.0) / 20.0).clamp(11.0, 23.0).floor();
    let open = |dialog| Action::from(Show::Dialog(dialog));

    let mut modes = Vec::new();
    for each in tabs() {
        let tab = Button::new(each.title).selected(*mode == each);
        modes.push(keyed(tab, padding, Choice::Mode(each)));
        if each == Mode::GENERATE {
            let name = "Toggle generate and solve";
            let toggle = Button::of_icon(name, &icons::swap).tip(name);
            modes.push(keyed(toggle, 14.0, Choice::Toggle));
        }
    }
    let star = |ui: &Ui, centre: Pos2, usual| {
        let gold = palette.waiting;
        let colour = if mode.is_level { usual } else { gold };
        icons::star(ui, centre - vec2(2.0, 0.0), 7.0, colour);
    };
    let levels = Button::new("Levels").icon(&star).selected(mode.is_level);
    modes.push(keyed(levels, padding - 2.0, open(Dialog::Levels)));

    let mut share = Button::new("Share").tip("Copy a link to exactly this view");
    // A narrow bar has room only for its icon.
    if area.width() < 1100.0 {
        share = share.nameless().icon(&icons::share);
    }
    let red_dot = |ui: &Ui, centre: Pos2, _| {
        fill_circle(ui, centre - vec2(2.0, 0.0), 4.5, palette.danger);
    };
    let record = Button::new("Record").icon(&red_dot);
    let preferences = Button::of_icon("Preferences", &icons::theme)
        .tip("Theme, scale, motion and keys (the comma key)");
    let help = Button::new("?").tip("List the keys");
    let mut tools = vec![
        keyed(Button::new("Open"), padding, open(Dialog::Open)),
        keyed(Button::new("Save"), padding, open(Dialog::SaveFormat)),
        keyed(share, padding, Share),
        keyed(record, padding - 2.0, Capture::ToggleRecording),
        (preferences.padded(14.0), open(Dialog::Preferences)),
        (help.padded(22.0), open(Dialog::Keys)),
    ];

    let width = |items: &[Item]| items.iter().map(|it| it.0.width(ui) + GAP).sum::<f32>();
    let mut rest = area.shrink2(vec2(14.0, 10.0));
    // More modes than fit take the room of the keys' labels.
    if width(&modes) + width(&tools) - 2.0 * GAP > rest.width() {
        for (button, _) in modes.iter_mut().chain(&mut tools) {
            *button = button.key("");
        }
    }
    let right = rest.cut_right(width(&tools) - GAP);
    let spare = rest.width() - width(&modes) - 10.0;
    if spare >= 112.0 {
        let place = rest.cut_left(spare.min(LEFT_WIDTH - 4.0));
        let place = place.translate(vec2(2.0, 0.0));
        Label::new("Mazescope", bold(18.0), palette.text).show_left(ui, place);
    }
    for (area, items) in [(rest, modes), (right, tools)] {
        let from_left = egui::Layout::left_to_right(Align::Center);
        let mut bar = ui.new_child(UiBuilder::new().max_rect(area).layout(from_left));
        bar.spacing_mut().item_spacing.x = GAP;
        for (button, action) in items {
            let button = button.height(area.height());
            button.emit_keyless(&mut bar, action);
        }
    }
}
