//! The dialogs: keys, preferences, the format to save in, and unsaved edits.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{Frame, Id, Modal, Ui, Vec2, vec2};

use super::key_list::key_list;
use crate::{
    Format, Grid,
    format::Export,
    game::{
        model::{
            Actions, Choice, Dialog, DiscardUnsaved, Input, Interface, Mode, OpenDocuments,
            Preferences, Quit, Scene, Show, WalkingKeys,
        },
        widgets::{
            Button, Cut, Device, Label, MenuEntry, ROW, Themed, bold, paragraph, row, scrolling,
            section,
        },
    },
    picture::Theme,
    timeline::Motion,
};

pub(super) fn dialogs(
    InMut(ui): InMut<Ui>,
    interface: Res<Interface>,
    preferences: Res<Preferences>,
    open_documents: Res<OpenDocuments>,
    scene: Res<Scene>,
    mut actions: ResMut<Actions>,
) {
    let actions = &mut *actions;
    let is_closed = match interface.dialog {
        Some(Dialog::Keys) => modal(ui, "Keys", 860.0, key_list),
        Some(Dialog::Preferences) => modal(ui, "Preferences", 400.0, |ui| {
            choose_preferences(ui, actions, *preferences, interface.input)
        }),
        Some(Dialog::SaveFormat) => modal(ui, "Save as", 440.0, |ui| {
            formats(ui, actions, scene.grid())
        }),
        Some(Dialog::Unsaved) => modal(ui, "Save your edits?", 440.0, |ui| {
            unsaved(ui, actions, &open_documents)
        }),
        Some(Dialog::Recovered) => modal(ui, "Your unsaved edits are back", 440.0, |ui| {
            recovered(ui, actions, &open_documents)
        }),
        // The other dialogs have files of their own.
        _ => false,
    };
    if is_closed {
        actions.push(Show::CloseDialog);
    }
}

/// Shows a dialog, and tells whether the user has closed it. What does not fit scrolls.
pub(super) fn modal(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let height = room_in_modal(ui).y;
    bare_modal(ui, title, width, |ui| {
        scrolling(height).show(ui, contents);
    })
}

pub(super) fn dialog_button(name: &str) -> Button<'_> {
    Button::new(name).height(30.0)
}

fn margin(ui: &Ui) -> f32 {
    if Device::of(ui).is_small { 12.0 } else { 20.0 }
}

/// The most room that a dialog has under its title.
pub(super) fn room_in_modal(ui: &Ui) -> Vec2 {
    ui.max_rect().size() - Vec2::splat(3.0 * margin(ui)) - vec2(0.0, 38.0)
}

/// As `modal`, for contents that limit their own height.
pub(super) fn bare_modal(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let width = width.min(room_in_modal(ui).x).max(100.0);
    let frame = Frame::window(ui.style()).inner_margin(margin(ui));
    let modal = Modal::new(Id::new(title)).frame(frame);
    let response = modal.show(ui.ctx(), |ui| {
        ui.set_width(width);
        let mut top = row(ui, 32.0).cut_top(ROW);
        let title_area = top.with_max_x(top.right() - 90.0);
        Label::new(title, bold(18.0), ui.palette().text).show_left(ui, title_area);
        contents(ui);
        let close = Button::new("Close").key("Esc").at(top.cut_right(84.0));
        ui.add(close).clicked()
    });
    response.inner || response.backdrop_response.clicked()
}

fn choose_preferences(ui: &mut Ui, actions: &mut Actions, now: Preferences, input: Input) {
    section(ui, "Theme");
    let themes = Theme::ALL.map(|theme| (theme.title(), theme));
    choice_row(ui, actions, &themes, now.theme(), Show::Theme);

    section(ui, "Interface scale");
    let scales = Preferences::SCALES.map(|scale| (format!("{scale} %"), scale));
    choice_row(ui, actions, &scales, now.scale, Show::Scale);
    note(ui, "The panels grow only as far as the window has room.");

    section(ui, "Motion");
    let motions = [("Full", Motion::Full), ("Reduced", Motion::Reduced)];
    choice_row(ui, actions, &motions, now.motion, Show::Motion);
    let words = "Reduced shows whole steps only: nothing flies, slides or glows.";
    note(ui, words);

    if input == Input::Keys {
        section(ui, "Keys for playing");
        let keys = [
            ("Arrows only", WalkingKeys::Arrows),
            ("Arrows and WASD", WalkingKeys::Wasd),
        ];
        choice_row(ui, actions, &keys, now.walking, Show::Walking);
        let words = "With WASD, those keys only move while you play. I gives a hint.";
        note(ui, words);
    }
}

/// A row of named buttons, of which one is chosen.
fn choice_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    actions: &mut Actions,
    choices: &[(impl AsRef<str>, T)],
    chosen: T,
    choose: fn(T) -> Show,
) {
    ui.columns(choices.len(), |columns| {
        for (ui, (name, choice)) in columns.iter_mut().zip(choices) {
            let button = dialog_button(name.as_ref()).selected(*choice == chosen);
            button.emit(ui, actions, choose(*choice));
        }
    });
}

fn note(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    paragraph(ui, words, ui.palette().muted);
}

fn formats(ui: &mut Ui, actions: &mut Actions, grid: Grid) {
    let own = Export::Text(Format::Mazescope);
    let others = Export::all().filter(|&export| export != own && export.holds(grid));
    for export in std::iter::once(own).chain(others) {
        let description = export.description();
        let entry = MenuEntry {
            title: description.title,
            aside: &format!(".{}", description.extension),
            detail: description.detail,
            is_chosen: false,
        };
        entry.emit(ui, actions, Show::Dialog(Dialog::SaveAs(export)));
    }
}

fn unsaved(ui: &mut Ui, actions: &mut Actions, open_documents: &OpenDocuments) {
    list_unsaved(ui, "Not saved yet", open_documents);
    ui.add_space(10.0);
    ui.columns_const(|[left, right]| {
        if left.add(dialog_button("Save").selected(true)).clicked() {
            edit_unsaved(actions, open_documents);
            actions.push(Show::Dialog(Dialog::SaveFormat));
        }
        dialog_button("Quit without saving").emit(right, actions, Quit::WithoutSaving);
    });
}

fn recovered(ui: &mut Ui, actions: &mut Actions, open_documents: &OpenDocuments) {
    list_unsaved(ui, "Edits are kept from last time", open_documents);
    let words = "If you close this, they stay in the maze list.";
    paragraph(ui, words, ui.palette().muted);
    ui.add_space(10.0);
    ui.columns_const(|[left, right]| {
        let go_on = dialog_button("Go on editing").selected(true);
        if left.add(go_on).clicked() {
            edit_unsaved(actions, open_documents);
            actions.push(Show::CloseDialog);
        }
        if right.add(dialog_button("Discard them")).clicked() {
            actions.push(DiscardUnsaved);
            actions.push(Show::CloseDialog);
        }
    });
}

fn edit_unsaved(actions: &mut Actions, open_documents: &OpenDocuments) {
    if let Some(document) = open_documents.unsaved().next() {
        actions.push(Choice::Mode(Mode::EDIT));
        actions.push(Choice::Document(document.clone()));
    }
}

fn list_unsaved(ui: &mut Ui, lead: &str, open_documents: &OpenDocuments) {
    let unsaved = open_documents.unsaved();
    let names: Vec<&str> = unsaved.map(|document| document.name.as_str()).collect();
    let words = format!("{lead}: {}.", names.join("; "));
    paragraph(ui, &words, ui.palette().text);
}
