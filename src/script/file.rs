//! Reading a script, and saying where it is wrong.

use std::{path::Path, str::FromStr};

use toml::Spanned;

use super::{
    Activity, CloseUp, Part, Presentation, Script, Shot, Subject,
    tables::{MazeTable, Names, SceneTable, ScriptTable, Show, Text, Versioned},
};
use crate::{
    Duplicates, Mark, Maze, MazeError, ReadError, Recipe, Settings, Size, files,
    format::{Fault, Limit, ReadOptions, decode},
    samples::SAMPLES,
    solve::RACERS,
};

const VERSION: u32 = 1;

pub(crate) fn read(bytes: &[u8], folder: &Path) -> Result<Script, ReadError> {
    let text = decode(bytes)?;
    Reader {
        text: &text,
        folder,
    }
    .script()
    .map_err(|fault| fault.locate(&text))
}

#[derive(Clone, Copy)]
struct Reader<'t> {
    text: &'t str,
    folder: &'t Path,
}

impl<'t> Reader<'t> {
    fn fault<T>(self, value: &Spanned<T>, message: impl ToString) -> Fault<'t> {
        Fault {
            at: self.text.get(value.span().start..),
            message: message.to_string(),
        }
    }

    fn toml<T: serde::de::DeserializeOwned>(self) -> Result<T, Fault<'t>> {
        toml::from_str(self.text).map_err(|error| Fault {
            at: error.span().and_then(|span| self.text.get(span.start..)),
            message: error.message().replace('\n', "; "),
        })
    }

    fn parsed<T: FromStr<Err = MazeError>>(self, value: &Text) -> Result<Option<T>, Fault<'t>> {
        value
            .as_ref()
            .map(|value| {
                value
                    .get_ref()
                    .parse()
                    .map_err(|error| self.fault(value, error))
            })
            .transpose()
    }

    fn one_of<T: Copy>(
        self,
        value: &Text,
        [one, other]: [T; 2],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, Fault<'t>> {
        let find = |value: &Spanned<String>| {
            [one, other]
                .into_iter()
                .find(|&each| name(each) == value.get_ref())
                .ok_or_else(|| {
                    self.fault(value, format!("expected {} or {}", name(one), name(other)))
                })
        };
        value.as_ref().map(find).transpose()
    }

    fn checked<T: Copy>(
        self,
        value: Option<&Spanned<T>>,
        default: T,
        is_valid: fn(T) -> bool,
        expected: &str,
    ) -> Result<T, Fault<'t>> {
        value.map_or(Ok(default), |value| {
            Some(*value.get_ref())
                .filter(|&value| is_valid(value))
                .ok_or_else(|| self.fault(value, format!("expected {expected}")))
        })
    }

    fn script(self) -> Result<Script, Fault<'t>> {
        let version = self.toml::<Versioned>()?.version;
        if *version.get_ref() != VERSION {
            return Err(self.fault(
                &version,
                format!("expected version {VERSION}; a newer Mazescope may read this script"),
            ));
        }
        let file: ScriptTable = self.toml()?;
        let mut shots: Vec<Shot> = Vec::new();
        for scene in file.scene {
            let inherited = shots
                .last()
                .map_or(Subject::Recipe(Recipe::new(Size::DEFAULT, 1)), |shot| {
                    shot.subject.clone()
                });
            shots.push(self.shot(scene, inherited)?);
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

    fn shot(self, scene: SceneTable, inherited: Subject) -> Result<Shot, Fault<'t>> {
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
        let close_up = match &scene.camera {
            None => None,
            Some(camera) => Some(CloseUp {
                zoom: self.checked(
                    Some(&camera.zoom),
                    1.0,
                    |zoom| (1.0..=1000.0).contains(&zoom),
                    "a zoom from 1 to 1000",
                )?,
                at: self.parsed(&camera.at)?,
            }),
        };
        Ok(Shot {
            activity: self.activity(&scene, &mut subject, settings)?,
            subject,
            settings,
            close_up,
            shows_heat: scene.heat,
            duration: self.checked(
                scene.duration.as_ref(),
                6.0,
                |seconds| (0.01..=86_400.0).contains(&seconds),
                "0.01 to 86400 seconds",
            )?,
            hold: self.checked(
                scene.hold.as_ref(),
                1.5,
                |seconds| (0.0..=86_400.0).contains(&seconds),
                "0 to 86400 seconds",
            )?,
            presentation: Presentation {
                parts: scene.panels.unwrap_or(Part::ALL.to_vec()),
                title: scene.title,
                caption: scene.caption,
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
            (None, Show::Generate) => Vec::new(),
            (None, Show::Solve) => vec!["stack"],
            (None, Show::Race) => vec!["stack", "queue"],
        };
        let solver = |name: &&str| {
            name.parse()
                .and_then(|solver: crate::Solver| solver.accepts(settings).map(|()| solver))
                .map_err(|error| blame(error.to_string()))
        };
        match (scene.show.get_ref(), subject, names.as_slice()) {
            (Show::Generate, Subject::Maze(_), _) => Err(self.fault(
                &scene.show,
                "a file or a sample cannot be generated; give this scene a maze with a size",
            )),
            (Show::Generate, _, []) => Ok(Activity::Generate),
            (Show::Generate, Subject::Recipe(recipe), [name]) => {
                recipe.generator = name
                    .parse()
                    .map_err(|error: MazeError| blame(error.to_string()))?;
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
        let size = self.parsed(&table.size)?.unwrap_or(Size::DEFAULT);
        if let Some((text, refusal)) = table.size.as_ref().zip(Limit::Game.check(size).err()) {
            return Err(self.fault(text, refusal));
        }
        let percent = |value: &Option<Spanned<u8>>| {
            self.checked(
                value.as_ref(),
                0,
                |percent| percent <= 100,
                "a percentage from 0 to 100",
            )
        };
        let generator = self.parsed(&table.generator)?.unwrap_or_default();
        Ok(Subject::Recipe(Recipe {
            size,
            seed: table.seed.unwrap_or(1),
            generator,
            loops: percent(&table.loops)?,
            mud: percent(&table.mud)?,
        }))
    }
}
