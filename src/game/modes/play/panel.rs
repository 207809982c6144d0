//! Play's controls and counters.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;

use super::{Attempt, Fog, PlayTargets};
use crate::{
    game::{
        model::{Choice, Mode, Preferences},
        modes::{
            scene_builder::ModeOutcome,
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
    targets: Res<ModeOutcome<PlayTargets>>,
    preferences: Res<Preferences>,
) {
    let time = attempt.as_ref().map(|attempt| attempt.clock.elapsed());
    let walker = attempt.as_deref().map(|attempt| &attempt.walker);
    section(ui, "Your walk");
    let moves = grouped(walker.map_or(0, |walker| walker.moves as u64));
    let mut counters = vec![(moves, "moves")];
    if let Some(walker) = walker
        && walker.maze.has_costs()
    {
        counters.push((grouped(walker.cost.into()), "cost"));
    }
    counters.push((minutes(time.unwrap_or_default()), "time"));
    counter_row(ui, &counters);
    ui.columns_const(|[left, right]| {
        Button::new("Hint")
            .key(hint_key(left, preferences.walking))
            .enabled(walker.is_some_and(|walker| !walker.has_arrived()))
            .emit_keyless(left, Walk::Hint);
        Button::new("Fog")
            .selected(fog.is_on)
            .emit(right, Walk::ToggleFog);
    });
    Button::new("Start again").emit(ui, Choice::Mode(Mode::PLAY));

    let arrived = walker.filter(|walker| walker.has_arrived());
    if let (Some(walker), Some(targets)) = (arrived, &targets.0) {
        section(ui, "Cells explored");
        let explored = [
            (walker.footprints.count, "you"),
            (targets.stack_visited, "stack"),
            (targets.queue_visited, "queue"),
        ];
        counter_row(ui, &explored.map(|(cells, who)| (grouped(cells), who)));
    }
}
