//! The order of a frame.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub(super) fn plugin(app: &mut App) {
    use {Phase::*, Refreshing::*};
    app.configure_sets(
        Update,
        (
            Input, Apply, Rule, Tick, Replay, Forget, Describe, Layout, Focus, Paint,
        )
            .chain(),
    )
    .configure_sets(Refresh, (Prepare, Reset, Plan, Collect, Follow).chain());
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Keys, drops and changed files become actions.
    Input,
    /// Each action goes to its owner.
    Apply,
    /// The mode's own rules run.
    Rule,
    /// The playhead moves.
    Tick,
    /// The runs catch up with the playhead.
    Replay,
    /// What the mode said last frame is cleared.
    Forget,
    /// The mode says how things stand.
    Describe,
    /// The panels and the boards get their rectangles.
    Layout,
    /// Each board gets its lens.
    Focus,
    Paint,
}

/// Runs between actions, to bring the scene up to date with the setup and take in finished work.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Refresh;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Refreshing {
    /// The last chance to change the setup.
    Prepare,
    /// A scene that the setup has left behind is dropped.
    Reset,
    /// The mode starts the work on its new scene.
    Plan,
    /// Work that has finished hands in its result.
    Collect,
    /// State that depends on the scene follows it.
    Follow,
}

/// Whether slow work may be spread over several frames.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// The window must stay responsive.
    Live,
    /// Every frame must be exact, however long it takes.
    Patient,
}
