//! Getting mazes and answers in from files, drops and the clipboard, and saving mazes.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

use super::{
    Pace, Phase,
    action::Action,
    job::{self, Job},
    notices::Notices,
    scene::Scene,
    setup::{Choice, Mode, Setup, Submission},
    shelf::{Document, Shelf, name_of},
    waker::Waker,
};
use crate::{
    Maze,
    check::check_either,
    files,
    format::{self, Limit, ReadOptions, Reading},
    render::{Export, Sheet, Theme},
    samples::SAMPLES,
    words::capitalised,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opening>()
        .add_message::<FileDragAndDrop>()
        .add_systems(Update, (open_dropped, finish_opening).in_set(Phase::Input));
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum FileAction {
    Open(PathBuf),
    Paste,
    OpenText(String),
    /// By its place in [`SAMPLES`].
    OpenSample(usize),
    /// Reads the file on show again.
    Reload,
    Save(PathBuf, Export),
}

struct Opened {
    choice: Choice,
    news: Option<String>,
}

#[derive(Resource, Default)]
pub(super) struct Opening(Option<Job<Opened>>);

impl Opening {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }
}

fn game_options() -> ReadOptions {
    ReadOptions {
        limit: Limit::Game,
        ..ReadOptions::default()
    }
}

fn describe(name: &str, reading: &Reading) -> String {
    reading
        .notes
        .iter()
        .fold(format!("{name}: {reading}."), |text, note| {
            format!("{text}\n{}.", capitalised(note))
        })
}

/// Takes bytes for a maze or for an answer to `present`. In Check, an answer is tried first.
fn interpret(
    name: &str,
    bytes: Vec<u8>,
    path: Option<&Path>,
    present: &Maze,
    mode: Mode,
) -> Result<Opened, String> {
    let verdict = || {
        check_either(present, &bytes, None)
            .ok()
            .map(|(_, verdict)| verdict)
    };
    let as_maze = if mode == Mode::Check && verdict().is_some() {
        None
    } else {
        Some(format::read(&bytes, &game_options()))
    };
    match as_maze {
        Some(Ok(reading)) => {
            let news = Some(describe(name, &reading));
            let document = match path {
                Some(path) => Document::from_file(path, reading, game_options()),
                None => Document::new(name, reading.maze),
            };
            Ok(Opened {
                choice: Choice::Document(document),
                news,
            })
        }
        Some(Err(error))
            if !verdict().is_some_and(|verdict| {
                verdict.agreed() > 2 || (verdict.is_valid() && error.line().is_none())
            }) =>
        {
            Err(format!(
                "Could not open {}{name}: {}",
                if path.is_some() { "file " } else { "" },
                error.report(name)
            ))
        }
        _ => Ok(Opened {
            choice: Choice::Submission(Submission {
                name: name.to_owned(),
                bytes: bytes.into(),
                question: None,
            }),
            news: None,
        }),
    }
}

#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    setup: ResMut<'w, Setup>,
    scene: Res<'w, Scene>,
    shelf: ResMut<'w, Shelf>,
    notices: ResMut<'w, Notices>,
}

pub(super) fn handle(
    In(action): In<FileAction>,
    mut opening: ResMut<Opening>,
    mut desk: Desk,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut actions: MessageWriter<Action>,
) {
    let present = desk.scene.maze.clone();
    let mode = desk.setup.mode;
    opening.0 = Some(match action {
        FileAction::Save(path, export) => return save(&path, export, &mut desk),
        FileAction::Paste => {
            return match clipboard
                .and_then(|mut clipboard| clipboard.get_text())
                .filter(|text| !text.trim().is_empty())
            {
                Some(text) => {
                    actions.write(FileAction::OpenText(text).into());
                }
                None => desk.notices.info("The clipboard holds no text."),
            };
        }
        FileAction::Open(path) => Job::start(move |_| {
            interpret(
                &name_of(&path),
                files::read(&path).map_err(|error| error.to_string())?,
                Some(&path),
                &present,
                mode,
            )
        }),
        FileAction::OpenText(text) => {
            Job::start(move |_| interpret("pasted text", text.into_bytes(), None, &present, mode))
        }
        FileAction::OpenSample(index) => Job::start(move |_| {
            let sample = SAMPLES.get(index).ok_or("there is no such sample")?;
            Ok(Opened {
                choice: Choice::Document(Document::new(
                    sample.title,
                    sample
                        .text
                        .parse::<Maze>()
                        .map_err(|error| error.to_string())?,
                )),
                news: None,
            })
        }),
        FileAction::Reload => {
            let Some((old, source)) = desk
                .setup
                .document
                .clone()
                .and_then(|old| old.source.clone().map(|source| (old, source)))
            else {
                return;
            };
            Job::start(move |_| {
                let reading = files::read_maze(&source.path, &source.options)
                    .map_err(|error| error.to_string())?;
                let news = Some(describe(&format!("Reloaded {}", old.name), &reading));
                Ok(Opened {
                    choice: Choice::Document(Document {
                        id: old.id,
                        ..Document::from_file(&source.path, reading, source.options)
                    }),
                    news,
                })
            })
        }
    });
}

fn save(path: &Path, export: Export, desk: &mut Desk<'_>) {
    let title = desk.setup.document.as_ref().map_or_else(
        || desk.setup.recipe.to_string(),
        |document| document.name.clone(),
    );
    let sheet = Sheet {
        maze: &desk.scene.maze,
        solutions: &[],
        title: &title,
        theme: Theme::Light,
    };
    let losses = match files::write(path, |out| export.write(&sheet, out)) {
        Ok(losses) => losses,
        Err(error) => return desk.notices.error(error.to_string()),
    };
    desk.notices.info(
        losses
            .iter()
            .fold(format!("Saved {}.", files::shown(path)), |text, loss| {
                format!("{text}\nNote: {loss}.")
            }),
    );
    if let Some(document) = desk
        .setup
        .document
        .as_mut()
        .filter(|document| document.is_edit && losses.is_empty())
    {
        document.is_unsaved = false;
        document.name = name_of(path);
        desk.shelf.keep(document);
    }
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Action>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(FileAction::Open(path_buf.clone()).into());
        }
    }
}

fn finish_opening(
    mut opening: ResMut<Opening>,
    pace: Res<Pace>,
    mut notices: ResMut<Notices>,
    mut waker: ResMut<Waker>,
    mut actions: MessageWriter<Action>,
) {
    if opening.is_busy() {
        waker.stay_awake();
    }
    match job::collect(&mut opening.0, *pace) {
        Some(Ok(Opened { choice, news })) => {
            notices.current = None;
            news.into_iter().for_each(|news| notices.info(news));
            actions.write(choice.into());
        }
        Some(Err(why)) => notices.error(why),
        None => {}
    }
}
