//! Play's controls and counters.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::Ui;

use crate::{
    game::{
        model::{Actions, Choice, Footprints, Mode, Scene},
        modes::play::{Attempt, Fog, Par, Walk},
        ui::{
            areas::columns,
            widgets::{Button, counter, row, section},
        },
    },
    words::{grouped, minutes},
};

const COUNTER_HEIGHT: f32 = 46.0;

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    attempt: Option<Res<Attempt>>,
    footprints: Option<Res<Footprints>>,
    fog: Res<Fog>,
    scene: Res<Scene>,
    mut actions: ResMut<Actions>,
) {
    let actions = &mut *actions;
    let attempt = attempt.as_deref();
    section(ui, "Your walk");
    let [left, right] = columns(row(ui, COUNTER_HEIGHT));
    counter(
        ui,
        left,
        &grouped(attempt.map_or(0, |attempt| attempt.moves as u64)),
        "moves",
    );
    counter(
        ui,
        right,
        &minutes(attempt.map(Attempt::time).unwrap_or_default()),
        "time",
    );
    ui.columns_const(|[left, right]| {
        let is_walking = attempt.is_some_and(|attempt| !attempt.has_arrived);
        Button::new("Hint")
            .enabled(is_walking)
            .emit(left, actions, Walk::Hint);
        Button::new("Fog")
            .selected(fog.is_on)
            .emit(right, actions, Walk::ToggleFog);
    });
    Button::new("Start again").emit(ui, actions, Choice::Mode(Mode::Play));

    if attempt.is_some_and(|attempt| attempt.has_arrived)
        && let (Some(footprints), Some(par)) = (footprints, scene.findings::<Par>())
    {
        section(ui, "Cells explored");
        let [you, stack, queue] = columns(row(ui, COUNTER_HEIGHT));
        counter(ui, you, &grouped(footprints.count), "you");
        counter(ui, stack, &grouped(par.stack_visited), "stack");
        counter(ui, queue, &grouped(par.queue_visited), "queue");
    }
}
