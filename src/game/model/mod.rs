//! What the user has asked for, what is on show, and the actions that change them.
//!
//! Every other layer may use this one, and it uses none of them.

mod action;
mod celebration;
mod code_panel;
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
mod playback_action;
mod pointer;
mod requests;
mod scene;
mod scores;
mod setup;
mod sharing;
mod speed;
mod spoken;
mod status;
mod tree_view;
mod viewpoint;
mod waker;
mod watching;

use bevy::prelude::*;

pub(super) use action::{Action, Actions, CommitGesture, Intent, Needs};
pub(super) use celebration::{Celebrate, Celebration};
pub(super) use code_panel::{OpenCodePanel, ProgramPosition};
pub(super) use document::{Document, DocumentId, DocumentKind, SourceId};
pub(super) use drawer::DrawerPage;
pub(super) use interface::{Dialog, Focus, Input, Interface, Preferences, Quit, Show, WalkingKeys};
pub(super) use lens::{Lens, Pixels};
pub(super) use mode::Mode;
pub(super) use notices::{Failure, Notices, Severity};
pub(super) use open_documents::{DiscardUnsaved, OpenDocuments, Saved};
pub(super) use overlay::{
    CellLabel, CodeNote, Footprints, Heat, Highlight, MarkedEdge, Overlay, PlayerPose,
};
pub(super) use phase::{Pace, Phase, Refresh, Refreshing};
pub(super) use playback::{Lane, PlayDirection, Solvers, StepSize};
pub(super) use playback_action::PlaybackAction;
pub(super) use pointer::{Hover, Pointer, PointerUse, StrokeButton};
pub(super) use requests::{Cancel, Capture, Incoming, IncomingFrom, Loading, Paste, RecorderState};
pub(super) use scene::Scene;
pub(super) use scores::Scores;
pub(super) use setup::{Choice, Setup};
pub(super) use sharing::{Bookmark, Clipboard, CopyText, OpenLink, Share, Shared, Sharing};
pub(super) use spoken::{
    ControlKind, ControlRequest, ControlUse, PageControl, PageControls, ScreenReaderText,
};
pub(super) use status::{Banner, BoardHeading, Mood, Status};
pub(super) use tree_view::{TreeView, UnfoldTo};
pub(super) use viewpoint::{BoardAreas, CameraAction, Screen, Viewpoint};
pub(super) use waker::Waker;
pub(super) use watching::{RunAgain, WatchAction, WatchRefusal, Watched, Watching};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scores>()
        .init_resource::<Hover>()
        .init_resource::<Loading>()
        .init_resource::<RecorderState>()
        .init_resource::<Sharing>()
        .init_resource::<Watching>()
        .init_resource::<Clipboard>()
        .add_plugins((phase::plugin, action::plugin, waker::plugin))
        .add_plugins((notices::plugin, setup::plugin, open_documents::plugin))
        .add_plugins((scene::plugin, playback::plugin, playback_action::plugin))
        .add_plugins((interface::plugin, celebration::plugin, tree_view::plugin))
        .add_plugins((status::plugin, overlay::plugin, viewpoint::plugin));
}
