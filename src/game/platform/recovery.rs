//! Keeping unsaved edits in storage as they are made, and bringing them back at the next launch.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Weak},
};

use bevy::prelude::*;

use super::{
    Job, Slot,
    host::{RecoveryFolder, storage},
};
use crate::{
    Format, Maze,
    game::model::{
        Dialog, Document, DocumentId, DocumentKind, Failure, Interface, Notices, OpenDocuments,
        Pace, Phase, Settle, Waker,
    },
    support::{files, words::printable},
};

/// The name follows on the next line, and then the maze in its own format.
const FIRST_LINE: &str = "mazescope-recovery 1\n";

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Recovery>;
    app.add_systems(Startup, bring_back.run_if(is_on))
        .add_systems(Update, keep_up.in_set(Phase::Rule).run_if(is_on))
        .add_systems(Last, finish.run_if(is_on).run_if(on_message::<AppExit>));
}

struct Kept {
    path: PathBuf,
    /// The maze that the file holds, or is about to.
    maze: Weak<Maze>,
}

/// Without it, unsaved edits last only as long as the app.
#[derive(Resource)]
pub(crate) struct Recovery {
    root: PathBuf,
    inherited: Vec<RecoveryFolder>,
    /// Made by the first edit.
    own: Option<RecoveryFolder>,
    files_made: usize,
    kept: HashMap<DocumentId, Kept>,
    writing: Slot<()>,
    has_failed: bool,
}

impl Recovery {
    pub fn at(root: PathBuf) -> Self {
        Self {
            root,
            inherited: Vec::new(),
            own: None,
            files_made: 0,
            kept: HashMap::new(),
            writing: Slot::default(),
            has_failed: false,
        }
    }

    pub(super) fn within(user_folder: &Path) -> Self {
        Self::at(user_folder.join("mazescope").join("recovery"))
    }

    fn path_for(&mut self, document: &Document) -> anyhow::Result<PathBuf> {
        if let Some(kept) = self.kept.get(&document.id) {
            return Ok(kept.path.clone());
        }
        let own = match &self.own {
            Some(own) => own,
            None => self.own.insert(RecoveryFolder::new_in(&self.root)?),
        };
        self.files_made += 1;
        Ok(own.path_for(self.files_made))
    }

    /// The next thing to do, if the files differ from the shelf.
    fn next_job(&mut self, open_documents: &OpenDocuments) -> Option<Job<()>> {
        let is_kept = |document: &Document| {
            self.kept
                .get(&document.id)
                .is_some_and(|kept| kept.maze.as_ptr() == Arc::as_ptr(&document.maze))
        };
        if let Some(document) = open_documents
            .unsaved()
            .find(|document| !is_kept(document))
            .cloned()
        {
            let path = self.path_for(&document);
            let kept = Kept {
                path: path.as_ref().cloned().unwrap_or_default(),
                maze: Arc::downgrade(&document.maze),
            };
            self.kept.insert(document.id, kept);
            return Some(Job::io(async move {
                let name = printable(&document.name);
                let maze = document.maze.to_text(Format::Mazescope);
                Ok(RecoveryFolder::write(&path?, &format!("{FIRST_LINE}{name}\n{maze}")).await?)
            }));
        }
        let done_with = *self
            .kept
            .keys()
            .find(|&&id| open_documents.unsaved().all(|document| document.id != id))?;
        let path = self.kept.remove(&done_with)?.path;
        Some(Job::io(async move {
            storage::remove(&path);
            Ok(())
        }))
    }

    /// Tells whether the files match the shelf.
    fn advance(
        &mut self,
        open_documents: &OpenDocuments,
        pace: Pace,
        notices: &mut Notices,
    ) -> bool {
        loop {
            if let Some(Err(Failure { message, .. })) = self.writing.collect(pace)
                && !std::mem::replace(&mut self.has_failed, true)
            {
                notices.error(format!("Unsaved edits may be lost. {message}"));
            }
            if self.writing.is_busy() {
                return false;
            }
            match self.next_job(open_documents) {
                Some(job) => self.writing.start(job.unhurried()),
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

struct Stored {
    name: String,
    maze: Maze,
}

fn read(path: &Path) -> Option<Stored> {
    let bytes = RecoveryFolder::read(path)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let (name, maze) = text.strip_prefix(FIRST_LINE)?.split_once('\n')?;
    Some(Stored {
        name: printable(name),
        maze: maze.parse().ok()?,
    })
}

fn bring_back(
    mut recovery: ResMut<Recovery>,
    mut open_documents: ResMut<OpenDocuments>,
    mut interface: ResMut<Interface>,
    mut notices: ResMut<Notices>,
) {
    recovery.inherited = RecoveryFolder::abandoned_in(&recovery.root);
    let paths: Vec<PathBuf> = recovery
        .inherited
        .iter()
        .flat_map(RecoveryFolder::edits)
        .collect();
    for path in paths {
        match read(&path) {
            Some(stored) => {
                let document = Document::new(
                    open_documents.fresh_name(&stored.name),
                    stored.maze,
                    DocumentKind::Edit { is_saved: false },
                );
                recovery.kept.insert(
                    document.id,
                    Kept {
                        path,
                        maze: Arc::downgrade(&document.maze),
                    },
                );
                open_documents.keep(&document);
                interface.dialog = Some(Dialog::Recovered);
            }
            None => notices.info(format!(
                "Unsaved edits in {} are damaged, or from a newer Mazescope. They are left there.",
                files::shown(&path)
            )),
        }
    }
}

fn keep_up(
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
    world.trigger(Settle);
    world.resource_scope(|world, mut recovery: Mut<Recovery>| {
        recovery.advance(
            world.resource::<OpenDocuments>(),
            Pace::Patient,
            &mut Notices::default(),
        );
    });
}
