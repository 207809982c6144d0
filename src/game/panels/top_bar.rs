//! The modes, and the buttons for files, recording and help.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    Hud, icons,
    style::{bold, ink, plain},
    widgets::{State, text, width_of},
};
use crate::game::{
    action::Action,
    interface::{Dialog, Show},
    keys::key_for,
    layout::{Cut, LEFT_WIDTH},
    record::Capture,
    setup::{Choice, Mode},
};

const GAP: f32 = 5.0;

impl Hud<'_, '_> {
    pub(super) fn top_bar(&mut self, ui: &Ui, area: Rect) {
        let mut rest = area.shrink2(vec2(14.0, 10.0));
        let padding = if area.width() < 1200.0 { 20.0 } else { 30.0 };
        let width = |label: &str, action: &Action| {
            width_of(ui, label, bold(13.5)) + width_of(ui, key_for(action), plain(11.5)) + padding
        };
        let modes =
            Mode::ALL.map(|mode| (mode, format!("{mode:?}"), Action::from(Choice::Mode(mode))));
        let tools: [(&str, Action); 3] = [
            ("Open", Show::Dialog(Dialog::Open).into()),
            ("Save", Show::Dialog(Dialog::SaveFormat).into()),
            ("Record", Capture::ToggleRecording.into()),
        ];
        let modes_width: f32 = modes
            .iter()
            .map(|(_, label, action)| width(label, action) + GAP)
            .sum::<f32>()
            + 44.0;
        let tools_width: f32 = tools
            .iter()
            .map(|(label, action)| width(label, action) + GAP)
            .sum::<f32>()
            + 14.0
            + 2.0 * (30.0 + GAP);
        let mut right = rest.cut_right(tools_width);

        let spare = rest.width() - modes_width - 10.0;
        if spare >= 112.0 {
            text(
                ui,
                rest.cut_left(spare.min(LEFT_WIDTH - 4.0))
                    .translate(vec2(2.0, 0.0)),
                Align2::LEFT_CENTER,
                "Mazescope",
                bold(18.0),
                self.palette.text,
            );
        }
        let next = |rest: &mut Rect, width: f32| rest.cut_left(width + GAP).cut_left(width);
        for (mode, label, action) in modes {
            self.button(
                ui,
                next(&mut rest, width(&label, &action)),
                &label,
                action,
                State::selected_if(self.game.setup.mode == mode),
            );
            if mode == Mode::Generate {
                let area = next(&mut rest, 40.0);
                let (response, colour) =
                    self.face(ui, area, "Toggle generate and solve", State::Normal);
                icons::swap(ui.painter(), area.center() - vec2(6.0, 0.0), colour);
                ui.painter().text(
                    area.center() + vec2(9.0, 0.5),
                    Align2::CENTER_CENTER,
                    key_for(&Choice::Toggle.into()),
                    plain(11.5),
                    ink(self.palette.muted),
                );
                self.actions.extend(
                    response
                        .on_hover_text("Toggle generate and solve")
                        .clicked()
                        .then_some(Choice::Toggle.into()),
                );
            }
        }

        for (label, action) in tools {
            if action == Capture::ToggleRecording.into() {
                let area = next(&mut right, width(label, &action) + 14.0);
                let clicked = self
                    .labelled(
                        ui,
                        area,
                        &format!("    {label}"),
                        key_for(&action),
                        State::Normal,
                    )
                    .clicked();
                ui.painter().circle_filled(
                    area.left_center() + vec2(padding / 2.0 + 2.0, 0.0),
                    4.5,
                    ink(self.palette.danger),
                );
                self.actions.extend(clicked.then_some(action));
            } else {
                self.button(
                    ui,
                    next(&mut right, width(label, &action)),
                    label,
                    action,
                    State::Normal,
                );
            }
        }
        let area = next(&mut right, 30.0);
        let (response, colour) = self.face(ui, area, "Theme and scale", State::Normal);
        icons::theme(ui.painter(), area.center(), colour);
        self.actions.extend(
            response
                .on_hover_text("Theme and scale (the comma key)")
                .clicked()
                .then_some(Show::Dialog(Dialog::Preferences).into()),
        );
        let help = self
            .labelled(ui, next(&mut right, 30.0), "?", "", State::Normal)
            .on_hover_text("List the keys");
        self.actions
            .extend(help.clicked().then_some(Show::Dialog(Dialog::Keys).into()));
    }
}
