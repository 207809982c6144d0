//! Generate's controls.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;

use crate::{
    Generator,
    game::{
        model::{Choice, Setup},
        modes::search_panel::WIDE_MENU,
        widgets::{MenuEntry, Themed, menu, paragraph, section},
    },
};

pub(super) fn controls(InMut(ui): InMut<Ui>, setup: Res<Setup>) {
    let recipe = setup.recipe;
    section(ui, "Generator");
    menu(ui, recipe.generator.about().title, false, WIDE_MENU, |ui| {
        let blueprint = setup.blueprint();
        for &generator in Generator::ALL {
            let about = generator.about();
            let entry = MenuEntry {
                title: about.title,
                aside: if blueprint.suits(generator) {
                    ""
                } else {
                    "needs whole rows of squares"
                },
                detail: about.summary,
                is_chosen: generator == recipe.generator,
            };
            let mut chosen = recipe;
            chosen.generator = generator;
            entry.emit(ui, Choice::Recipe(chosen));
        }
    });
    let summary = format!("{}.", recipe.generator.about().summary);
    paragraph(ui, &summary, ui.palette().muted);
}
