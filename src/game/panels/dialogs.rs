//! The dialogs: keys, preferences, open, save and unsaved edits.

use std::path::Path;

use bevy_egui::egui::{self, Align2, Context, Frame, Id, Modal, Ui, vec2};
use egui_file_dialog::{DialogState, FileDialog};

use super::{
    Hud,
    style::{bold, ink, plain},
    widgets::{ROW, State, columns, row, text, width_of},
};
use crate::{
    Format,
    game::{
        interface::{Dialog, Show},
        keys,
        layout::Cut,
        opening::FileAction,
        preferences::SCALES,
        setup::{Choice, Mode},
    },
    render::{Export, Theme},
};

/// The file dialog, which is made on first use because it looks at the disks.
#[derive(Default)]
pub(super) struct FilePicker {
    dialog: Option<FileDialog>,
    open_for: Option<Dialog>,
    /// The save was asked for on the way out.
    quits_after: bool,
}

fn describe(export: Export) -> [&'static str; 3] {
    match export {
        Export::Text(Format::Mazescope) => [
            "Mazescope",
            "maze",
            "Keeps everything: both kinds of wall, mud, start and goals",
        ],
        Export::Text(Format::Stars) => ["Stars", "txt", "A grid of characters, with * for walls"],
        Export::Text(Format::Digits) => ["Digits", "txt", "A grid of 0 for open and 1 for walls"],
        Export::Text(Format::Walls) => [
            "Wall list",
            "txt",
            "The size, then the row and column of each wall",
        ],
        Export::Text(Format::Lines) => ["Line art", "txt", "Thin walls drawn with +--+ and |"],
        Export::Text(Format::MovingAi) => [
            "Moving AI",
            "map",
            "The map format of the pathfinding benchmarks",
        ],
        Export::Png => [
            "PNG picture",
            "png",
            "A worksheet to print, which also opens as a maze",
        ],
        Export::Svg => ["SVG picture", "svg", "A worksheet to print at any size"],
    }
}

impl Hud<'_, '_> {
    pub(super) fn dialogs(&mut self, context: &Context, picker: &mut FilePicker) {
        let dialog = self.game.interface.dialog;
        picker.open_for = picker.open_for.filter(|&open| Some(open) == dialog);
        picker.quits_after = match dialog {
            Some(Dialog::SaveFormat | Dialog::SaveAs(_)) => picker.quits_after,
            other => other == Some(Dialog::Unsaved),
        };
        match dialog {
            None => {}
            Some(Dialog::Keys) => self.modal(context, "Keys", 860.0, Self::keys),
            Some(Dialog::Preferences) => {
                self.modal(context, "Theme and scale", 400.0, Self::preferences)
            }
            Some(Dialog::SaveFormat) => self.modal(context, "Save as", 440.0, Self::formats),
            Some(Dialog::Unsaved) => self.modal(context, "Save your edits?", 440.0, Self::unsaved),
            Some(dialog @ (Dialog::Open | Dialog::SaveAs(_))) => {
                self.pick_file(context, picker, dialog)
            }
        }
    }

    fn modal(
        &mut self,
        context: &Context,
        title: &str,
        width: f32,
        contents: fn(&mut Self, &mut Ui),
    ) {
        let frame = Frame::window(&context.global_style()).inner_margin(20.0);
        let response = Modal::new(Id::new(title)).frame(frame).show(context, |ui| {
            ui.set_width(width.min(self.game.layout.screen.width() - 60.0).max(100.0));
            let mut area = row(ui, 32.0).cut_top(ROW);
            text(
                ui,
                area,
                Align2::LEFT_CENTER,
                title,
                bold(18.0),
                self.palette.text,
            );
            contents(self, ui);
            self.labelled(ui, area.cut_right(84.0), "Close", "Esc", State::Normal)
                .clicked()
        });
        if response.inner || response.backdrop_response.clicked() {
            self.emit(Show::CloseDialog);
        }
    }

    fn keys(&mut self, ui: &mut Ui) {
        const PITCH: f32 = 22.0;
        let [modes, time, view, files] = keys::groups();
        let [first, second, third] = columns(row(ui, 17.0 * PITCH + 6.0));
        for (mut area, groups) in [
            (first, vec![modes]),
            (second, vec![time, view]),
            (third, vec![files]),
        ] {
            for group in groups {
                self.heading(ui, area.cut_top(PITCH), group.title);
                for binding in group.bindings {
                    let mut line = area.cut_top(PITCH);
                    let cap = line
                        .cut_left(62.0)
                        .cut_left(width_of(ui, binding.keys[0], bold(11.5)).max(10.0) + 12.0)
                        .shrink2(vec2(0.0, 2.0));
                    ui.painter()
                        .rect_filled(cap, 4.0, ink(self.palette.control));
                    text(
                        ui,
                        cap,
                        Align2::CENTER_CENTER,
                        binding.keys[0],
                        bold(11.5),
                        self.palette.text,
                    );
                    text(
                        ui,
                        line,
                        Align2::LEFT_CENTER,
                        binding.meaning,
                        plain(13.0),
                        self.palette.text,
                    );
                }
                area.cut_top(6.0);
            }
        }
        let more = "A drag, or Ctrl with an arrow, pans. Tab moves between controls, and Enter presses one. Drop a file on the window to open it.";
        self.paragraph(ui, more, self.palette.muted);
    }

    fn preferences(&mut self, ui: &mut Ui) {
        let preferences = *self.game.board.preferences;
        self.section(ui, "Theme");
        for (area, theme) in columns::<3>(row(ui, 30.0)).into_iter().zip(Theme::ALL) {
            self.button(
                ui,
                area,
                theme.title(),
                Show::Theme(theme),
                State::selected_if(theme == preferences.theme),
            );
        }
        self.section(ui, "Interface scale");
        for (area, scale) in columns::<5>(row(ui, 30.0)).into_iter().zip(SCALES) {
            self.button(
                ui,
                area,
                &format!("{scale} %"),
                Show::Scale(scale),
                State::selected_if(scale == preferences.scale),
            );
        }
        ui.add_space(4.0);
        self.paragraph(
            ui,
            "The panels grow only as far as the window has room.",
            self.palette.muted,
        );
    }

    fn formats(&mut self, ui: &mut Ui) {
        let own = Export::Text(Format::Mazescope);
        for export in [own]
            .into_iter()
            .chain(Export::all().filter(|&export| export != own))
        {
            let [title, extension, detail] = describe(export);
            self.entry(
                ui,
                title,
                &format!(".{extension}"),
                detail,
                false,
                Show::Dialog(Dialog::SaveAs(export)),
            );
        }
    }

    fn unsaved(&mut self, ui: &mut Ui) {
        let shelf = &self.game.shelf;
        let names: Vec<&str> = shelf
            .unsaved()
            .map(|document| document.name.as_str())
            .collect();
        self.paragraph(
            ui,
            &format!("Not saved yet: {}.", names.join("; ")),
            self.palette.text,
        );
        ui.add_space(10.0);
        let [save, quit] = columns(row(ui, 30.0));
        if let Some(document) = shelf.unsaved().next()
            && self
                .labelled(ui, save, "Save", "", State::Selected)
                .clicked()
        {
            self.actions.extend([
                Choice::Mode(Mode::Edit).into(),
                Choice::Document(document.clone()).into(),
                Show::Dialog(Dialog::SaveFormat).into(),
            ]);
        }
        self.button(ui, quit, "Quit without saving", Show::Quit, State::Normal);
    }

    fn pick_file(&mut self, context: &Context, picker: &mut FilePicker, purpose: Dialog) {
        let dialog = picker.dialog.get_or_insert_with(|| {
            FileDialog::new()
                .as_modal(true)
                // Its search box is black in every theme.
                .show_search(false)
                .anchor(Align2::CENTER_CENTER, egui::Vec2::ZERO)
                .default_size([760.0, 420.0])
                .resizable(false)
        });
        if picker.open_for.replace(purpose).is_none() {
            if let Dialog::SaveAs(export) = purpose {
                let [title, extension, _] = describe(export);
                let name = self
                    .game
                    .setup
                    .document
                    .as_ref()
                    .and_then(|document| Path::new(&document.name).file_stem());
                let stem = name.map_or("maze".into(), |stem| stem.to_string_lossy());
                dialog.config_mut().default_file_name = format!("{stem}.{extension}");
                dialog.config_mut().title = Some(format!("Save as {title}"));
                dialog.save_file();
            } else {
                dialog.config_mut().title = Some(
                    if self.game.setup.mode == Mode::Check {
                        "Open an answer"
                    } else {
                        "Open a maze"
                    }
                    .to_owned(),
                );
                dialog.pick_file();
            }
        }
        dialog.update(context);
        if !matches!(dialog.state(), DialogState::Open) {
            self.emit(Show::CloseDialog);
        }
        match (dialog.take_picked(), purpose) {
            (Some(path), Dialog::SaveAs(export)) => {
                self.emit(FileAction::Save(path, export));
                self.actions
                    .extend(picker.quits_after.then_some(Show::AskToQuit.into()));
            }
            (Some(path), _) => self.emit(FileAction::Open(path)),
            (None, _) => {}
        }
    }
}
