//! Writing the maze on show to a file.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{Job, Slot, host::storage};
use crate::{
    Maze,
    format::{Export, Sheet},
    game::model::{
        Actions, Intent, Notices, Pace, Quit, Refresh, Refreshing, Saved, Scene, Setup, Waker,
    },
    picture::Style,
    support::files,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saving>()
        .add_observer(save)
        .add_systems(Refresh, report.in_set(Refreshing::Collect));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct SaveFile {
    pub path: PathBuf,
    pub export: Export,
    /// It was asked for on the way out, which goes on once it has succeeded.
    pub then_quit: bool,
}

impl Intent for SaveFile {}

/// The name that is offered for a file of the maze on show.
pub(super) fn usual_name(setup: &Setup, export: Export) -> String {
    let document = setup.document.as_ref();
    let stem = document.and_then(|document| Path::new(&document.name).file_stem());
    let stem = stem.map_or("maze".into(), |stem| stem.to_string_lossy());
    format!("{stem}.{}", export.description().extension)
}

struct Written {
    request: SaveFile,
    maze: Arc<Maze>,
    /// What the format could not hold.
    losses: Vec<String>,
}

#[derive(Resource, Default)]
struct Saving(Vec<Slot<Written>>);

/// However the game ends, a save that has begun is finished.
impl Drop for Saving {
    fn drop(&mut self) {
        for slot in &mut self.0 {
            slot.collect(Pace::Patient);
        }
    }
}

fn save(
    request: On<SaveFile>,
    mut saving: ResMut<Saving>,
    scene: Res<Scene>,
    setup: Res<Setup>,
    mut notices: ResMut<Notices>,
) {
    let Some(maze) = scene.maze().cloned() else {
        return notices.error("there is no maze to save yet");
    };
    let request = request.event().clone();
    let title = setup.title();
    let job = Job::io(async move {
        let sheet = Sheet {
            maze: &maze,
            solutions: &[],
            title: &title,
            style: Style::FOR_PAPER,
        };
        let losses = storage::save(&request.path, request.export, sheet).await?;
        Ok(Written {
            request,
            maze,
            losses,
        })
    });
    saving.0.push(job.into());
}

fn report(
    mut saving: ResMut<Saving>,
    pace: Res<Pace>,
    mut notices: ResMut<Notices>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    for outcome in saving.0.iter_mut().filter_map(|slot| slot.collect(*pace)) {
        let Written {
            request,
            maze,
            losses,
        } = match outcome {
            Ok(written) => written,
            Err(failure) => {
                notices.error(failure);
                continue;
            }
        };
        let notes: String = losses
            .iter()
            .map(|loss| format!("\nNote: {loss}."))
            .collect();
        notices.info(format!("{}.{notes}", storage::saved_news(&request.path)));
        if losses.is_empty() && storage::IS_SAVING_CERTAIN {
            actions.push(Saved {
                maze,
                name: files::name_of(&request.path),
            });
        }
        if request.then_quit {
            actions.push(Quit::IfSaved);
        }
    }
    saving.0.retain(Slot::is_busy);
    if !saving.0.is_empty() {
        waker.stay_awake();
    }
}
