//! Reloading the file on show when it is saved.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use bevy::{platform::cell::SyncCell, prelude::*};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::{
    opening::{OpenFile, OpenReason},
    sources::{Fingerprint, Sources},
};
use crate::{
    game::{
        model::{Actions, Document, Phase, Setup, SourceId, Waker},
        platform::surface::WindowWaker,
    },
    support::files,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload_when_saved.in_set(Phase::Input));
}

/// Editors write in several goes, so a change counts once the file has held still for this long.
const STILL_SECONDS: f32 = 0.2;

struct Watch {
    source: SourceId,
    /// `None` if the system cannot watch the file, which then opens but does not reload.
    _watcher: SyncCell<Option<RecommendedWatcher>>,
    was_touched: Arc<AtomicBool>,
    settling: Option<Timer>,
}

impl Watch {
    fn start(source: SourceId, path: &Path, window: WindowWaker) -> Self {
        // The file may have changed while another maze was on show.
        let was_touched = Arc::new(AtomicBool::new(true));
        let watcher = watcher_of(path, Arc::clone(&was_touched), window);
        Self {
            source,
            _watcher: SyncCell::new(watcher.ok()),
            was_touched,
            settling: None,
        }
    }
}

/// Watches the file's folder, because many editors save by replacing the file with a new one.
fn watcher_of(
    path: &Path,
    was_touched: Arc<AtomicBool>,
    window: WindowWaker,
) -> notify::Result<RecommendedWatcher> {
    let file = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let name = file.file_name().map(ToOwned::to_owned);
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let concerns_file = event.is_ok_and(|event| {
            let names_file = event
                .paths
                .iter()
                .any(|path| path.file_name() == name.as_deref());
            event.need_rescan() || (names_file && !matches!(event.kind, EventKind::Access(_)))
        });
        if concerns_file {
            was_touched.store(true, Relaxed);
            window.wake();
        }
    })?;
    watcher.watch(files::folder_of(&file), RecursiveMode::NonRecursive)?;
    Ok(watcher)
}

fn reload_when_saved(
    mut watch: Local<Option<Watch>>,
    setup: Res<Setup>,
    sources: Res<Sources>,
    window: Res<WindowWaker>,
    time: Res<Time<Real>>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    let shown = setup.document.as_ref().and_then(Document::source);
    let Some((id, source)) = shown.and_then(|id| Some((id, sources.get(id)?))) else {
        *watch = None;
        return;
    };
    watch.take_if(|watch| watch.source != id);
    let watch = watch.get_or_insert_with(|| Watch::start(id, &source.path, window.clone()));
    if watch.was_touched.swap(false, Relaxed) {
        watch.settling = Some(Timer::from_seconds(STILL_SECONDS, TimerMode::Once));
    } else if let Some(timer) = &mut watch.settling
        && timer.tick(time.delta()).is_finished()
    {
        watch.settling = None;
        if Fingerprint::of(&source.path) != Some(source.read_as) {
            actions.push(OpenFile::new(source.path.clone(), OpenReason::Changed));
        }
    }
    if watch.settling.is_some() {
        waker.stay_awake();
    }
}
