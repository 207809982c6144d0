//! A demo script: a list of shots, each a maze, what to do with it and for how long.

mod file;
mod shot;
mod tables;

use std::{path::Path, sync::Arc};

use anyhow::{anyhow, ensure};

pub(crate) use file::read;
pub(crate) use shot::{Activity, CloseUp, Part, Presentation, Script, Shot, Subject};

use crate::{
    Maze, Recipe, Settings, Solver,
    files::{self, Obstacle, OpenError},
    format::Limit,
};

const BUILT_IN: [(&str, &str); 3] = [
    ("demo", include_str!("../../assets/scripts/demo.toml")),
    (
        "generators",
        include_str!("../../assets/scripts/generators.toml"),
    ),
    ("mud", include_str!("../../assets/scripts/mud.toml")),
];

impl Script {
    /// Reads a file, or else the built-in script of that name.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let built_in = BUILT_IN
            .iter()
            .find(|(name, _)| path == Path::new(name) && !path.is_file());
        let bytes = built_in.map_or_else(
            || files::read(path),
            |(_, text)| Ok(text.as_bytes().to_vec()),
        )?;
        let script = read(&bytes, files::folder_of(path));
        Ok(script.map_err(|error| OpenError::new(path, Obstacle::Malformed(error)))?)
    }

    /// The default demo, or its carving followed by `solvers` if any are named.
    pub fn demo(solvers: &[Solver]) -> anyhow::Result<Self> {
        let mut script = read(BUILT_IN[0].1.as_bytes(), Path::new("."))?;
        let solving = script
            .shots
            .iter()
            .find(|shot| matches!(shot.activity, Activity::Solve(_)))
            .cloned();
        if let Some(model) = solving.filter(|_| !solvers.is_empty()) {
            script
                .shots
                .retain(|shot| shot.activity == Activity::Generate);
            script.shots.extend(solvers.iter().map(|&solver| Shot {
                activity: Activity::Solve(solver),
                presentation: Presentation {
                    caption: Some(format!("{}.", solver.about().summary)),
                    ..model.presentation.clone()
                },
                ..model.clone()
            }));
        }
        Ok(script)
    }

    /// Shows this maze in every shot, and drops those that would carve one.
    pub fn use_maze(&mut self, maze: &Arc<Maze>) {
        let seconds = |shots: &[Shot]| {
            shots
                .iter()
                .map(|shot| shot.duration + shot.hold)
                .sum::<f64>()
        };
        let before = seconds(&self.shots);
        self.shots
            .retain(|shot| shot.activity != Activity::Generate);
        let freed = (before - seconds(&self.shots)) / self.shots.len().max(1) as f64;
        for shot in &mut self.shots {
            shot.subject = Subject::Maze(Arc::clone(maze));
            shot.duration += freed;
        }
    }

    /// Applies the command line's options to every shot, and checks the result.
    pub fn adjust(
        &mut self,
        recipe: impl Fn(Recipe) -> Recipe,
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
            if let Subject::Recipe(scripted) = &mut shot.subject {
                *scripted = recipe(*scripted);
                Limit::Game
                    .check(scripted.size)
                    .map_err(anyhow::Error::msg)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_scripts_open_and_the_demo_ends_with_a_race_at_30_seconds() {
        for (name, _) in BUILT_IN.iter() {
            assert!(Script::open(Path::new(name)).unwrap().shots.len() > 2);
        }
        let demo = Script::demo(&[]).unwrap();
        assert_eq!(
            demo.shots
                .iter()
                .map(|shot| shot.duration + shot.hold)
                .sum::<f64>(),
            30.0
        );
        assert_eq!(
            demo.shots[3].activity,
            Activity::Race(vec![Solver::Stack, Solver::Queue])
        );
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        for (scene, line, expected) in [
            ("show = \"dance\"", 3, "unknown variant"),
            (
                "show = \"solve\"\nalgorithm = \"stak\"",
                4,
                "the name of a solver",
            ),
            ("show = \"solve\"\ncaptoin = \"x\"", 4, "unknown field"),
            ("show = \"solve\"\nduration = -1", 4, "seconds"),
            ("show = \"solve\"\nduration = nan", 4, "seconds"),
            ("show = \"race\"\nalgorithm = [\"stack\"]", 4, "two to four"),
            (
                "show = \"solve\"\nmaze = { size = \"5000x5000\" }",
                4,
                "4096x4096",
            ),
            (
                "show = \"solve\"\nmaze = { file = \"missing.txt\" }",
                4,
                "Could not open file",
            ),
            (
                "show = \"generate\"\nmaze = { sample = \"rooms\" }",
                3,
                "cannot be generated",
            ),
            (
                "show = \"solve\"\nalgorithm = \"tremaux\"\ndiagonal = true",
                4,
                "diagonally",
            ),
            ("show = \"solve\"\ncamera = { zoom = 0 }", 4, "zoom"),
        ] {
            let error = read(
                format!("version = 1\n[[scene]]\n{scene}").as_bytes(),
                Path::new("."),
            )
            .unwrap_err();
            assert!(
                error.line() == Some(line) && error.to_string().contains(expected),
                "{error} for\n{scene}"
            );
        }
        assert!(
            read(b"version = 2\nnew = 1", Path::new("."))
                .unwrap_err()
                .to_string()
                .contains("newer")
        );
    }
}
