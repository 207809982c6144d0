//! What can be asked of the playhead.

use bevy::prelude::*;

use super::{Cancel, Intent, Mode, PlayDirection, Solvers, StepSize};
use crate::timeline::{Moment, Playhead};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(control_playback)
        .add_observer(stop_seeking);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlaybackAction {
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

impl Intent for PlaybackAction {
    fn may_repeat(&self) -> bool {
        !matches!(self, Self::PlayPause | Self::Rewind | Self::ToggleStepSize)
    }
}

fn control_playback(
    action: On<PlaybackAction>,
    mut solvers: ResMut<Solvers>,
    mode: Res<State<Mode>>,
) {
    if !mode.has_timeline {
        return;
    }
    let speed = solvers.speed();
    match *action {
        PlaybackAction::PlayPause if solvers.is_playing() => solvers.halt(),
        PlaybackAction::PlayPause => solvers.play(PlayDirection::Forwards),
        PlaybackAction::Rewind if solvers.plays(PlayDirection::Backwards) => solvers.halt(),
        PlaybackAction::Rewind => solvers.play(PlayDirection::Backwards),
        PlaybackAction::Back => solvers.step_once(PlayDirection::Backwards),
        PlaybackAction::Forward => solvers.step_once(PlayDirection::Forwards),
        PlaybackAction::First => solvers.pause_at(Playhead::at(0)),
        // The runs stay playing, so that an upcoming solver still follows.
        PlaybackAction::Last => solvers.jump_to(Playhead::at(u32::MAX)),
        PlaybackAction::Seek(step) => solvers.pause_at(Playhead::at(step)),
        PlaybackAction::Scrub(playhead) => solvers.pause_at(playhead),
        PlaybackAction::Direct(moment) => solvers.direct(moment),
        PlaybackAction::Slower => solvers.speed = Some(speed.slower()),
        PlaybackAction::Faster => solvers.speed = Some(speed.faster()),
        PlaybackAction::ToggleStepSize => {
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
