//! The shape of a generated maze: its cells, its outline and its ends.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use crate::{
    Ends, Grid, Recipe,
    game::{
        model::{Actions, Choice, Dialog, Setup, Show},
        modes::search_panel::setting,
        widgets::{MenuEntry, field, menu, section},
    },
    maze::mask::MazeMask,
};

const FIRST_WORDS: &str = "MAZE";

pub(super) fn shape_fields(ui: &mut Ui, actions: &mut Actions, setup: &Setup) {
    setting(ui, "Shape", |ui| {
        menu(ui, setup.recipe.grid.title(), false, 330.0, |ui| {
            grids(ui, actions, setup.recipe.grid);
            outlines(ui, actions, setup.mask.as_deref());
            ends(ui, actions, setup.recipe);
        });
    });
    if let Some(words) = setup.mask.as_deref().and_then(MazeMask::words) {
        setting(ui, "Words", |ui| {
            field(ui, actions, "Words", words, in_words)
        });
    }
}

/// No words are no mask.
fn in_words(words: &str) -> anyhow::Result<Choice> {
    let mask = (!words.is_empty()).then(|| MazeMask::of_words(words));
    let mask = mask.transpose().map_err(anyhow::Error::msg)?;
    Ok(Choice::Mask(mask.map(Arc::new)))
}

fn grids(ui: &mut Ui, actions: &mut Actions, chosen: Grid) {
    section(ui, "  Cells");
    for &grid in Grid::ALL {
        let entry = MenuEntry {
            title: grid.title(),
            is_chosen: grid == chosen,
            ..MenuEntry::default()
        };
        entry.emit(ui, actions, Choice::Grid(grid));
    }
}

fn outlines(ui: &mut Ui, actions: &mut Actions, mask: Option<&MazeMask>) {
    section(ui, "  Outline");
    let words = mask.and_then(MazeMask::words);
    let file = mask.filter(|_| words.is_none());
    let whole = MenuEntry {
        title: "The whole grid",
        is_chosen: mask.is_none(),
        ..MenuEntry::default()
    };
    whole.emit(ui, actions, Choice::Mask(None));
    let lettered = MenuEntry {
        title: "Words",
        is_chosen: words.is_some(),
        ..MenuEntry::default()
    };
    if lettered.chosen_by_click(ui)
        && let Ok(choice) = in_words(words.unwrap_or(FIRST_WORDS))
    {
        actions.push(choice);
    }
    let pictured = MenuEntry {
        title: "A picture or a text file…",
        aside: "",
        detail: file.map_or(
            "Its dark part, or its #s. You can also drop a picture.",
            MazeMask::name,
        ),
        is_chosen: file.is_some(),
    };
    pictured.emit(ui, actions, Show::Dialog(Dialog::OpenMask));
}

fn ends(ui: &mut Ui, actions: &mut Actions, recipe: Recipe) {
    section(ui, "  Start and goal");
    for ends in Ends::ALL {
        let entry = MenuEntry {
            title: match (ends, recipe.grid) {
                (Ends::Corners, Grid::Circle) => "The middle and the rim",
                (Ends::Corners, _) => "In the corners",
                (Ends::Farthest, _) => "As far apart as can be",
            },
            is_chosen: ends == recipe.ends,
            ..MenuEntry::default()
        };
        entry.emit(ui, actions, Choice::Recipe(Recipe { ends, ..recipe }));
    }
}
