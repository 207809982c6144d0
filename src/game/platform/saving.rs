//! Writing the maze on show to a file.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{Job, JobSlot, Jobs, host::storage};
use crate::{
    Maze,
    format::{Export, Sheet},
    game::model::{Actions, Intent, Notices, Pace, Quit, Refresh, Refreshing, Saved, Scene, Setup},
    picture::StillStyle,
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
    /// Whether the user was quitting, in which case the game quits after a successful save.
    pub then_quit: bool,
}

impl Intent for SaveFile {}

/// The name that is offered for a file of the maze on show.
pub(super) fn default_name(setup: &Setup, export: Export) -> String {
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

/// The saves that are under way.
#[derive(Resource, Default)]
struct Saving(Vec<JobSlot<Written>>);

/// However the game ends, a save that has begun is finished.
impl Drop for Saving {
    fn drop(&mut self) {
        JobSlot::collect_all(&mut self.0, Pace::Patient);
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
            style: StillStyle::FOR_PAPER,
        };
        let losses = storage::save(&request.path, request.export, sheet).await?;
        Ok(Written {
            request,
            maze,
            losses,
        })
    });
    saving.0.push(JobSlot::holding(job));
}

fn report(mut saving: ResMut<Saving>, mut jobs: Jobs, mut actions: ResMut<Actions>) {
    for slot in &mut saving.0 {
        let Some(written) = jobs.collect(slot) else {
            continue;
        };
        let mut message = storage::saved_message(&written.request.path) + ".";
        for loss in &written.losses {
            message += &format!("\nNote: {loss}.");
        }
        jobs.notices.info(message);
        if written.losses.is_empty() && storage::IS_SAVING_CERTAIN {
            actions.push(Saved {
                maze: written.maze,
                name: files::name_of(&written.request.path),
            });
        }
        if written.request.then_quit {
            actions.push(Quit::IfSaved);
        }
    }
    saving.0.retain(JobSlot::is_busy);
}
