//! The one way to change anything: an action in one ordered queue, handled by its owner.
//!
//! A feature declares its actions as an [`Intent`] and adds an observer for them, so nothing here
//! names any feature.

use std::{any::Any, fmt::Debug, sync::Arc};

use bevy::{ecs::event::GlobalTrigger, prelude::*};

use super::{Mode, Phase, Refresh, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .add_systems(Update, apply_actions.in_set(Phase::Apply));
}

/// One feature's kind of action.
pub(crate) trait Intent:
    for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + Debug + PartialEq
{
    fn needs(&self) -> Needs {
        Needs::Scene
    }

    /// Whether a key that is held down may ask for it again.
    fn may_repeat(&self) -> bool {
        false
    }
}

/// What must be up to date before an action is handled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Needs {
    /// For an action that continues a gesture, and may come many times a frame.
    Nothing,
    /// For an action that changes the setup, so that a scene built first would be thrown away.
    Setup,
    /// The scene too, so that "solve, then step" steps the solver.
    Scene,
}

/// Tells a feature to write to the setup what a gesture has done so far.
#[derive(Event)]
pub(crate) struct CommitGesture;

trait AnyIntent: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<I: Intent> AnyIntent for I {
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// An action of any feature.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    intent: Arc<dyn AnyIntent>,
    needs: Needs,
    pub may_repeat: bool,
}

impl Action {
    pub fn get<I: Intent>(&self) -> Option<&I> {
        (&*self.intent as &dyn Any).downcast_ref()
    }
}

impl<I: Intent> From<I> for Action {
    fn from(intent: I) -> Self {
        Self {
            needs: intent.needs(),
            may_repeat: intent.may_repeat(),
            intent: Arc::new(intent),
        }
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.intent.equals(&*other.intent)
    }
}

/// The actions that wait, the oldest first.
#[derive(Resource, Default)]
pub(crate) struct Actions(Vec<Action>);

impl Actions {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.0.push(action.into());
    }

    pub fn extend(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.0.extend(actions);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Applies every waiting action. Those that an action pushes come before the one after it.
fn apply_actions(world: &mut World) {
    let mut pending: Vec<Action> = Vec::new();
    let mut is_refreshed = false;
    loop {
        pending.extend(world.resource_mut::<Actions>().0.drain(..).rev());
        match pending.pop() {
            Some(action) => {
                apply(world, &action);
                is_refreshed = false;
            }
            None if is_refreshed => return,
            None => {
                world.run_schedule(Refresh);
                is_refreshed = true;
            }
        }
    }
}

fn apply(world: &mut World, action: &Action) {
    if action.needs >= Needs::Setup {
        world.trigger(CommitGesture);
    }
    if action.needs >= Needs::Scene {
        world.run_schedule(Refresh);
    }
    action.intent.trigger(world);
    world.flush();
    if !matches!(world.resource::<NextState<Mode>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
    world.resource_mut::<Waker>().stay_awake();
}
