//! Which maze is on show, and the recipe of a generated one.

use std::ops::RangeInclusive;

use anyhow::{Context, bail};
use bevy::prelude::{InMut, Res, State};
use bevy_egui::egui::Ui;

use super::shape::shape_fields;
use crate::{
    Grid, Recipe,
    content::samples::SAMPLES,
    game::{
        model::{Choice, DocumentKind, Mode, OpenDocuments, Setup},
        modes::{opening::OpenSample, search_panel::setting},
        widgets::{Button, MenuEntry, ROW, field, fold, menu, named, section},
    },
    maze::grid::Floors,
    support::words::counted,
};

/// In points, for the label of a field that shares its row.
const LABEL_WIDTH: f32 = 50.0;

pub(super) fn controls(
    InMut(ui): InMut<Ui>,
    setup: Res<Setup>,
    open_documents: Res<OpenDocuments>,
    mode: Res<State<Mode>>,
) {
    section(ui, "Maze");
    let name = match &setup.document {
        Some(document) if document.is_unsaved() => format!("• {}", document.name),
        Some(document) => document.name.clone(),
        None => "Generated".to_owned(),
    };
    menu(ui, &name, false, 290.0, |ui| {
        list(ui, &setup, &open_documents)
    });
    if let Some(document) = &setup.document {
        let size = document.maze.size();
        let rows = counted(size.rows() as usize, "row");
        let columns = counted(size.cols() as usize, "column");
        let words = if document.maze.lattice().is_rectangle() {
            format!("{rows}, {columns}")
        } else {
            document.maze.lattice().to_string()
        };
        named(ui, &words, ui.available_width(), ROW, |_| {});
    } else if let Some(latest) = open_documents.documents().first() {
        let name = format!("Back to {}", latest.name);
        Button::new(&name).emit(ui, Choice::Document(latest.clone()));
    }
    Button::new("New maze").emit(ui, Choice::NewMaze);
    if setup.document.is_none() && !mode.takes_answers {
        fold(ui, "Size, shape and loops", &summary(setup.recipe), |ui| {
            shape_fields(ui, &setup);
            recipe_fields(ui, setup.recipe);
        });
    }
}

fn summary(recipe: Recipe) -> String {
    let size = recipe.size;
    let shape = match recipe.grid {
        Grid::Circle => counted(size.rows() as usize, "ring"),
        grid => format!(
            "{} × {} {}",
            size.rows(),
            size.cols(),
            grid.title().to_lowercase()
        ),
    };
    match recipe.floors {
        ..=1 => format!("{shape}, seed {}", recipe.seed),
        floors => format!("{floors} floors, {shape}"),
    }
}

fn recipe_fields(ui: &mut Ui, recipe: Recipe) {
    let size = recipe.size;
    let (name, shown) = match recipe.grid {
        Grid::Circle => ("Rings", size.rows().to_string()),
        _ => ("Size", format!("{} × {}", size.rows(), size.cols())),
    };
    setting(ui, name, |ui| {
        field(ui, name, &shown, |text| {
            let size = text.parse()?;
            Ok(Choice::Recipe(Recipe { size, ..recipe }))
        });
    });
    setting(ui, "Seed", |ui| {
        field(ui, "Seed", &recipe.seed.to_string(), |text| {
            let seed = text.parse().context("expected a whole number")?;
            Ok(Choice::Recipe(Recipe { seed, ..recipe }))
        });
    });
    ui.columns_const(|[left, right]| {
        let with_loops = |loops| Recipe { loops, ..recipe };
        percent_field(left, "Loops", recipe.loops, with_loops);
        let with_mud = |mud| Recipe { mud, ..recipe };
        percent_field(right, " Mud", recipe.mud, with_mud);
    });
    ui.columns_const(|[left, right]| {
        let with_floors = |floors| Recipe { floors, ..recipe };
        count_field(left, "Floors", recipe.floors, 1..=Floors::MOST, with_floors);
        let with_weave = |weave| Recipe { weave, ..recipe };
        percent_field(right, " Weave", recipe.weave, with_weave);
    });
    ui.columns_const(|[left, _]| {
        let with_portals = |portals| Recipe { portals, ..recipe };
        count_field(
            left,
            "Portals",
            recipe.portals,
            0..=Recipe::MOST_PORTALS,
            with_portals,
        );
    });
}

fn count_field(
    ui: &mut Ui,
    label: &str,
    now: u8,
    range: RangeInclusive<u8>,
    recipe_with: impl FnOnce(u8) -> Recipe,
) {
    named(ui, label, LABEL_WIDTH, ROW, |ui| {
        field(ui, label, &now.to_string(), |text| match text.parse() {
            Ok(count) if range.contains(&count) => Ok(Choice::Recipe(recipe_with(count))),
            _ => bail!(
                "expected a number from {} to {}",
                range.start(),
                range.end()
            ),
        });
    });
}

fn percent_field(ui: &mut Ui, label: &str, now: u8, recipe_with: impl FnOnce(u8) -> Recipe) {
    named(ui, label, LABEL_WIDTH, ROW, |ui| {
        field(ui, label.trim(), &format!("{now} %"), |text| {
            match text.trim_end_matches('%').trim().parse() {
                Ok(percent @ ..=100) => Ok(Choice::Recipe(recipe_with(percent))),
                _ => bail!("expected a percentage from 0 to 100"),
            }
        });
    });
}

fn list(ui: &mut Ui, setup: &Setup, open_documents: &OpenDocuments) {
    let shown = setup.document.as_ref();
    MenuEntry::new("Generated", shown.is_none()).emit(ui, Choice::Recipe(setup.recipe));
    for document in open_documents.documents() {
        if matches!(document.kind, DocumentKind::Sample(_)) {
            continue;
        }
        let is_chosen = shown.is_some_and(|shown| shown.id == document.id);
        let mut entry = MenuEntry::new(&document.name, is_chosen);
        if document.is_unsaved() {
            entry.aside = "not saved";
        }
        entry.emit(ui, Choice::Document(document.clone()));
    }
    section(ui, "  Samples");
    for (index, sample) in SAMPLES.iter().enumerate() {
        let is_chosen = shown.is_some_and(|shown| shown.kind == DocumentKind::Sample(index));
        MenuEntry::new(sample.title, is_chosen).emit(ui, OpenSample(index));
    }
}
