//! The table that says which maze to use.

use std::{path::PathBuf, sync::Arc};

use serde::Deserialize;
use toml::Spanned;

use super::{Text, TomlReader};
use crate::{
    Maze, Recipe, Size,
    algorithms::generate::{Blueprint, RecipeOptions},
    content::{samples::SAMPLES, view::MazeSource},
    format::{Fault, ReadOptions, input},
    maze::{grid::Floors, mask::MazeMask},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct MazeTable {
    file: Text,
    sample: Text,
    size: Text,
    seed: Option<u64>,
    generator: Text,
    loops: Option<Spanned<u8>>,
    mud: Option<Spanned<u8>>,
    grid: Text,
    mask: Text,
    mask_text: Text,
    ends: Text,
    floors: Option<Spanned<u8>>,
    weave: Option<Spanned<u8>>,
    portals: Option<Spanned<u8>>,
}

/// What the game calls a maze that a script names.
pub(crate) const SCRIPT_MAZE: &str = "the script's maze";

/// The maze of a table that says nothing.
pub(crate) fn usual_maze() -> Blueprint {
    Recipe::new(Size::DEFAULT, 1).into()
}

impl<'t> TomlReader<'t> {
    pub fn maze(self, table: &MazeTable) -> Result<MazeSource, Fault<'t>> {
        if let Some(file) = &table.file {
            let path = self.path_of(file)?;
            let reading = input::read_maze(&path, &ReadOptions::for_game())
                .map_err(|error| self.fault(file, error.headline()))?;
            return Ok(MazeSource::given(SCRIPT_MAZE, reading.maze));
        }
        if let Some(name) = &table.sample {
            let sample = self.among(name, &Vec::from_iter(SAMPLES), |sample| sample.name)?;
            let maze = sample.text.parse::<Maze>();
            let maze = maze.map_err(|error| self.fault(name, error))?;
            return Ok(MazeSource::given(SCRIPT_MAZE, maze));
        }
        let percent = |value| self.within(value, 0..=100, "a percentage from 0 to 100");
        let recipe_options = RecipeOptions {
            size: self.parsed(&table.size)?,
            seed: table.seed,
            generator: self.parsed(&table.generator)?,
            loops: percent(&table.loops)?,
            mud: percent(&table.mud)?,
            grid: self.parsed(&table.grid)?,
            mask: self.mask(table)?.map(Arc::new),
            ends: self.parsed(&table.ends)?,
            floors: self.within(&table.floors, 1..=Floors::MOST, "from 1 to 99 floors")?,
            weave: percent(&table.weave)?,
            portals: self.within(
                &table.portals,
                0..=Recipe::MOST_PORTALS,
                "from 0 to 99 pairs",
            )?,
        };
        let blueprint = recipe_options.over(&usual_maze());
        let culprit = if blueprint.suits(blueprint.recipe.generator) {
            table.size.as_ref().or(table.grid.as_ref())
        } else {
            table.generator.as_ref()
        };
        match (blueprint.check_for_game(), culprit) {
            (Ok(()), _) => Ok(MazeSource::Generated(blueprint)),
            (Err(why), Some(culprit)) => Err(self.fault(culprit, why)),
            (Err(why), None) => Err(Fault::new(why)),
        }
    }

    fn path_of(self, file: &Spanned<String>) -> Result<PathBuf, Fault<'t>> {
        let why = "this file cannot name another; paste the maze into `drawing`";
        let folder = self.folder.ok_or_else(|| self.fault(file, why))?;
        Ok(folder.join(file.get_ref()))
    }

    fn mask(self, table: &MazeTable) -> Result<Option<MazeMask>, Fault<'t>> {
        match (&table.mask, &table.mask_text) {
            (Some(_), Some(words)) => Err(self.fault(words, "give mask or mask-text, not both")),
            (Some(file), None) => MazeMask::open(&self.path_of(file)?)
                .map(Some)
                .map_err(|error| self.fault(file, error)),
            (None, Some(words)) => MazeMask::of_words(words.get_ref())
                .map(Some)
                .map_err(|why| self.fault(words, why)),
            (None, None) => Ok(None),
        }
    }
}
