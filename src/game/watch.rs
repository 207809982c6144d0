//! Reloading the open file when it is saved. A thread looks at it, so that the window can sleep.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::prelude::*;

use super::{
    Phase,
    action::Action,
    opening::FileAction,
    setup::Setup,
    shelf::Fingerprint,
    waker::{Alarm, Waker},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        reload_when_saved
            .in_set(Phase::Input)
            .run_if(|interface: Res<super::interface::Interface>| interface.presentation.is_none()),
    );
}

struct Watch {
    path: PathBuf,
    /// The thread ends once it alone holds this.
    has_changed: Arc<AtomicBool>,
}

impl Watch {
    fn start(path: &Path, read_as: Option<Fingerprint>, alarm: Alarm) -> Self {
        let has_changed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_changed);
        let watched = path.to_owned();
        // Without a thread the file still opens; it only does not reload.
        let _ = std::thread::Builder::new().spawn(move || {
            let mut loaded = read_as;
            let mut latest = read_as;
            while Arc::strong_count(&flag) > 1 {
                std::thread::sleep(Duration::from_millis(200));
                // Editors write in several goes, so a change counts once it has held still.
                if std::mem::replace(&mut latest, Fingerprint::of(&watched)) == latest
                    && latest != loaded
                {
                    loaded = latest;
                    flag.store(true, Relaxed);
                    alarm();
                }
            }
        });
        Self {
            path: path.to_owned(),
            has_changed,
        }
    }
}

fn reload_when_saved(
    setup: Res<Setup>,
    waker: Res<Waker>,
    mut watch: Local<Option<Watch>>,
    mut actions: MessageWriter<Action>,
) {
    let source = setup
        .document
        .as_ref()
        .and_then(|document| document.source.as_ref());
    if watch.as_ref().map(|watch| &watch.path) != source.map(|source| &source.path) {
        *watch = source
            .map(|source| Watch::start(&source.path, source.read_as, Arc::clone(&waker.alarm)));
    }
    if watch
        .as_ref()
        .is_some_and(|watch| watch.has_changed.swap(false, Relaxed))
    {
        actions.write(FileAction::Reload.into());
    }
}
