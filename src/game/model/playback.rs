//! The solver resource, which advances its runs one step per tick.

use bevy::prelude::*;

use super::{Actions, Cancel, Choice, Intent, Mode, Phase, Setup, Waker, speed::Speed};
use crate::timeline::{Playhead, Timeline};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solvers>()
        .add_observer(transport)
        .add_observer(stop_seeking)
        .add_systems(Update, (rest_at_end, tick).chain().in_set(Phase::Tick));
}

/// The pause between one solver's end and the next one's start.
const REST_SECONDS: f32 = 2.5;

/// One run, on a board of its own.
pub(crate) struct Lane {
    pub title: String,
    pub method: &'static str,
    pub timeline: Timeline,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Motion {
    #[default]
    Paused,
    /// It plays, but the time before this frame may have been spent asleep or loading.
    Starting,
    Playing,
}

/// The runs on show, in lockstep on one timeline.
#[derive(Resource, Default)]
pub(crate) struct Solvers {
    pub lanes: Vec<Lane>,
    /// The moment to show. After a long seek, the runs take a few frames to reach it.
    playhead: Playhead,
    motion: Motion,
    /// `None` until the user picks one.
    speed: Option<Speed>,
    rest: Timer,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    PlayPause,
    Back,
    Forward,
    First,
    Last,
    /// Pauses at a step.
    Seek(u32),
    Slower,
    Faster,
}

impl Intent for Transport {
    fn may_repeat(&self) -> bool {
        *self != Self::PlayPause
    }
}

impl Solvers {
    pub(super) fn restart(&mut self, mode: Mode) {
        self.lanes.clear();
        self.rest = Timer::from_seconds(REST_SECONDS, TimerMode::Once);
        if mode.has_timeline() {
            self.play_from(0);
        } else {
            self.pause_at(u32::MAX);
        }
    }

    pub fn timeline(&self, lane: usize) -> Option<&Timeline> {
        self.lanes.get(lane).map(|lane| &lane.timeline)
    }

    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        self.lanes.iter().map(|lane| &lane.timeline)
    }

    /// The step that the runs are on.
    pub fn step(&self) -> u32 {
        self.timelines().map(Timeline::step).max().unwrap_or(0)
    }

    /// The moment on show.
    pub fn playhead(&self) -> Playhead {
        if self.step() == self.playhead.step {
            self.playhead
        } else {
            Playhead::at(self.step())
        }
    }

    pub fn last_step(&self) -> u32 {
        self.timelines().map(Timeline::last_step).max().unwrap_or(0)
    }

    pub fn is_at_end(&self) -> bool {
        !self.lanes.is_empty() && self.timelines().all(Timeline::is_at_end)
    }

    pub fn is_playing(&self) -> bool {
        self.motion != Motion::Paused
    }

    pub fn speed(&self) -> Speed {
        self.speed
            .unwrap_or_else(|| Speed::suiting(self.last_step()))
    }

    /// The step that a seek in progress is heading for.
    pub fn seeking(&self) -> Option<u32> {
        let wanted = self.wanted_step();
        let is_behind = |timeline: &Timeline| timeline.step() != wanted.min(timeline.last_step());
        self.timelines().any(is_behind).then_some(wanted)
    }

    /// Stops where it is, even in the middle of a seek.
    pub fn halt(&mut self) {
        let running = self.timelines().filter(|timeline| !timeline.is_at_end());
        let reached = running.map(Timeline::step).min();
        self.pause_at(reached.unwrap_or(self.playhead.step));
    }

    pub fn pause_at(&mut self, step: u32) {
        self.move_to(Playhead::at(step));
        self.motion = Motion::Paused;
    }

    fn play_from(&mut self, step: u32) {
        self.move_to(Playhead::at(step));
        self.motion = Motion::Starting;
    }

    fn move_to(&mut self, playhead: Playhead) {
        self.playhead = playhead.within(self.last_possible_step());
    }

    fn wanted_step(&self) -> u32 {
        self.playhead.step.min(self.last_possible_step())
    }

    /// Until the runs arrive, their length is unknown and any step may exist.
    fn last_possible_step(&self) -> u32 {
        if self.lanes.is_empty() {
            u32::MAX
        } else {
            self.last_step()
        }
    }

    /// Replays each run toward the playhead, for as long as `has_time` allows.
    pub fn catch_up(&mut self, mut has_time: impl FnMut() -> bool) {
        for lane in &mut self.lanes {
            lane.timeline.seek_while(self.playhead.step, &mut has_time);
        }
    }
}

fn transport(transport: On<Transport>, mut solvers: ResMut<Solvers>, mode: Res<State<Mode>>) {
    if !mode.has_timeline() {
        return;
    }
    let step = solvers.wanted_step();
    let speed = solvers.speed();
    match *transport {
        Transport::PlayPause if solvers.is_playing() => solvers.halt(),
        Transport::PlayPause if step == solvers.last_possible_step() => solvers.play_from(0),
        Transport::PlayPause => solvers.play_from(step),
        Transport::Back => solvers.pause_at(step.saturating_sub(1)),
        Transport::Forward => solvers.pause_at(step.saturating_add(1)),
        Transport::First => solvers.pause_at(0),
        // It stays playing, so that an upcoming solver still follows.
        Transport::Last => solvers.move_to(Playhead::at(u32::MAX)),
        Transport::Seek(step) => solvers.pause_at(step),
        Transport::Slower => solvers.speed = Some(speed.slower()),
        Transport::Faster => solvers.speed = Some(speed.faster()),
    }
}

fn stop_seeking(_: On<Cancel>, mut solvers: ResMut<Solvers>) {
    if solvers.seeking().is_some() {
        solvers.halt();
    }
}

fn tick(mut solvers: ResMut<Solvers>, time: Res<Time>, mut waker: ResMut<Waker>) {
    if !solvers.is_playing() || solvers.lanes.is_empty() {
        return;
    }
    let seconds = if solvers.motion == Motion::Starting {
        0.0
    } else {
        time.delta_secs_f64()
    };
    let ticks = solvers
        .speed()
        .rate()
        .map_or(f64::from(u32::MAX), |rate| seconds * f64::from(rate));
    let playhead = solvers.playhead.advanced(ticks);
    solvers.move_to(playhead);
    solvers.motion = Motion::Playing;
    waker.stay_awake();
}

fn rest_at_end(
    mut solvers: ResMut<Solvers>,
    setup: Res<Setup>,
    time: Res<Time>,
    mut actions: ResMut<Actions>,
) {
    if !solvers.is_playing() || !solvers.is_at_end() {
        return;
    }
    if setup.upcoming.is_empty() {
        solvers.halt();
    } else if solvers.rest.tick(time.delta()).is_finished() {
        actions.push(Choice::NextSolver);
    }
}
