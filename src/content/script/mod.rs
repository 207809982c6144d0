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
mod watched;

use std::{path::Path, sync::Arc};

use anyhow::ensure;

pub(crate) use camera::CameraAim;
pub(crate) use file::read;
pub(crate) use shot::{
    CloseUp, Cue, Excerpt, Landmark, Presentation, Script, Shot, SlowStart, Transition, VideoPanel,
};
pub(crate) use shot_player::{ShotFrame, ShotPlayer, ShotSlot, Titles, UNFOLDING_SECONDS};

use crate::{
    Maze, Settings, Solver,
    algorithms::generate::Blueprint,
    content::{
        toml_file::SCRIPT_MAZE,
        view::{Activity, MazeSource, View},
    },
    format::input::{self, OpenError, OpenFault},
    support::files,
};

const BUILT_IN: [(&str, &str); 4] = [
    ("demo", include_str!("../../../assets/scripts/demo.toml")),
    (
        "generators",
        include_str!("../../../assets/scripts/generators.toml"),
    ),
    ("mud", include_str!("../../../assets/scripts/mud.toml")),
    ("links", include_str!("../../../assets/scripts/links.toml")),
];

/// The demo for solvers that the user names. Its last scene is repeated for each of them.
const PLAIN: &str = include_str!("../../../assets/scripts/plain.toml");

impl Script {
    /// Reads a file, or else the built-in script of that name.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let built_in = BUILT_IN
            .iter()
            .find(|(name, _)| path == Path::new(name) && !path.is_file());
        let bytes = match built_in {
            Some((_, text)) => text.as_bytes().to_vec(),
            None => input::read(path)?,
        };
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
                view: View {
                    activity: Activity::Solve(vec![solver]),
                    ..model.view.clone()
                },
                cues: vec![Cue {
                    caption: Some(format!("{}.", solver.about().summary)),
                    ..Cue::default()
                }],
                ..model.clone()
            }));
        }
        Ok(script)
    }

    /// Shows this maze in every shot. Shots that carve are dropped, and the searches get their time.
    pub fn use_maze(&mut self, maze: &Arc<Maze>) {
        let before = self.seconds();
        self.shots
            .retain(|shot| shot.presentation.is_card || shot.view.activity != Activity::Generate);
        let is_search = |shot: &Shot| !shot.presentation.is_card;
        let searches = self.shots.iter().filter(|shot| is_search(shot)).count();
        let freed = (before - self.seconds()) / searches.max(1) as f64;
        for shot in &mut self.shots {
            shot.view.maze = MazeSource::given(SCRIPT_MAZE, Arc::clone(maze));
            if is_search(shot) {
                shot.duration += freed;
            }
        }
    }

    /// How a shot enters and how it leaves. The film never begins or ends with a fade.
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
        for Shot { view, .. } in &mut self.shots {
            view.settings = settings(view.settings);
            if let MazeSource::Generated(scripted) = &mut view.maze {
                *scripted = blueprint(scripted);
            }
            view.check().map_err(anyhow::Error::msg)?;
            for solver in view.activity.solvers() {
                solver.suits(view.maze.terrain())?;
            }
        }
        Ok(())
    }
}
