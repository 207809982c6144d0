//! The dialogs: keys, preferences, the format to save in, and unsaved edits.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{Align2, Frame, Id, Modal, ScrollArea, Ui, Vec2, vec2};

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
            Button, Label, MenuEntry, ROW,
            areas::Cut,
            paragraph, row, section,
            style::{Device, Themed, bold},
        },
    },
    picture::Theme,
    timeline::Motion,
};

pub(super) const TALL_ROW: f32 = 30.0;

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
            theme_and_scale(ui, actions, *preferences);
            motion(ui, actions, preferences.motion);
            if interface.input == Input::Keys {
                walking(ui, actions, preferences.walking);
            }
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
        Some(
            Dialog::Open
            | Dialog::OpenMask
            | Dialog::SaveAs(_)
            | Dialog::Review
            | Dialog::Levels
            | Dialog::Share,
        )
        | None => false,
    };
    if is_closed {
        actions.push(Show::CloseDialog);
    }
}

/// Tells whether the user has closed it. What does not fit scrolls.
pub(super) fn modal(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let height = room_in_modal(ui).y;
    bare_modal(ui, title, width, |ui| {
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, contents);
    })
}

fn margin(ui: &Ui) -> f32 {
    if Device::of(ui).is_small { 12.0 } else { 20.0 }
}

/// The most that a dialog has under its title.
pub(super) fn room_in_modal(ui: &Ui) -> Vec2 {
    ui.max_rect().size() - Vec2::splat(3.0 * margin(ui)) - vec2(0.0, 38.0)
}

/// For contents that see to their own height.
pub(super) fn bare_modal(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let width = width.min(room_in_modal(ui).x).max(100.0);
    let frame = Frame::window(ui.style()).inner_margin(margin(ui));
    let response = Modal::new(Id::new(title))
        .frame(frame)
        .show(ui.ctx(), |ui| {
            ui.set_width(width);
            let mut area = row(ui, 32.0).cut_top(ROW);
            Label::new(title, bold(18.0), ui.palette().text).show(
                ui,
                area.with_max_x(area.right() - 90.0),
                Align2::LEFT_CENTER,
            );
            contents(ui);
            ui.add(Button::new("Close").key("Esc").at(area.cut_right(84.0)))
                .clicked()
        });
    response.inner || response.backdrop_response.clicked()
}

fn theme_and_scale(ui: &mut Ui, actions: &mut Actions, preferences: Preferences) {
    section(ui, "Theme");
    ui.columns(Theme::ALL.len(), |columns| {
        for (ui, theme) in columns.iter_mut().zip(Theme::ALL) {
            Button::new(theme.title())
                .height(TALL_ROW)
                .selected(theme == preferences.theme())
                .emit(ui, actions, Show::Theme(theme));
        }
    });
    section(ui, "Interface scale");
    ui.columns(Preferences::SCALES.len(), |columns| {
        for (ui, scale) in columns.iter_mut().zip(Preferences::SCALES) {
            Button::new(&format!("{scale} %"))
                .height(TALL_ROW)
                .selected(scale == preferences.scale)
                .emit(ui, actions, Show::Scale(scale));
        }
    });
    ui.add_space(4.0);
    paragraph(
        ui,
        "The panels grow only as far as the window has room.",
        ui.palette().muted,
    );
}

fn motion(ui: &mut Ui, actions: &mut Actions, chosen: Motion) {
    section(ui, "Motion");
    let choices = [("Full", Motion::Full), ("Reduced", Motion::Reduced)];
    either(ui, actions, choices, chosen, Show::Motion);
    let words = "Reduced shows whole steps only: nothing flies, slides or glows.";
    paragraph(ui, words, ui.palette().muted);
}

fn walking(ui: &mut Ui, actions: &mut Actions, chosen: WalkingKeys) {
    section(ui, "Keys for playing");
    let choices = [
        ("Arrows only", WalkingKeys::Arrows),
        ("Arrows and WASD", WalkingKeys::Wasd),
    ];
    either(ui, actions, choices, chosen, Show::Walking);
    let words = "With WASD, those keys only move while you play. I gives a hint.";
    paragraph(ui, words, ui.palette().muted);
}

fn either<T: Copy + PartialEq>(
    ui: &mut Ui,
    actions: &mut Actions,
    choices: [(&str, T); 2],
    chosen: T,
    choose: fn(T) -> Show,
) {
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, (name, choice)) in columns.iter_mut().zip(choices) {
            Button::new(name)
                .height(TALL_ROW)
                .selected(choice == chosen)
                .emit(ui, actions, choose(choice));
        }
    });
    ui.add_space(4.0);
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
    paragraph(
        ui,
        &format!("Not saved yet: {}.", unsaved_names(open_documents)),
        ui.palette().text,
    );
    ui.add_space(10.0);
    ui.columns_const(|[left, right]| {
        if left
            .add(Button::new("Save").height(TALL_ROW).selected(true))
            .clicked()
        {
            edit_unsaved(actions, open_documents);
            actions.push(Show::Dialog(Dialog::SaveFormat));
        }
        Button::new("Quit without saving").height(TALL_ROW).emit(
            right,
            actions,
            Quit::WithoutSaving,
        );
    });
}

fn recovered(ui: &mut Ui, actions: &mut Actions, open_documents: &OpenDocuments) {
    paragraph(
        ui,
        &format!(
            "Edits are kept from last time: {}.",
            unsaved_names(open_documents)
        ),
        ui.palette().text,
    );
    paragraph(
        ui,
        "If you close this, they stay in the maze list.",
        ui.palette().muted,
    );
    ui.add_space(10.0);
    ui.columns_const(|[left, right]| {
        if left
            .add(Button::new("Go on editing").height(TALL_ROW).selected(true))
            .clicked()
        {
            edit_unsaved(actions, open_documents);
            actions.push(Show::CloseDialog);
        }
        if right
            .add(Button::new("Discard them").height(TALL_ROW))
            .clicked()
        {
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

fn unsaved_names(open_documents: &OpenDocuments) -> String {
    let names: Vec<&str> = open_documents
        .unsaved()
        .map(|document| document.name.as_str())
        .collect();
    names.join("; ")
}
