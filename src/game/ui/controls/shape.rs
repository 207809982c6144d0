//! The shape of a generated maze: its cells, its outline and its ends.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use crate::{
    Ends, Grid, Recipe,
    game::{
        model::{Choice, Dialog, Setup, Show},
        modes::search_panel::setting,
        widgets::{MenuEntry, emit, field, menu, section},
    },
    maze::mask::MazeMask,
};

const FIRST_WORDS: &str = "MAZE";

pub(super) fn shape_fields(ui: &mut Ui, setup: &Setup) {
    setting(ui, "Shape", |ui| {
        menu(ui, setup.recipe.grid.title(), false, 330.0, |ui| {
            grids(ui, setup.recipe.grid);
            outlines(ui, setup.mask.as_deref());
            ends(ui, setup.recipe);
        });
    });
    if let Some(words) = setup.mask.as_deref().and_then(MazeMask::words) {
        setting(ui, "Words", |ui| field(ui, "Words", words, in_words));
    }
}

/// A mask in the shape of some words, or no mask if there are none.
fn in_words(words: &str) -> anyhow::Result<Choice> {
    if words.is_empty() {
        return Ok(Choice::Mask(None));
    }
    let mask = MazeMask::of_words(words).map_err(anyhow::Error::msg)?;
    Ok(Choice::Mask(Some(Arc::new(mask))))
}

fn grids(ui: &mut Ui, chosen: Grid) {
    section(ui, "  Cells");
    for &grid in Grid::ALL {
        MenuEntry::new(grid.title(), grid == chosen).emit(ui, Choice::Grid(grid));
    }
}

fn outlines(ui: &mut Ui, mask: Option<&MazeMask>) {
    section(ui, "  Outline");
    let words = mask.and_then(MazeMask::words);
    let file = mask.filter(|mask| mask.words().is_none());
    MenuEntry::new("The whole grid", mask.is_none()).emit(ui, Choice::Mask(None));
    if MenuEntry::new("Words", words.is_some()).chosen_by_click(ui)
        && let Ok(choice) = in_words(words.unwrap_or(FIRST_WORDS))
    {
        emit(ui, choice);
    }
    let help = "Its dark part, or its #s. You can also drop a picture.";
    let mut from_file = MenuEntry::new("A picture or a text file…", file.is_some());
    from_file.detail = file.map_or(help, MazeMask::name);
    from_file.emit(ui, Show::Dialog(Dialog::OpenMask));
}

fn ends(ui: &mut Ui, recipe: Recipe) {
    section(ui, "  Start and goal");
    for ends in Ends::ALL {
        let title = match (ends, recipe.grid) {
            (Ends::Corners, Grid::Circle) => "The middle and the rim",
            (Ends::Corners, _) => "In the corners",
            (Ends::Farthest, _) => "As far apart as can be",
        };
        let choice = Choice::Recipe(Recipe { ends, ..recipe });
        MenuEntry::new(title, ends == recipe.ends).emit(ui, choice);
    }
}
