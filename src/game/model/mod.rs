//! What the user has asked for, what is on show, and the actions that change them.
//!
//! Every other layer may use this one, and it uses none of them.

mod action;
mod celebration;
mod document;
mod drawer;
mod interface;
mod lens;
mod mode;
mod notices;
mod open_documents;
mod overlay;
mod phase;
mod playback;
mod pointer;
mod requests;
mod scene;
mod scores;
mod setup;
mod sharing;
mod speed;
mod spoken;
mod status;
mod transport;
mod viewpoint;
mod waker;

use bevy::prelude::*;

pub(super) use {
    action::{Action, Actions, CommitGesture, Intent, Needs},
    celebration::{Celebrate, Celebration},
    document::{Document, DocumentId, DocumentKind, SourceId},
    drawer::DrawerPage,
    interface::{Dialog, Focus, Input, Interface, Preferences, Quit, Show, WalkingKeys},
    lens::{Lens, Pixels},
    mode::Mode,
    notices::{Failure, Notices, Severity},
    open_documents::{DiscardUnsaved, OpenDocuments, Saved},
    overlay::{CellLabel, Footprints, Heat, Highlight, MarkedEdge, Overlay, PlayerPose},
    phase::{Pace, Phase, Refresh, Refreshing},
    playback::{Lane, PlayDirection, Solvers, StepSize},
    pointer::{Hover, Pointer, PointerUse, StrokeButton},
    requests::{
        Cancel, Capture, Incoming, IncomingFrom, Loading, Paste, RecordingTime, WindowHidden,
    },
    scene::Scene,
    scores::Scores,
    setup::{Choice, Setup},
    sharing::{Bookmark, Clipboard, CopyText, OpenLink, Share, Shared, Sharing},
    spoken::ScreenReaderText,
    status::{Banner, BoardHeading, Mood, Status},
    transport::Transport,
    viewpoint::{BoardAreas, CameraAction, Screen, Viewpoint},
    waker::Waker,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scores>()
        .init_resource::<Hover>()
        .add_plugins((phase::plugin, action::plugin, waker::plugin))
        .add_plugins((notices::plugin, setup::plugin, open_documents::plugin))
        .add_plugins((scene::plugin, playback::plugin, transport::plugin))
        .add_plugins((interface::plugin, celebration::plugin, requests::plugin))
        .add_plugins((
            sharing::plugin,
            status::plugin,
            overlay::plugin,
            viewpoint::plugin,
        ));
}
