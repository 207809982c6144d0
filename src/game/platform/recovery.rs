//! Keeping unsaved edits in storage as they are made, and bringing them back at the next launch.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Weak},
};

use bevy::prelude::*;

use super::{
    Job, JobSlot,
    host::{RecoveryFolder, storage},
};
use crate::{
    Format, Maze,
    game::model::{
        CommitGesture, Dialog, Document, DocumentId, DocumentKind, Failure, Interface, Notices,
        OpenDocuments, Pace, Phase, Waker,
    },
    support::{files, words::printable},
};

/// A recovery file has this line, then the document's name, then the maze in Mazescope's format.
const FIRST_LINE: &str = "mazescope-recovery 1\n";

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Recovery>;
    app.add_systems(Startup, restore.run_if(is_on))
        .add_systems(Update, back_up.in_set(Phase::Rule).run_if(is_on))
        .add_systems(Last, finish.run_if(is_on).run_if(on_message::<AppExit>));
}

/// The recovery file of one document.
struct Backup {
    path: PathBuf,
    /// The maze that the file holds, or is about to.
    maze: Weak<Maze>,
}

impl Backup {
    fn new(path: PathBuf, document: &Document) -> Self {
        let maze = Arc::downgrade(&document.maze);
        Self { path, maze }
    }
}

/// The recovery files. Without this resource, unsaved edits last only as long as the app.
#[derive(Resource)]
pub(crate) struct Recovery {
    root: PathBuf,
    /// The folders of games that have ended.
    inherited: Vec<RecoveryFolder>,
    /// This game's folder, which the first edit makes.
    own: Option<RecoveryFolder>,
    files_made: usize,
    backups: HashMap<DocumentId, Backup>,
    writing: JobSlot<()>,
    has_failed: bool,
}

impl Recovery {
    pub fn at(root: PathBuf) -> Self {
        Self {
            root,
            inherited: Vec::new(),
            own: None,
            files_made: 0,
            backups: HashMap::new(),
            writing: JobSlot::default(),
            has_failed: false,
        }
    }

    fn path_for(&mut self, document: &Document) -> anyhow::Result<PathBuf> {
        if let Some(backup) = self.backups.get(&document.id) {
            return Ok(backup.path.clone());
        }
        let own = match &self.own {
            Some(own) => own,
            None => self.own.insert(RecoveryFolder::new_in(&self.root)?),
        };
        self.files_made += 1;
        Ok(own.path_for(self.files_made))
    }

    fn is_backed_up(&self, document: &Document) -> bool {
        let backup = self.backups.get(&document.id);
        backup.is_some_and(|backup| backup.maze.as_ptr() == Arc::as_ptr(&document.maze))
    }

    /// The next file to write or to remove, if the files differ from the unsaved documents.
    fn next_job(&mut self, open_documents: &OpenDocuments) -> Option<Job<()>> {
        if let Some(document) = open_documents.unsaved().find(|it| !self.is_backed_up(it)) {
            let document = document.clone();
            let path = self.path_for(&document);
            let backup = Backup::new(path.as_ref().cloned().unwrap_or_default(), &document);
            self.backups.insert(document.id, backup);
            return Some(Job::io(async move {
                let name = printable(&document.name);
                let maze = document.maze.to_text(Format::Mazescope);
                Ok(RecoveryFolder::write(&path?, &format!("{FIRST_LINE}{name}\n{maze}")).await?)
            }));
        }
        let is_unsaved = |id| open_documents.unsaved().any(|document| document.id == id);
        let outdated = *self.backups.keys().find(|&&id| !is_unsaved(id))?;
        let path = self.backups.remove(&outdated)?.path;
        Some(Job::io(async move {
            storage::remove(&path);
            Ok(())
        }))
    }

    /// Runs jobs until one must be waited for. Returns whether the files are up to date.
    fn advance(
        &mut self,
        open_documents: &OpenDocuments,
        pace: Pace,
        notices: &mut Notices,
    ) -> bool {
        loop {
            if let Some(Err(Failure { message, .. })) = self.writing.collect(pace)
                && !self.has_failed
            {
                self.has_failed = true;
                notices.error(format!("Unsaved edits may be lost. {message}"));
            }
            if self.writing.is_busy() {
                return false;
            }
            match self.next_job(open_documents) {
                Some(job) => self.writing.start_unhurried(job),
                None => return true,
            }
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.writing.collect(Pace::Patient);
    }
}

/// The name and the maze in a recovery file.
fn read(path: &Path) -> Option<(String, Maze)> {
    let bytes = RecoveryFolder::read(path)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let (name, maze) = text.strip_prefix(FIRST_LINE)?.split_once('\n')?;
    Some((printable(name), maze.parse().ok()?))
}

fn restore(
    mut recovery: ResMut<Recovery>,
    mut open_documents: ResMut<OpenDocuments>,
    mut interface: ResMut<Interface>,
    mut notices: ResMut<Notices>,
) {
    let folders = RecoveryFolder::abandoned_in(&recovery.root);
    for path in folders.iter().flat_map(RecoveryFolder::edits) {
        let Some((name, maze)) = read(&path) else {
            notices.info(format!(
                "Unsaved edits in {} are damaged, or from a newer Mazescope. They are left there.",
                files::shown(&path)
            ));
            continue;
        };
        let kind = DocumentKind::Edit { is_saved: false };
        let document = Document::new(open_documents.fresh_name(&name), maze, kind);
        recovery
            .backups
            .insert(document.id, Backup::new(path, &document));
        open_documents.keep(&document);
        interface.dialog = Some(Dialog::Recovered);
    }
    recovery.inherited = folders;
}

fn back_up(
    mut recovery: ResMut<Recovery>,
    open_documents: Res<OpenDocuments>,
    pace: Res<Pace>,
    mut notices: ResMut<Notices>,
    mut waker: ResMut<Waker>,
) {
    if !recovery.advance(&open_documents, *pace, &mut notices) {
        waker.stay_awake();
    }
}

fn finish(world: &mut World) {
    world.trigger(CommitGesture);
    world.resource_scope(|world, mut recovery: Mut<Recovery>| {
        recovery.advance(world.resource(), Pace::Patient, &mut Notices::default());
    });
}
