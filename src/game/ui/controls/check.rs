//! Check's controls, and its verdict in words.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::Ui;

use crate::{
    check::Question,
    game::{
        model::{Actions, Dialog, Paste, Scene, Show, Transport},
        modes::check::{Illegible, Judgement, Submission, Submitted},
        ui::{
            style::Themed,
            widgets::{Button, paragraph, section},
        },
    },
    words::capitalised,
};

const INVITATION: &str = "Open, drop or paste what a program printed for this maze: a path, or the \
                          cells that it visited, in order.";

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    submitted: Res<Submitted>,
    scene: Res<Scene>,
    mut actions: ResMut<Actions>,
) {
    let actions = &mut *actions;
    let palette = ui.palette();
    section(ui, "Answer");
    ui.columns_const(|[left, right]| {
        Button::new("Open").emit(left, actions, Show::Dialog(Dialog::Open));
        Button::new("Paste").emit(right, actions, Paste);
    });
    let Some(submission) = &submitted.0 else {
        return paragraph(ui, INVITATION, palette.muted);
    };
    let judgement = scene.findings::<Judgement>();
    ui.columns_const(|[left, right]| {
        let mut ask = |ui, name, question| {
            let is_asked = judgement
                .map(|judgement| judgement.question)
                .or(submission.question)
                == Some(question);
            let action = Submission {
                question: Some(question),
                ..submission.clone()
            };
            Button::new(name)
                .selected(is_asked)
                .emit(ui, actions, action);
        };
        ask(left, "A path", Question::Path);
        ask(right, "Visits", Question::Visits);
    });
    if let Some(step) = judgement.and_then(|judgement| judgement.first_difference) {
        Button::new("Go to the first difference")
            .selected(true)
            .emit(ui, actions, Transport::Seek(step));
    }
    section(ui, &submission.name);
    if let Some(Illegible(why)) = scene.findings() {
        paragraph(ui, why, palette.danger);
    }
    if let Some(Judgement { verdict, .. }) = judgement {
        paragraph(
            ui,
            &format!("{}.", capitalised(&verdict.summary())),
            palette.text,
        );
        for note in verdict.container_then().iter().chain(&verdict.notes) {
            paragraph(ui, &format!("{}.", capitalised(note)), palette.muted);
        }
    }
}
