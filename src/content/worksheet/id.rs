//! The code on a sheet from which it can be made again, such as `W1.queue.5x5.48213.kruskal.L30`.
//!
//! After the version, the exercise, the size and the seed comes whatever is not the default.

use std::{fmt, str::FromStr};

use clap::ValueEnum;

use super::Exercise;
use crate::{
    algorithms::{
        generate::{Ends, Generator, Recipe},
        solve::{Mark, Settings},
    },
    maze::grid::{Floors, Grid},
};

const VERSION: &str = "W1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Id {
    pub exercise: Exercise,
    pub recipe: Recipe,
    pub settings: Settings,
    /// An ID has no room for the mask itself, so the user must give the mask again.
    pub has_mask: bool,
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            recipe, settings, ..
        } = *self;
        let size = recipe.grid.size_in_words(recipe.size);
        let exercise = self.exercise.name();
        write!(f, "{VERSION}.{exercise}.{size}.{}", recipe.seed)?;
        let extras = [
            (recipe.grid != Grid::Square).then(|| recipe.grid.to_string()),
            (recipe.generator != Generator::Stack).then(|| recipe.generator.to_string()),
            (recipe.loops > 0).then(|| format!("L{}", recipe.loops)),
            (recipe.mud > 0).then(|| format!("M{}", recipe.mud)),
            (recipe.floors > 1).then(|| format!("F{}", recipe.floors)),
            (recipe.weave > 0).then(|| format!("W{}", recipe.weave)),
            (recipe.portals > 0).then(|| format!("P{}", recipe.portals)),
            (recipe.ends != Ends::Corners).then(|| recipe.ends.to_string()),
            (settings.order != Settings::default().order).then(|| settings.order.to_string()),
            settings.mark.map(|mark| mark.name().to_owned()),
            self.has_mask.then(|| "mask".to_owned()),
        ];
        let mut extras = extras.into_iter().flatten();
        extras.try_for_each(|extra| write!(f, ".{extra}"))
    }
}

impl FromStr for Id {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let parts: Vec<&str> = text.split('.').collect();
        let expected = || format!("expected a sheet's ID, such as {VERSION}.solve.19x16.48213");
        let [version, exercise, size, seed, extras @ ..] = parts.as_slice() else {
            return Err(expected());
        };
        if !version.eq_ignore_ascii_case(VERSION) {
            return Err(expected());
        }
        let size = size.parse().map_err(|_| expected())?;
        let mut id = Self {
            exercise: Exercise::from_str(exercise, true).map_err(|_| expected())?,
            recipe: Recipe::new(size, seed.parse().map_err(|_| expected())?),
            settings: Settings::default(),
            has_mask: false,
        };
        for extra in extras {
            id.take(extra)?;
        }
        Ok(id)
    }
}

impl Id {
    fn take(&mut self, extra: &str) -> Result<(), String> {
        let number_after = |letter: char| {
            let number = extra.strip_prefix(letter)?.parse::<u8>().ok();
            number.filter(|&number| number <= 100)
        };
        if extra == "mask" {
            self.has_mask = true;
        } else if let Some(loops) = number_after('l') {
            self.recipe.loops = loops;
        } else if let Some(mud) = number_after('m') {
            self.recipe.mud = mud;
        } else if let Some(floors @ 1..=Floors::MOST) = number_after('f') {
            self.recipe.floors = floors;
        } else if let Some(weave) = number_after('w') {
            self.recipe.weave = weave;
        } else if let Some(portals) = number_after('p') {
            self.recipe.portals = portals;
        } else if let Some(mark) = Mark::ALL.into_iter().find(|mark| mark.name() == extra) {
            self.settings.mark = Some(mark);
        } else if let Ok(grid) = extra.parse() {
            self.recipe.grid = grid;
        } else if let Ok(generator) = extra.parse() {
            self.recipe.generator = generator;
        } else if let Ok(ends) = extra.parse() {
            self.recipe.ends = ends;
        } else if let Ok(order) = extra.parse() {
            self.settings.order = order;
        } else {
            return Err(format!("\"{extra}\" is no part of a sheet's ID"));
        }
        Ok(())
    }
}
