//! The solver resource, which advances its runs one step per tick. Speed is ticks a second.

use std::{
    fmt,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    Pace, Phase,
    action::Action,
    board::Overview,
    quiz::Quiz,
    scene::Scene,
    setup::{Choice, Setup},
    waker::Waker,
};
use crate::{timeline::Timeline, words::grouped};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solvers>().add_systems(
        Update,
        (tick, catch_up, play_upcoming).chain().in_set(Phase::Step),
    );
}

/// One run, on a board of its own.
pub(super) struct Lane {
    pub title: String,
    pub method: &'static str,
    pub timeline: Timeline,
    pub overview: Overview,
}

impl Lane {
    pub fn new(title: String, method: &'static str, timeline: Timeline) -> Self {
        Self {
            title,
            method,
            overview: Overview::of(&timeline),
            timeline,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Speed(usize);

impl Speed {
    const RATES: [u32; 17] = [
        1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1_000, 3_000, 10_000, 40_000, 150_000, 500_000,
        2_000_000,
    ];
    const INSTANT: Self = Self(Self::RATES.len());

    /// Slow enough to follow, and fast enough to end in about a quarter of a minute.
    fn suiting(steps: u32) -> Self {
        Self(
            Self::RATES
                .partition_point(|&rate| rate < steps / 20)
                .clamp(2, Self::RATES.len() - 1),
        )
    }

    /// Ticks a second, or `None` for instant.
    pub fn rate(self) -> Option<u32> {
        Self::RATES.get(self.0).copied()
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rate() {
            None => write!(f, "instant"),
            Some(1) => write!(f, "1 step/s"),
            Some(rate @ ..10_000) => write!(f, "{} steps/s", grouped(rate.into())),
            Some(rate) => write!(f, "{}k steps/s", grouped((rate / 1000).into())),
        }
    }
}

/// The runs on show, in lockstep on one timeline.
#[derive(Resource, Default)]
pub(super) struct Solvers {
    pub lanes: Vec<Lane>,
    /// The step to show. A long seek takes a few frames to reach it.
    target: u32,
    is_playing: bool,
    /// `None` until the user picks one.
    speed: Option<Speed>,
    /// The part of a tick that has passed, or `None` if the clock has only just started.
    partial_tick: Option<f64>,
    rested: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Transport {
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

impl Solvers {
    pub fn restart(&mut self, at_end: bool) {
        *self = Self {
            target: if at_end { u32::MAX } else { 0 },
            is_playing: !at_end,
            speed: self.speed,
            ..Self::default()
        };
    }

    pub fn step(&self) -> u32 {
        self.lanes
            .iter()
            .map(|lane| lane.timeline.step())
            .max()
            .unwrap_or(0)
    }

    pub fn last_step(&self) -> u32 {
        self.lanes
            .iter()
            .map(|lane| lane.timeline.last_step())
            .max()
            .unwrap_or(0)
    }

    pub fn is_at_end(&self) -> bool {
        !self.lanes.is_empty() && self.lanes.iter().all(|lane| lane.timeline.is_at_end())
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> Speed {
        self.speed
            .unwrap_or_else(|| Speed::suiting(self.last_step()))
    }

    /// The step that a seek in progress is heading for.
    pub fn seeking(&self) -> Option<u32> {
        let is_behind =
            |lane: &Lane| lane.timeline.step() != self.target.min(lane.timeline.last_step());
        self.lanes
            .iter()
            .any(is_behind)
            .then(|| self.clamped(self.target))
    }

    /// Stops where it is, even in the middle of a seek.
    pub fn halt(&mut self) {
        let behind = self
            .lanes
            .iter()
            .filter(|lane| !lane.timeline.is_at_end())
            .map(|lane| lane.timeline.step());
        self.pause_at(behind.min().unwrap_or(self.target));
    }

    pub fn pause_at(&mut self, step: u32) {
        self.target = self.clamped(step);
        self.is_playing = false;
    }

    /// Until the runs arrive, their length is unknown and any step may exist.
    fn clamped(&self, step: u32) -> u32 {
        if self.lanes.is_empty() {
            step
        } else {
            step.min(self.last_step())
        }
    }

    pub fn seek_all(&mut self, mut has_time: impl FnMut() -> bool) {
        for lane in &mut self.lanes {
            lane.timeline.seek_while(self.target, &mut has_time);
        }
    }
}

pub(super) fn transport(
    In(transport): In<Transport>,
    mut solvers: ResMut<Solvers>,
    setup: Res<Setup>,
    scene: Res<Scene>,
    mut quiz: ResMut<Quiz>,
    mut actions: MessageWriter<Action>,
) {
    if !setup.mode.has_timeline() {
        return;
    }
    let target = solvers.clamped(solvers.target);
    let speed = solvers.speed();
    match transport {
        Transport::PlayPause if solvers.lanes.is_empty() && scene.progress().is_none() => {
            actions.write(Choice::Again.into());
        }
        Transport::PlayPause if solvers.is_playing => solvers.halt(),
        Transport::PlayPause => {
            quiz.is_on = false;
            let target = if !solvers.lanes.is_empty() && target == solvers.last_step() {
                0
            } else {
                target
            };
            solvers.target = target;
            solvers.is_playing = true;
            solvers.partial_tick = None;
        }
        Transport::Back => solvers.pause_at(target.saturating_sub(1)),
        Transport::Forward => solvers.pause_at(target.saturating_add(1)),
        Transport::First => solvers.pause_at(0),
        // It stays playing, so that an upcoming solver still follows.
        Transport::Last => solvers.target = solvers.clamped(u32::MAX),
        Transport::Seek(step) => solvers.pause_at(step),
        Transport::Slower => solvers.speed = Some(Speed(speed.0.saturating_sub(1))),
        Transport::Faster => solvers.speed = Some(Speed(speed.0 + 1).min(Speed::INSTANT)),
    }
}

fn tick(mut solvers: ResMut<Solvers>, time: Res<Time>, quiz: Res<Quiz>, setup: Res<Setup>) {
    if quiz.is_asking(&setup) {
        solvers.is_playing = false;
    }
    if !solvers.is_playing || solvers.lanes.is_empty() {
        return;
    }
    // The time before the clock started may have been spent asleep or loading.
    let seconds = if solvers.partial_tick.is_some() {
        time.delta_secs_f64()
    } else {
        0.0
    };
    let ticks = solvers.speed().rate().map_or(f64::from(u32::MAX), |rate| {
        solvers.partial_tick.unwrap_or(0.0) + seconds * f64::from(rate)
    });
    solvers.target = solvers.clamped(solvers.target.saturating_add(ticks as u32));
    solvers.partial_tick = Some(ticks.fract());
}

fn catch_up(mut solvers: ResMut<Solvers>, pace: Res<Pace>, mut waker: ResMut<Waker>) {
    const BUDGET: Duration = Duration::from_millis(25);
    let began = Instant::now();
    solvers.seek_all(|| *pace == Pace::Patient || began.elapsed() < BUDGET);
    if solvers.seeking().is_some() || (solvers.is_playing && !solvers.lanes.is_empty()) {
        waker.stay_awake();
    }
}

fn play_upcoming(
    mut solvers: ResMut<Solvers>,
    setup: Res<Setup>,
    time: Res<Time>,
    mut actions: MessageWriter<Action>,
) {
    const REST: Duration = Duration::from_millis(2500);
    if solvers.is_playing && solvers.is_at_end() {
        solvers.rested += time.delta();
        if setup.upcoming.is_empty() {
            solvers.is_playing = false;
        } else if solvers.rested >= REST {
            actions.write(Choice::NextSolver.into());
        }
    }
}
