//! Reading a script, and saying where it is wrong.

use std::{path::Path, sync::Arc};

use toml::Spanned;

use super::{
    Activity, Part, Presentation, Script, Shot, Subject, Transition,
    reader::Reader,
    tables::{MazeTable, Names, SceneTable, ScriptTable, Show, Versioned},
};
use crate::{
    Duplicates, Mark, Maze, MazeError, ReadError, Recipe, Settings, Size, files,
    format::{Fault, Limit, ReadOptions, decode},
    generate::Wishes,
    mask::Stencil,
    samples::SAMPLES,
    solve::RACERS,
};

pub(crate) fn read(bytes: &[u8], folder: &Path) -> Result<Script, ReadError> {
    let text = decode(bytes)?;
    Reader {
        text: &text,
        folder,
    }
    .script()
    .map_err(|fault| fault.locate(&text))
}

fn usual_maze() -> crate::generate::Blueprint {
    Recipe::new(Size::DEFAULT, 1).into()
}

impl<'t> Reader<'t> {
    fn script(self) -> Result<Script, Fault<'t>> {
        let version = self.toml::<Versioned>()?.version;
        let usual_entrance = match version.get_ref() {
            1 => Transition::Cut,
            2 => Transition::Fade,
            _ => {
                let expected = "expected version 1 or 2; a newer Mazescope may read this script";
                return Err(self.fault(&version, expected));
            }
        };
        let file: ScriptTable = self.toml()?;
        let mut shots: Vec<Shot> = Vec::new();
        for scene in file.scene {
            let inherited = shots
                .last()
                .map_or(Subject::Blueprint(usual_maze()), |shot| {
                    shot.subject.clone()
                });
            shots.push(self.shot(scene, inherited, usual_entrance)?);
        }
        if shots.is_empty() {
            Err(Fault::at(self.text, "expected at least one [[scene]]"))
        } else {
            Ok(Script {
                theme: file.theme,
                shots,
            })
        }
    }

    fn shot(
        self,
        scene: SceneTable,
        inherited: Subject,
        usual_entrance: Transition,
    ) -> Result<Shot, Fault<'t>> {
        let mut subject = scene
            .maze
            .as_ref()
            .map_or(Ok(inherited), |table| self.subject(table))?;
        let settings = Settings {
            order: self.parsed(&scene.order)?.unwrap_or_default(),
            mark: self.one_of(&scene.mark, Mark::ALL, Mark::name)?,
            duplicates: self
                .one_of(&scene.duplicates, Duplicates::ALL, Duplicates::name)?
                .unwrap_or_default(),
            diagonal: scene.diagonal,
        };
        let lattice = subject.lattice();
        let refusal = settings.check(lattice.grid);
        refusal.map_err(|error| self.fault(&scene.show, error))?;
        let is_card = *scene.show.get_ref() == Show::Card;
        let duration = self.checked(
            scene.duration.as_ref(),
            if is_card { 3.0 } else { 6.0 },
            |seconds| (0.01..=86_400.0).contains(&seconds),
            "0.01 to 86400 seconds",
        )?;
        Ok(Shot {
            activity: self.activity(&scene, &mut subject, settings)?,
            cues: self.cues(&scene, lattice.size)?,
            subject,
            settings,
            entrance: scene.transition.unwrap_or(usual_entrance),
            excerpt: self.excerpt(&scene)?,
            slow_start: self.slow_start(&scene, duration)?,
            shows_heat: scene.heat,
            shows_arrows: scene.arrows,
            duration,
            hold: self.checked(
                scene.hold.as_ref(),
                if is_card { 0.0 } else { 1.5 },
                |seconds| (0.0..=86_400.0).contains(&seconds),
                "0 to 86400 seconds",
            )?,
            presentation: Presentation {
                parts: scene.panels.unwrap_or(Part::ALL.to_vec()),
                title: scene.title,
                shows_result: scene.result.unwrap_or(true),
                is_card,
            },
        })
    }

    fn activity(
        self,
        scene: &SceneTable,
        subject: &mut Subject,
        settings: Settings,
    ) -> Result<Activity, Fault<'t>> {
        let blame = |message: String| {
            scene.algorithm.as_ref().map_or_else(
                || self.fault(&scene.show, &message),
                |names| self.fault(names, &message),
            )
        };
        let names: Vec<&str> = match (
            scene.algorithm.as_ref().map(Spanned::get_ref),
            scene.show.get_ref(),
        ) {
            (Some(Names::One(name)), _) => vec![name],
            (Some(Names::Several(names)), _) => names.iter().map(String::as_str).collect(),
            (None, Show::Generate | Show::Card) => Vec::new(),
            (None, Show::Solve) => vec!["stack"],
            (None, Show::Race) => vec!["stack", "queue"],
        };
        let solver = |name: &&str| {
            name.parse()
                .and_then(|solver: crate::Solver| solver.accepts(settings).map(|()| solver))
                .map_err(|error| blame(error.to_string()))
        };
        match (scene.show.get_ref(), subject, names.as_slice()) {
            (Show::Card, _, []) if scene.title.is_some() || scene.caption.is_some() => {
                Ok(Activity::Card)
            }
            (Show::Card, ..) => Err(blame(
                "a card has a title or a caption, and no algorithm".to_owned(),
            )),
            (Show::Generate, Subject::Maze(_), _) => Err(self.fault(
                &scene.show,
                "a file or a sample cannot be generated; give this scene a maze with a size",
            )),
            (Show::Generate, _, []) => Ok(Activity::Generate),
            (Show::Generate, Subject::Blueprint(blueprint), [name]) => {
                blueprint.recipe.generator = name
                    .parse()
                    .map_err(|error: MazeError| blame(error.to_string()))?;
                blueprint.check().map_err(blame)?;
                Ok(Activity::Generate)
            }
            (Show::Solve, _, [name]) => solver(name).map(Activity::Solve),
            (Show::Race, _, names) if RACERS.contains(&names.len()) => names
                .iter()
                .map(solver)
                .collect::<Result<_, _>>()
                .map(Activity::Race),
            (Show::Race, ..) => Err(blame("expected two to four solvers".to_owned())),
            _ => Err(blame(
                "expected one name; only a race takes several".to_owned(),
            )),
        }
    }

    fn subject(self, table: &MazeTable) -> Result<Subject, Fault<'t>> {
        if let Some(file) = &table.file {
            let path = self.folder.join(file.get_ref());
            let options = ReadOptions {
                limit: Limit::Game,
                ..ReadOptions::default()
            };
            let reading = files::read_maze(&path, &options)
                .map_err(|error| self.fault(file, error.headline()))?;
            return Ok(Subject::Maze(reading.maze.into()));
        }
        if let Some(name) = &table.sample {
            let found = SAMPLES
                .iter()
                .find(|sample| sample.name == name.get_ref())
                .and_then(|sample| sample.text.parse::<Maze>().ok());
            return found.map(|maze| Subject::Maze(maze.into())).ok_or_else(|| {
                self.fault(
                    name,
                    format!(
                        "expected one of {}",
                        SAMPLES
                            .iter()
                            .map(|sample| sample.name)
                            .collect::<Vec<_>>()
                            .join(", ")
                    ),
                )
            });
        }
        let percent = |value: &Option<Spanned<u8>>| {
            self.checked(
                value.as_ref(),
                0,
                |percent| percent <= 100,
                "a percentage from 0 to 100",
            )
        };
        let wishes = Wishes {
            size: self.parsed(&table.size)?,
            seed: table.seed,
            generator: self.parsed(&table.generator)?,
            loops: Some(percent(&table.loops)?),
            mud: Some(percent(&table.mud)?),
            grid: self.parsed(&table.grid)?,
            mask: self.mask(table)?.map(Arc::new),
            ends: self.parsed(&table.ends)?,
        };
        let blueprint = wishes.over(&usual_maze());
        let has_wrong_generator = !blueprint.suits(blueprint.recipe.generator);
        let generator = table.generator.as_ref().filter(|_| has_wrong_generator);
        let culprit = generator.or(table.size.as_ref()).or(table.grid.as_ref());
        match (blueprint.check_for_game(), culprit) {
            (Ok(()), _) => Ok(Subject::Blueprint(blueprint)),
            (Err(why), Some(culprit)) => Err(self.fault(culprit, why)),
            (Err(why), None) => Err(Fault::new(why)),
        }
    }

    fn mask(self, table: &MazeTable) -> Result<Option<Stencil>, Fault<'t>> {
        match (&table.mask, &table.mask_text) {
            (Some(_), Some(words)) => Err(self.fault(words, "give mask or mask-text, not both")),
            (Some(file), None) => Stencil::open(&self.folder.join(file.get_ref()))
                .map(Some)
                .map_err(|error| self.fault(file, error)),
            (None, Some(words)) => Stencil::of_words(words.get_ref())
                .map(Some)
                .map_err(|why| self.fault(words, why)),
            (None, None) => Ok(None),
        }
    }
}
