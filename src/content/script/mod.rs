//! A demo script: a list of shots, each a maze, what to do with it and for how long.

mod camera;
mod cues;
mod file;
mod shot;
mod shot_player;
mod tables;
mod tempo;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

use anyhow::{anyhow, ensure};

pub(crate) use camera::Aim;
pub(crate) use file::read;
pub(crate) use shot::{
    Activity, CloseUp, Cue, Excerpt, Landmark, Part, Presentation, Script, Shot, SlowStart,
    Transition,
};
pub(crate) use shot_player::{Faded, ShotFrame, ShotPlayer, ShotSlot, Titles};

use crate::{
    Maze, Settings, Solver,
    algorithms::{generate::Blueprint, solve::Terrain},
    content::toml_file::Subject,
    format::input::{self, OpenError, OpenFault},
    support::files,
};

const BUILT_IN: [(&str, &str); 3] = [
    ("demo", include_str!("../../../assets/scripts/demo.toml")),
    (
        "generators",
        include_str!("../../../assets/scripts/generators.toml"),
    ),
    ("mud", include_str!("../../../assets/scripts/mud.toml")),
];

/// The carving and the one solving that stand for the demo when solvers are named.
const PLAIN: &str = include_str!("../../../assets/scripts/plain.toml");

fn terrain_of(subject: &Subject) -> Terrain {
    match subject {
        Subject::Maze(maze) => Terrain::of(maze),
        Subject::Blueprint(blueprint) => Terrain {
            grid: blueprint.recipe.grid,
            has_even_costs: !(1..100).contains(&blueprint.recipe.mud),
        },
    }
}

impl Script {
    /// Reads a file, or else the built-in script of that name.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let built_in = BUILT_IN
            .iter()
            .find(|(name, _)| path == Path::new(name) && !path.is_file());
        let bytes = built_in.map_or_else(
            || input::read(path),
            |(_, text)| Ok(text.as_bytes().to_vec()),
        )?;
        let script = read(&bytes, files::folder_of(path));
        Ok(script.map_err(|error| OpenError::new(path, OpenFault::Malformed(error)))?)
    }

    /// The default demo, or a carving followed by `solvers` if any are named.
    pub fn demo(solvers: &[Solver]) -> anyhow::Result<Self> {
        if solvers.is_empty() {
            return Ok(read(BUILT_IN[0].1.as_bytes(), Path::new("."))?);
        }
        let mut script = read(PLAIN.as_bytes(), Path::new("."))?;
        if let Some(model) = script.shots.pop() {
            script.shots.extend(solvers.iter().map(|&solver| Shot {
                activity: Activity::Solve(solver),
                cues: vec![Cue {
                    caption: Some(format!("{}.", solver.about().summary)),
                    ..Cue::default()
                }],
                ..model.clone()
            }));
        }
        Ok(script)
    }

    /// Shows this maze in every shot. Those that would carve one leave their time to the searches.
    pub fn use_maze(&mut self, maze: &Arc<Maze>) {
        let before = self.seconds();
        self.shots
            .retain(|shot| shot.activity != Activity::Generate);
        let is_search = |shot: &Shot| shot.activity != Activity::Card;
        let searches = self.shots.iter().filter(|shot| is_search(shot)).count();
        let freed = (before - self.seconds()) / searches.max(1) as f64;
        for shot in &mut self.shots {
            shot.subject = Subject::Maze(Arc::clone(maze));
            if is_search(shot) {
                shot.duration += freed;
            }
        }
    }

    /// How a shot comes and goes. The film itself begins and ends on a whole picture.
    pub fn transitions(&self, nth: usize) -> [Transition; 2] {
        [nth, nth + 1].map(|nth| match self.shots.get(nth) {
            Some(shot) if nth > 0 => shot.entrance,
            _ => Transition::Cut,
        })
    }

    /// Applies the command line's options to every shot, and checks the result.
    pub fn adjust(
        &mut self,
        blueprint: impl Fn(&Blueprint) -> Blueprint,
        settings: impl Fn(Settings) -> Settings,
    ) -> anyhow::Result<()> {
        ensure!(
            !self.shots.is_empty(),
            "the script only generates mazes, so it has nothing to show of a file"
        );
        for shot in &mut self.shots {
            shot.settings = settings(shot.settings);
            for solver in shot.activity.solvers().iter() {
                solver
                    .accepts(shot.settings)
                    .map_err(|error| anyhow!("the solver {error}"))?;
            }
            if let Subject::Blueprint(scripted) = &mut shot.subject {
                *scripted = blueprint(scripted);
                scripted.check_for_game().map_err(anyhow::Error::msg)?;
            }
            shot.settings.check(shot.subject.lattice().grid)?;
            let terrain = terrain_of(&shot.subject);
            for solver in shot.activity.solvers().iter() {
                solver.suits(terrain)?;
            }
        }
        Ok(())
    }
}
