//! Race's controls.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::{LineUp, Racers};
use crate::{
    Solver,
    algorithms::solve::RACERS,
    game::{
        model::Setup,
        modes::search_panel::{WIDE_MENU, diagonal_switch, order_field, solver_entries},
        widgets::{Button, ROW, menu, section},
    },
};

pub(super) fn controls(InMut(ui): InMut<Ui>, racers: Res<Racers>, setup: Res<Setup>) {
    let racers = racers.0.as_slice();
    section(ui, "Lanes");
    for nth in 0..racers.len() {
        let size = vec2(ui.available_width(), ROW);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            lane(ui, racers, nth)
        });
    }
    ui.columns_const(|[left, right]| {
        let mut candidates =
            [Solver::AStar, Solver::Greedy, Solver::Queue, Solver::Stack].into_iter();
        let newcomer = candidates.find(|solver| !racers.contains(solver));
        let more = LineUp(racers.iter().copied().chain(newcomer).collect());
        Button::new("Add a lane")
            .enabled(racers.len() < *RACERS.end())
            .emit(left, more);
        diagonal_switch(right, &setup);
    });
    order_field(ui, &setup);
}

fn lane(ui: &mut Ui, racers: &[Solver], nth: usize) {
    let in_its_place = |new: &[Solver]| LineUp([&racers[..nth], new, &racers[nth + 1..]].concat());
    if racers.len() > *RACERS.start() {
        Button::new("×")
            .padded(17.0)
            .tip("Remove this lane")
            .emit(ui, in_its_place(&[]));
    }
    menu(ui, racers[nth].about().title, false, WIDE_MENU, |ui| {
        solver_entries(ui, racers[nth], |new| in_its_place(&[new]));
    });
}
