//! The dialogs: keys, preferences, the format to save in, and unsaved edits.

use bevy::prelude::{InMut, Res, State};
use bevy_egui::egui::{Frame, Id, Modal, Ui, Vec2, vec2};

use super::key_list::key_list;
use crate::{
    Format,
    format::{Export, MazeShape},
    game::{
        model::{
            Choice, Dialog, DiscardUnsaved, Input, Interface, Mode, OpenDocuments, Preferences,
            Quit, Scene, Show, WalkingKeys, Watching,
        },
        widgets::{
            Button, Cut, Device, Label, MenuEntry, ROW, Themed, bold, emit, paragraph, row,
            scrolling, section, side_by_side,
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
    watching: Res<Watching>,
    mode: Res<State<Mode>>,
) {
    match interface.dialog {
        Some(Dialog::Keys) => modal(ui, "Keys", 860.0, key_list),
        Some(Dialog::Preferences) => modal(ui, "Preferences", 400.0, |ui| {
            choose_preferences(ui, *preferences, interface.input)
        }),
        Some(Dialog::SaveFormat) => modal(ui, "Save as", 440.0, |ui| {
            if mode.shows_program && watching.run().is_some() {
                trace_format(ui);
            }
            formats(
                ui,
                scene
                    .maze()
                    .map(|maze| MazeShape::from(&**maze))
                    .unwrap_or_default(),
            );
        }),
        Some(Dialog::Unsaved) => modal(ui, "Save your edits?", 440.0, |ui| {
            unsaved(ui, &open_documents)
        }),
        Some(Dialog::Recovered) => modal(ui, "Your unsaved edits are back", 440.0, |ui| {
            recovered(ui, &open_documents)
        }),
        // The other dialogs have files of their own.
        _ => {}
    }
}

/// Shows a dialog that the user can close. What does not fit scrolls.
pub(super) fn modal(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let height = room_in_modal(ui).y;
    bare_modal(ui, title, width, |ui| {
        scrolling(height).show(ui, contents);
    });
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
pub(super) fn bare_modal(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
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
    if response.inner || response.backdrop_response.clicked() {
        emit(ui, Show::CloseDialog);
    }
}

fn choose_preferences(ui: &mut Ui, now: Preferences, input: Input) {
    section(ui, "Theme");
    let themes = Theme::ALL.map(|theme| (theme.title(), theme));
    choice_row(ui, &themes, now.theme(), Show::Theme);

    section(ui, "Interface scale");
    let scales = Preferences::SCALES.map(|scale| (format!("{scale} %"), scale));
    choice_row(ui, &scales, now.scale, Show::Scale);
    note(ui, "The panels grow only as far as the window has room.");

    section(ui, "Motion");
    let motions = [("Full", Motion::Full), ("Reduced", Motion::Reduced)];
    choice_row(ui, &motions, now.motion, Show::Motion);
    let words = "Reduced shows whole steps only: nothing flies, slides or glows.";
    note(ui, words);

    if input == Input::Keys {
        section(ui, "Keys for playing");
        let keys = [
            ("Arrows only", WalkingKeys::Arrows),
            ("Arrows and WASD", WalkingKeys::Wasd),
        ];
        choice_row(ui, &keys, now.walking, Show::Walking);
        let words = "With WASD, those keys only move while you play. I gives a hint.";
        note(ui, words);
    }
}

/// A row of named buttons, of which one is chosen.
fn choice_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    choices: &[(impl AsRef<str>, T)],
    chosen: T,
    choose: fn(T) -> Show,
) {
    side_by_side(ui, choices, |ui, (name, choice)| {
        let button = dialog_button(name.as_ref()).selected(*choice == chosen);
        button.emit(ui, choose(*choice));
    });
}

fn note(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    paragraph(ui, words, ui.palette().muted);
}

fn trace_format(ui: &mut Ui) {
    let mut entry = MenuEntry::new("The run", false);
    entry.aside = ".trace";
    entry.detail = "The maze, the source, and every push and pop";
    entry.emit(ui, Show::Dialog(Dialog::SaveTrace));
}

fn formats(ui: &mut Ui, shape: MazeShape) {
    let own = Export::Text(Format::Mazescope);
    let others = Export::all().filter(|&export| export != own && export.holds(shape));
    for export in std::iter::once(own).chain(others) {
        let description = export.description();
        let entry = MenuEntry {
            title: description.title,
            aside: &format!(".{}", description.extension),
            detail: description.detail,
            is_chosen: false,
        };
        entry.emit(ui, Show::Dialog(Dialog::SaveAs(export)));
    }
}

fn unsaved(ui: &mut Ui, open_documents: &OpenDocuments) {
    list_unsaved(ui, "Not saved yet", open_documents);
    ui.add_space(10.0);
    ui.columns_const(|[left, right]| {
        if left.add(dialog_button("Save").primary()).clicked() {
            edit_unsaved(left, open_documents);
            emit(left, Show::Dialog(Dialog::SaveFormat));
        }
        dialog_button("Quit without saving").emit(right, Quit::WithoutSaving);
    });
}

fn recovered(ui: &mut Ui, open_documents: &OpenDocuments) {
    list_unsaved(ui, "Edits are kept from last time", open_documents);
    let words = "If you close this, they stay in the maze list.";
    paragraph(ui, words, ui.palette().muted);
    ui.add_space(10.0);
    ui.columns_const(|[left, right]| {
        let go_on = dialog_button("Go on editing").primary();
        if left.add(go_on).clicked() {
            edit_unsaved(left, open_documents);
            emit(left, Show::CloseDialog);
        }
        if right.add(dialog_button("Discard them")).clicked() {
            emit(right, DiscardUnsaved);
            emit(right, Show::CloseDialog);
        }
    });
}

fn edit_unsaved(ui: &Ui, open_documents: &OpenDocuments) {
    if let Some(document) = open_documents.unsaved().next() {
        emit(ui, Choice::Mode(Mode::EDIT));
        emit(ui, Choice::Document(document.clone()));
    }
}

fn list_unsaved(ui: &mut Ui, lead: &str, open_documents: &OpenDocuments) {
    let unsaved = open_documents.unsaved();
    let names: Vec<&str> = unsaved.map(|document| document.name.as_str()).collect();
    let words = format!("{lead}: {}.", names.join("; "));
    paragraph(ui, &words, ui.palette().text);
}
