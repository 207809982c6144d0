//! The few seconds of confetti after a win.

use bevy::prelude::*;

use super::{Choice, Intent, Phase, Preferences, Waker};
use crate::{Cell, timeline::Motion};

pub(super) fn plugin(app: &mut App) {
    let stop = |_: On<Choice>, mut commands: Commands| commands.remove_resource::<Celebration>();
    let tick = tick.run_if(resource_exists::<Celebration>);
    app.add_observer(begin)
        .add_observer(stop)
        .add_systems(Update, tick.in_set(Phase::Tick));
}

/// The confetti bursts from this cell.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Celebrate(pub Cell);

impl Intent for Celebrate {}

#[derive(Resource)]
pub(crate) struct Celebration {
    pub cell: Cell,
    pub seconds: f32,
}

impl Celebration {
    pub const SECONDS: f32 = 2.6;
}

fn begin(celebrate: On<Celebrate>, preferences: Res<Preferences>, mut commands: Commands) {
    if preferences.motion == Motion::Full {
        commands.insert_resource(Celebration {
            cell: celebrate.0,
            seconds: 0.0,
        });
    }
}

fn tick(
    mut celebration: ResMut<Celebration>,
    time: Res<Time>,
    mut commands: Commands,
    mut waker: ResMut<Waker>,
) {
    celebration.seconds += time.delta_secs().min(0.125);
    if celebration.seconds >= Celebration::SECONDS {
        commands.remove_resource::<Celebration>();
    }
    waker.stay_awake();
}
