//! A demo script: a list of shots, each of which is a few actions and a length.

mod file;

use std::path::Path;

use anyhow::{anyhow, ensure};

use crate::{
    Recipe, Settings, Solver, files,
    format::Limit,
    game::{
        action::Action,
        camera::Look,
        interface::{Presentation, Show},
        setup::{Choice, Mode},
        shelf::Document,
    },
    render::Theme,
};

const BUILT_IN: [(&str, &str); 3] = [
    ("demo", include_str!("../../../../assets/scripts/demo.toml")),
    ("generators", include_str!("../../../../assets/scripts/generators.toml")),
    ("mud", include_str!("../../../../assets/scripts/mud.toml")),
];

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Recipe(Recipe),
    Document(Document),
}

#[derive(Clone, Debug, PartialEq)]
enum Activity {
    Generate,
    Solve(Solver),
    Race(Vec<Solver>),
}

impl Activity {
    fn solvers(&self) -> &[Solver] {
        match self {
            Self::Generate => &[],
            Self::Solve(solver) => std::slice::from_ref(solver),
            Self::Race(solvers) => solvers,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shot {
    subject: Subject,
    activity: Activity,
    settings: Settings,
    presentation: Presentation,
    look: Look,
    shows_heat: bool,
    /// In seconds, as is `hold`.
    pub duration: f64,
    pub hold: f64,
}

impl Shot {
    pub fn actions(&self) -> [Action; 7] {
        let subject = match self.subject.clone() {
            Subject::Recipe(recipe) => Choice::Recipe(recipe),
            Subject::Document(document) => Choice::Document(document),
        };
        let activity = match self.activity.clone() {
            Activity::Generate => Choice::Mode(Mode::Generate),
            Activity::Solve(solver) => Choice::Solver(solver),
            Activity::Race(solvers) => Choice::Racers(solvers),
        };
        let [presentation, heat] =
            [Show::Presentation(self.presentation.clone()), Show::Heat(self.shows_heat)].map(Action::from);
        [
            Choice::Settings(Settings::default()).into(),
            subject.into(),
            activity.into(),
            Choice::Settings(self.settings).into(),
            presentation,
            heat,
            self.look.into(),
        ]
    }
}

#[derive(Debug)]
pub(crate) struct Script {
    pub(super) theme: Theme,
    pub(super) shots: Vec<Shot>,
}

impl Script {
    /// Reads a file, or else the built-in script of that name.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let built_in = BUILT_IN.iter().find(|(name, _)| path == Path::new(name) && !path.is_file());
        let bytes = built_in.map_or_else(|| files::read(path), |(_, text)| Ok(text.as_bytes().to_vec()))?;
        let name = files::shown(path);
        file::read(&bytes, files::folder_of(path))
            .map_err(|error| anyhow!("Could not open file {name}: {}", error.report(&name)))
    }

    /// The default demo, or its carving followed by `solvers` if any are named.
    pub fn demo(solvers: &[Solver]) -> anyhow::Result<Self> {
        let mut script = file::read(BUILT_IN[0].1.as_bytes(), Path::new("."))?;
        let solving = script.shots.iter().find(|shot| matches!(shot.activity, Activity::Solve(_))).cloned();
        if let Some(model) = solving.filter(|_| !solvers.is_empty()) {
            script.shots.retain(|shot| shot.activity == Activity::Generate);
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
    pub fn use_document(&mut self, document: &Document) {
        let seconds = |shots: &[Shot]| shots.iter().map(|shot| shot.duration + shot.hold).sum::<f64>();
        let before = seconds(&self.shots);
        self.shots.retain(|shot| shot.activity != Activity::Generate);
        let freed = (before - seconds(&self.shots)) / self.shots.len().max(1) as f64;
        for shot in &mut self.shots {
            shot.subject = Subject::Document(document.clone());
            shot.duration += freed;
        }
    }

    /// Applies the command line's options to every shot, and checks the result.
    pub fn adjust(
        &mut self,
        recipe: impl Fn(Recipe) -> Recipe,
        settings: impl Fn(Settings) -> Settings,
    ) -> anyhow::Result<()> {
        ensure!(!self.shots.is_empty(), "the script only generates mazes, so it has nothing to show of a file");
        for shot in &mut self.shots {
            shot.settings = settings(shot.settings);
            shot.activity
                .solvers()
                .iter()
                .try_for_each(|solver| solver.accepts(shot.settings).map_err(|error| anyhow!("the solver {error}")))?;
            if let Subject::Recipe(scripted) = &mut shot.subject {
                *scripted = recipe(*scripted);
                Limit::Game.check(scripted.size).map_err(anyhow::Error::msg)?;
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
        BUILT_IN.iter().for_each(|(name, _)| assert!(Script::open(Path::new(name)).unwrap().shots.len() > 2));
        let demo = Script::demo(&[]).unwrap();
        assert_eq!(demo.shots.iter().map(|shot| shot.duration + shot.hold).sum::<f64>(), 30.0);
        assert_eq!(demo.shots[3].activity, Activity::Race(vec![Solver::Stack, Solver::Queue]));
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        for (scene, line, expected) in [
            ("show = \"dance\"", 3, "unknown variant"),
            ("show = \"solve\"\nalgorithm = \"stak\"", 4, "the name of a solver"),
            ("show = \"solve\"\ncaptoin = \"x\"", 4, "unknown field"),
            ("show = \"solve\"\nduration = -1", 4, "seconds"),
            ("show = \"solve\"\nduration = nan", 4, "seconds"),
            ("show = \"race\"\nalgorithm = [\"stack\"]", 4, "two to four"),
            ("show = \"solve\"\nmaze = { size = \"5000x5000\" }", 4, "4096x4096"),
            ("show = \"solve\"\nmaze = { file = \"missing.txt\" }", 4, "Could not open file"),
            ("show = \"generate\"\nmaze = { sample = \"rooms\" }", 3, "cannot be generated"),
            ("show = \"solve\"\nalgorithm = \"tremaux\"\ndiagonal = true", 4, "diagonally"),
            ("show = \"solve\"\ncamera = { zoom = 0 }", 4, "zoom"),
        ] {
            let error = file::read(format!("version = 1\n[[scene]]\n{scene}").as_bytes(), Path::new(".")).unwrap_err();
            assert!(error.line() == Some(line) && error.to_string().contains(expected), "{error} for\n{scene}");
        }
        assert!(file::read(b"version = 2\nnew = 1", Path::new(".")).unwrap_err().to_string().contains("newer"));
    }
}
