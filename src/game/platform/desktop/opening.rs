//! Fetching the bytes of a file that was picked, dropped or changed.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::sources::{Fingerprint, OpenedFile, Sources};
use crate::{
    format::input,
    game::{
        model::{
            Actions, Cancel, Incoming, Intent, Loading, Notices, Pace, Phase, Refresh, Refreshing,
            Sender, Waker,
        },
        platform::{Job, Slot},
    },
    support::files,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sources>()
        .init_resource::<Fetching>()
        .add_message::<FileDragAndDrop>()
        .add_observer(fetch)
        .add_observer(|_: On<Cancel>, mut fetching: ResMut<Fetching>| fetching.0.cancel())
        .add_systems(Update, open_dropped.in_set(Phase::Input))
        .add_systems(Refresh, hand_over.in_set(Refreshing::Collect));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct OpenFile {
    path: PathBuf,
    occasion: OpenReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpenReason {
    Picked,
    Changed,
    Launch,
    Mask,
}

impl Intent for OpenFile {}

impl OpenFile {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            occasion: OpenReason::Picked,
        }
    }

    pub(super) fn on(path: PathBuf, occasion: OpenReason) -> Self {
        Self { path, occasion }
    }
}

struct Fetched {
    request: OpenFile,
    fingerprint: Option<Fingerprint>,
    bytes: Vec<u8>,
}

#[derive(Resource, Default)]
struct Fetching(Slot<Fetched>);

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut actions: ResMut<Actions>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.push(OpenFile::at(path_buf));
        }
    }
}

fn fetch(request: On<OpenFile>, mut fetching: ResMut<Fetching>) {
    let request = request.event().clone();
    fetching.0.start(Job::io(async move {
        // Taken first, so that a change during the read counts as a change.
        let fingerprint = Fingerprint::of(&request.path);
        let bytes = input::read_in_slices(&request.path).await?;
        Ok(Fetched {
            request,
            fingerprint,
            bytes,
        })
    }));
}

fn hand_over(
    mut fetching: ResMut<Fetching>,
    mut sources: ResMut<Sources>,
    mut loading: ResMut<Loading>,
    pace: Res<Pace>,
    mut notices: ResMut<Notices>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    match fetching.0.collect(*pace) {
        Some(Ok(Fetched {
            request,
            fingerprint,
            bytes,
        })) => {
            let source = fingerprint.map(|_| sources.note(&request.path, fingerprint));
            let sender = match source {
                _ if request.occasion == OpenReason::Mask => Sender::Mask,
                Some(source) if request.occasion == OpenReason::Changed => Sender::Reload(source),
                Some(source) if request.occasion == OpenReason::Launch => Sender::Launch(source),
                source => Sender::File(source),
            };
            actions.push(Incoming {
                name: files::name_of(&request.path),
                bytes: Arc::new(bytes),
                sender,
            });
        }
        Some(Err(failure)) => notices.error(failure),
        None if fetching.0.is_busy() => waker.stay_awake(),
        None => {}
    }
    loading.is_fetching = fetching.0.is_busy();
}

impl OpenedFile {
    /// The action that opens it for review, if that is called for and it can be read again.
    pub(in crate::game) fn review(&self) -> Option<OpenFile> {
        (!self.reading.doubts.is_empty() && self.path.is_file())
            .then(|| OpenFile::on(self.path.clone(), OpenReason::Launch))
    }
}
