//! The one way to change anything: an `Action`, handed to the feature that owns it.

use bevy::prelude::*;

use super::{
    Phase,
    camera::{self, Look},
    editor::{self, Edit},
    interface::{self, Show},
    opening::{self, FileAction},
    playback::{self, Transport},
    player::{self, Walk},
    quiz::{self, Predict},
    record::{self, Capture},
    scene,
    setup::{self, Choice},
    waker::Waker,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_systems(Update, apply_actions.in_set(Phase::Apply));
}

macro_rules! actions {
    ($($kind:ident => $handler:path,)*) => {
        #[derive(Message, Clone, Debug, PartialEq)]
        pub(super) enum Action { $($kind($kind),)* }

        $(impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$kind(action)
            }
        })*

        fn dispatch(world: &mut World, action: Action) -> Result {
            match action { $(Action::$kind(action) => world.run_system_cached_with($handler, action)?,)* }
            Ok(())
        }
    };
}

actions! {
    Choice => setup::choose,
    Transport => playback::transport,
    Look => camera::look,
    Show => interface::show,
    FileAction => opening::handle,
    Edit => editor::edit,
    Walk => player::walk,
    Predict => quiz::predict,
    Capture => record::capture,
}

/// Brings the scene up to date before each action, so that "solve, then step" steps the solver.
fn apply_actions(world: &mut World) -> Result {
    let take = |world: &mut World| {
        world
            .resource_mut::<Messages<Action>>()
            .drain()
            .collect::<Vec<_>>()
    };
    let mut pending = take(world);
    pending.reverse();
    while let Some(action) = pending.pop() {
        if !matches!(action, Action::Choice(_)) {
            world.run_system_cached(scene::prepare)?;
        }
        dispatch(world, action)?;
        pending.extend(take(world).into_iter().rev());
        world.resource_mut::<Waker>().stay_awake();
    }
    Ok(world.run_system_cached(scene::prepare)?)
}
