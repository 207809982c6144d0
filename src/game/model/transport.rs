//! What can be asked of the playhead.

use bevy::prelude::*;

use super::{Cancel, Intent, Mode, PlayDirection, Solvers, StepSize};
use crate::timeline::{Moment, Playhead};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(transport).add_observer(stop_seeking);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    PlayPause,
    /// Plays backwards, or pauses if it does already.
    Rewind,
    Back,
    Forward,
    First,
    Last,
    /// Pauses at a step.
    Seek(u32),
    /// Pauses anywhere, even within a step.
    Scrub(Playhead),
    /// Shows what a script asks for.
    Direct(Moment),
    Slower,
    Faster,
    ToggleStepSize,
}

impl Intent for Transport {
    fn may_repeat(&self) -> bool {
        !matches!(self, Self::PlayPause | Self::Rewind | Self::ToggleStepSize)
    }
}

fn transport(transport: On<Transport>, mut solvers: ResMut<Solvers>, mode: Res<State<Mode>>) {
    if !mode.has_timeline {
        return;
    }
    let speed = solvers.speed();
    match *transport {
        Transport::PlayPause if solvers.is_playing() => solvers.halt(),
        Transport::PlayPause => solvers.play(PlayDirection::Forwards),
        Transport::Rewind if solvers.plays(PlayDirection::Backwards) => solvers.halt(),
        Transport::Rewind => solvers.play(PlayDirection::Backwards),
        Transport::Back => solvers.step_once(PlayDirection::Backwards),
        Transport::Forward => solvers.step_once(PlayDirection::Forwards),
        Transport::First => solvers.pause_at(Playhead::at(0)),
        // The runs stay playing, so that an upcoming solver still follows.
        Transport::Last => solvers.jump_to(Playhead::at(u32::MAX)),
        Transport::Seek(step) => solvers.pause_at(Playhead::at(step)),
        Transport::Scrub(playhead) => solvers.pause_at(playhead),
        Transport::Direct(moment) => solvers.direct(moment),
        Transport::Slower => solvers.speed = Some(speed.slower()),
        Transport::Faster => solvers.speed = Some(speed.faster()),
        Transport::ToggleStepSize => {
            solvers.stride = match solvers.stride {
                StepSize::Step => StepSize::Line,
                StepSize::Line => StepSize::Step,
            };
        }
    }
}

fn stop_seeking(_: On<Cancel>, mut solvers: ResMut<Solvers>) {
    if solvers.seeking().is_some() {
        solvers.halt();
    }
}
