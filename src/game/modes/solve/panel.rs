//! Solve's controls.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::Ui;

use crate::{
    Duplicates, Mark, Settings, Solver,
    game::{
        model::{Actions, Choice, Setup},
        modes::{
            predict::{Quiz, TogglePredict},
            search_panel::{diagonal_switch, order_field, setting, solver_choice},
        },
        widgets::Button,
    },
};

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    setup: Res<Setup>,
    quiz: Res<Quiz>,
    mut actions: ResMut<Actions>,
) {
    let actions = &mut *actions;
    let settings = setup.settings;
    solver_choice(ui, actions, setup.solver);
    order_field(ui, actions, &setup);
    if let Some(chosen) = setup.solver.marking(settings) {
        let sides = Mark::ALL.map(|mark| Side {
            name: match (mark, setup.solver) {
                (Mark::Push, Solver::Queue) => "enqueue",
                (Mark::Pop, Solver::Queue) => "dequeue",
                _ => mark.name(),
            },
            is_chosen: mark == chosen,
            settings: Settings {
                mark: Some(mark),
                ..settings
            },
        });
        switch(ui, actions, "Mark on", sides);
        if chosen == Mark::Pop {
            let sides = Duplicates::ALL.map(|duplicates| Side {
                name: duplicates.name(),
                is_chosen: duplicates == settings.duplicates,
                settings: Settings {
                    duplicates,
                    ..settings
                },
            });
            switch(ui, actions, "Duplicates", sides);
        }
    }
    ui.columns_const(|[left, right]| {
        diagonal_switch(left, actions, &setup);
        Button::new("Predict")
            .selected(quiz.is_on)
            .tip("Guess which cell comes out next")
            .emit(right, actions, TogglePredict);
    });
}

/// One half of a two-way setting.
struct Side {
    name: &'static str,
    is_chosen: bool,
    settings: Settings,
}

fn switch(ui: &mut Ui, actions: &mut Actions, name: &str, sides: [Side; 2]) {
    setting(ui, name, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for (ui, side) in columns.iter_mut().zip(sides) {
                Button::new(side.name)
                    .small()
                    .selected(side.is_chosen)
                    .emit(ui, actions, Choice::Settings(side.settings));
            }
        });
    });
}
