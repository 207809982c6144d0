//! Play's controls and counters.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::Ui;

use super::{Attempt, Fog, PlayTargets};
use crate::{
    game::{
        model::{Actions, Choice, Mode, Preferences},
        modes::{
            staging::Outcome,
            walk::{Walk, hint_key},
        },
        widgets::{Button, counter_row, section},
    },
    support::words::{grouped, minutes},
};

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    attempt: Option<Res<Attempt>>,
    fog: Res<Fog>,
    par: Res<Outcome<PlayTargets>>,
    preferences: Res<Preferences>,
    mut actions: ResMut<Actions>,
) {
    let actions = &mut *actions;
    let time = attempt.as_deref().map(Attempt::time).unwrap_or_default();
    let walker = attempt.as_deref().map(|attempt| &attempt.walker);
    section(ui, "Your walk");
    let moves = grouped(walker.map_or(0, |walker| walker.moves as u64));
    let in_mud = walker.filter(|walker| walker.maze.has_costs());
    let cost = in_mud.map(|walker| (grouped(walker.cost.into()), "cost"));
    let counters = [Some((moves, "moves")), cost, Some((minutes(time), "time"))];
    counter_row(ui, &Vec::from_iter(counters.into_iter().flatten()));
    ui.columns_const(|[left, right]| {
        Button::new("Hint")
            .key(hint_key(left, preferences.walking))
            .enabled(walker.is_some_and(|walker| !walker.has_arrived()))
            .emit_keyless(left, actions, Walk::Hint);
        Button::new("Fog")
            .selected(fog.is_on)
            .emit(right, actions, Walk::ToggleFog);
    });
    Button::new("Start again").emit(ui, actions, Choice::Mode(Mode::PLAY));

    let arrived = walker.filter(|walker| walker.has_arrived());
    if let (Some(walker), Some(par)) = (arrived, &par.0) {
        section(ui, "Cells explored");
        let explored = [
            (walker.footprints.count, "you"),
            (par.stack_visited, "stack"),
            (par.queue_visited, "queue"),
        ];
        counter_row(ui, &explored.map(|(cells, who)| (grouped(cells), who)));
    }
}
