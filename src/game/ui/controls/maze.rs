//! Which maze is on show, and the recipe of a generated one.

use anyhow::Context;
use bevy::prelude::{InMut, Res, ResMut, State};
use bevy_egui::egui::Ui;

use super::shape::shape_fields;
use crate::{
    Grid, Recipe,
    content::samples::SAMPLES,
    game::{
        model::{Actions, Choice, DocumentKind, Mode, OpenDocuments, Setup},
        modes::{opening::OpenSample, search_panel::setting},
        widgets::{Button, MenuEntry, ROW, field, menu, named, section},
    },
    support::words::counted,
};

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    setup: Res<Setup>,
    open_documents: Res<OpenDocuments>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    let actions = &mut *actions;
    section(ui, "Maze");
    let name = match &setup.document {
        Some(document) if document.is_unsaved() => format!("• {}", document.name),
        Some(document) => document.name.clone(),
        None => "Generated".to_owned(),
    };
    menu(ui, &name, false, 290.0, |ui| {
        list(ui, actions, &setup, &open_documents)
    });
    if let Some(document) = &setup.document {
        let size = document.maze.size();
        let rows = counted(size.rows() as usize, "row");
        let columns = counted(size.cols() as usize, "column");
        let words = if document.maze.is_square() {
            format!("{rows}, {columns}")
        } else {
            document.maze.lattice().to_string()
        };
        named(ui, &words, ui.available_width(), ROW, |_| {});
    } else {
        if let Some(latest) = open_documents.documents().first() {
            Button::new(&format!("Back to {}", latest.name)).emit(
                ui,
                actions,
                Choice::Document(latest.clone()),
            );
        }
        if !mode.takes_answers {
            shape_fields(ui, actions, &setup);
            recipe_fields(ui, actions, setup.recipe);
        }
    }
    Button::new("New maze").emit(ui, actions, Choice::NewMaze);
}

fn percent(text: &str) -> anyhow::Result<u8> {
    let number = text.trim_end_matches('%').trim().parse().ok();
    number
        .filter(|&percent| percent <= 100)
        .context("expected a percentage from 0 to 100")
}

fn recipe_fields(ui: &mut Ui, actions: &mut Actions, recipe: Recipe) {
    let [rows, cols] = [recipe.size.rows(), recipe.size.cols()];
    let (name, shown) = match recipe.grid {
        Grid::Circle => ("Rings", rows.to_string()),
        _ => ("Size", format!("{rows} × {cols}")),
    };
    setting(ui, name, |ui| {
        field(ui, actions, name, &shown, |text| {
            Ok(Choice::Recipe(Recipe {
                size: text.parse()?,
                ..recipe
            }))
        });
    });
    setting(ui, "Seed", |ui| {
        field(ui, actions, "Seed", &recipe.seed.to_string(), |text| {
            let seed = text.parse().context("expected a whole number")?;
            Ok(Choice::Recipe(Recipe { seed, ..recipe }))
        });
    });
    ui.columns_const(|[left, right]| {
        named(left, "Loops", 43.0, ROW, |ui| {
            let shown = format!("{} %", recipe.loops);
            field(ui, actions, "Loops", &shown, |text| {
                Ok(Choice::Recipe(Recipe {
                    loops: percent(text)?,
                    ..recipe
                }))
            });
        });
        named(right, " Mud", 43.0, ROW, |ui| {
            let shown = format!("{} %", recipe.mud);
            field(ui, actions, "Mud", &shown, |text| {
                Ok(Choice::Recipe(Recipe {
                    mud: percent(text)?,
                    ..recipe
                }))
            });
        });
    });
}

fn list(ui: &mut Ui, actions: &mut Actions, setup: &Setup, open_documents: &OpenDocuments) {
    let shown = setup.document.as_ref();
    let generated = MenuEntry {
        title: "Generated",
        is_chosen: shown.is_none(),
        ..MenuEntry::default()
    };
    generated.emit(ui, actions, Choice::Recipe(setup.recipe));
    for document in open_documents
        .documents()
        .iter()
        .filter(|kept| !matches!(kept.kind, DocumentKind::Sample(_)))
    {
        let entry = MenuEntry {
            title: &document.name,
            aside: if document.is_unsaved() {
                "not saved"
            } else {
                ""
            },
            detail: "",
            is_chosen: shown.is_some_and(|shown| shown.id == document.id),
        };
        entry.emit(ui, actions, Choice::Document(document.clone()));
    }
    section(ui, "  Samples");
    for (index, sample) in SAMPLES.iter().enumerate() {
        let is_chosen = shown.is_some_and(|shown| shown.kind == DocumentKind::Sample(index));
        MenuEntry {
            title: sample.title,
            is_chosen,
            ..MenuEntry::default()
        }
        .emit(ui, actions, OpenSample(index));
    }
}
