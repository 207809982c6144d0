//! The solver resource, which advances its runs one step per tick.

use bevy::prelude::*;

use super::{Actions, Choice, Mode, Phase, Preferences, Setup, Waker, speed::Speed};
use crate::{
    run::About,
    timeline::{Moment, Motion, Playhead, Timeline},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solvers>()
        .add_systems(Update, (rest_at_end, tick).chain().in_set(Phase::Tick));
}

/// The pause between one solver's end and the next one's start.
const REST_SECONDS: f32 = 3.0;

// In steps a second.
const STEPPING_RATE: f64 = 1.0;
const LINE_RATE: f64 = 0.55;
/// A pause lets the step that is under way end, at least this fast.
const STOPPING_RATE: f64 = 2.5;

/// The path is taken back this many times as fast as it was drawn.
const UNDRAWING: f64 = 3.0;

/// One run, on a board of its own.
pub(crate) struct Lane {
    pub title: String,
    /// An answer that is replayed has none.
    pub about: Option<&'static About>,
    pub timeline: Timeline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    Forwards,
    Backwards,
}

/// How far one press of an arrow goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stride {
    #[default]
    Step,
    Line,
}

/// What moves the playhead.
#[derive(Clone, Copy, Default, PartialEq)]
enum Gait {
    #[default]
    Paused,
    Playing(Sense),
    /// It pauses when it gets there.
    Gliding {
        to: Playhead,
        rate: f64,
    },
    /// A script gives every moment.
    Directed,
}

/// The runs on show, in lockstep on one timeline.
#[derive(Resource, Default)]
pub(crate) struct Solvers {
    pub lanes: Vec<Lane>,
    pub stride: Stride,
    /// Until the user picks a speed, each run begins slowly enough to be followed.
    pub eases_in: bool,
    /// The moment to show. After a long seek, the runs take a few frames to reach it.
    moment: Moment,
    gait: Gait,
    /// The time before this frame may have been spent asleep or loading, and does not count.
    is_waking: bool,
    /// `None` until the user picks one.
    pub(super) speed: Option<Speed>,
    rest: Timer,
}

impl Solvers {
    pub fn timeline(&self, lane: usize) -> Option<&Timeline> {
        self.lanes.get(lane).map(|lane| &lane.timeline)
    }

    pub fn timelines(&self) -> impl Iterator<Item = &Timeline> {
        self.lanes.iter().map(|lane| &lane.timeline)
    }

    /// The step that is under way, or that has just ended.
    pub fn step(&self) -> u32 {
        self.timelines().map(Timeline::step).max().unwrap_or(0)
    }

    /// The place on show.
    pub fn playhead(&self) -> Playhead {
        match self.seeking() {
            Some(_) => Playhead::at(self.step()),
            None => self.wanted(),
        }
    }

    pub fn last_step(&self) -> u32 {
        self.timelines().map(Timeline::last_step).max().unwrap_or(0)
    }

    pub fn is_at_end(&self) -> bool {
        !self.lanes.is_empty() && self.timelines().all(Timeline::is_at_end)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.gait, Gait::Playing(_))
    }

    pub fn plays(&self, sense: Sense) -> bool {
        self.gait == Gait::Playing(sense)
    }

    #[cfg(test)]
    pub fn is_gliding(&self) -> bool {
        matches!(self.gait, Gait::Gliding { .. })
    }

    /// Several lanes have no lines in common.
    pub fn steps_by_line(&self) -> bool {
        self.stride == Stride::Line && self.lanes.len() == 1 && self.gait != Gait::Directed
    }

    pub fn speed(&self) -> Speed {
        let automatic = || Speed::near(self.automatic_rate());
        self.speed.unwrap_or_else(automatic)
    }

    fn automatic_rate(&self) -> f64 {
        const FIRST_RATE: f64 = 1.2;
        const SLOW_STEPS: f64 = 4.0;
        const GAIN_A_STEP: f64 = 0.5;
        let suiting = Speed::suiting(self.last_step())
            .rate()
            .unwrap_or(FIRST_RATE);
        if !self.eases_in {
            return suiting;
        }
        let past = (self.wanted().position() - SLOW_STEPS).max(0.0);
        suiting.min(FIRST_RATE + GAIN_A_STEP * past)
    }

    /// The step that a seek in progress is heading for.
    pub fn seeking(&self) -> Option<u32> {
        let wanted = self.wanted();
        let is_there = |timeline: &Timeline| {
            let own = wanted.within(timeline.last_step());
            (own.step..=own.step_in_view()).contains(&timeline.step())
        };
        (!self.timelines().all(is_there)).then_some(wanted.step)
    }

    /// Replays each run toward the playhead, for as long as `has_time` allows.
    pub fn catch_up(&mut self, mut has_time: impl FnMut() -> bool) {
        for lane in &mut self.lanes {
            lane.timeline.show(self.moment, &mut has_time);
        }
    }

    fn wanted(&self) -> Playhead {
        self.moment.playhead.within(self.last_possible_step())
    }

    /// Until the runs arrive, their length is unknown and any step may exist.
    fn last_possible_step(&self) -> u32 {
        if self.lanes.is_empty() {
            u32::MAX
        } else {
            self.last_step()
        }
    }
}

/// The ways to set the playhead going, and to stop it.
impl Solvers {
    pub(super) fn restart(&mut self, mode: Mode) {
        self.lanes.clear();
        self.rest = Timer::from_seconds(REST_SECONDS, TimerMode::Once);
        if mode.has_timeline() {
            self.pause_at(Playhead::at(0));
            self.play(Sense::Forwards);
        } else {
            self.pause_at(Playhead::at(u32::MAX));
        }
    }

    /// From where it is, or from the far end if there is nowhere to go.
    pub(super) fn play(&mut self, sense: Sense) {
        let last = Playhead::at(self.last_possible_step());
        match sense {
            Sense::Forwards if self.wanted() == last => self.jump_to(Playhead::at(0)),
            Sense::Backwards if self.wanted() == Playhead::at(0) => self.jump_to(last),
            _ => {}
        }
        self.gait = Gait::Playing(sense);
        self.is_waking = true;
    }

    /// Stops at the end of what is under way, or where it is in the middle of a seek.
    pub fn halt(&mut self) {
        if self
            .timelines()
            .any(|timeline| timeline.passage().is_some())
        {
            let sense = match self.gait {
                Gait::Playing(sense) => sense,
                _ => Sense::Forwards,
            };
            self.gait = Gait::Gliding {
                to: self.next_stop(self.wanted(), sense),
                rate: self.moment.rate.max(STOPPING_RATE),
            };
            return;
        }
        let running = self.timelines().filter(|timeline| !timeline.is_at_end());
        let reached = running.map(Timeline::step).min();
        self.moment.playhead = Playhead::at(reached.unwrap_or(self.wanted().step));
        self.gait = Gait::Paused;
    }

    pub(super) fn pause_at(&mut self, playhead: Playhead) {
        self.jump_to(playhead);
        self.gait = Gait::Paused;
    }

    pub(super) fn jump_to(&mut self, playhead: Playhead) {
        self.moment = Moment {
            playhead: playhead.within(self.last_possible_step()),
            rate: LINE_RATE,
            ..Moment::default()
        };
        if !self.is_playing() {
            self.gait = Gait::Paused;
        }
    }

    pub(super) fn direct(&mut self, moment: Moment) {
        self.moment = moment;
        self.gait = Gait::Directed;
    }

    /// Goes one stride. If the last is still under way, that ends at once.
    pub(super) fn stride(&mut self, sense: Sense) {
        let from = match self.gait {
            Gait::Gliding { to, .. } => to,
            Gait::Playing(_) => Playhead::at(self.wanted().step),
            _ => self.wanted(),
        };
        self.glide(from, self.next_stop(from, sense));
    }

    /// Shows one whole step from its beginning, and pauses.
    pub fn take_step(&mut self, step: u32) {
        self.glide(Playhead::at(step.saturating_sub(1)), Playhead::at(step));
    }

    fn glide(&mut self, from: Playhead, to: Playhead) {
        if self.lanes.is_empty() || from == to {
            return self.pause_at(to);
        }
        let rate = if self.steps_by_line() {
            LINE_RATE
        } else {
            STEPPING_RATE
        };
        // A hair past its beginning, the step is under way and has its number.
        self.jump_to(if to > from { from.advanced(1e-4) } else { from });
        self.gait = Gait::Gliding { to, rate };
        self.is_waking = true;
    }

    fn next_stop(&self, from: Playhead, sense: Sense) -> Playhead {
        let begun = match sense {
            Sense::Backwards if from.fraction == 0.0 => from.step.saturating_sub(1),
            _ => from.step,
        };
        let mut stops = vec![Playhead::at(begun)];
        let by_line = self.timeline(0).filter(|_| self.steps_by_line());
        if let Some(timeline) = by_line.filter(|timeline| begun < timeline.last_step()) {
            let beats = timeline.score_of(begun + 1).beats.into_iter();
            stops.extend(beats.skip(1).map(|beat| Playhead {
                step: begun,
                fraction: beat.span.start.into(),
            }));
        }
        stops.push(Playhead::at(begun.saturating_add(1)));
        let stop = match sense {
            Sense::Forwards => stops.into_iter().find(|&stop| stop > from),
            Sense::Backwards => stops.into_iter().rfind(|&stop| stop < from),
        };
        stop.unwrap_or(from).within(self.last_possible_step())
    }
}

/// The passing of time.
impl Solvers {
    fn pass(&mut self, seconds: f64, motion: Motion) {
        match self.gait {
            Gait::Directed => return,
            Gait::Paused => self.linger(seconds),
            Gait::Playing(sense) => self.play_on(sense, seconds),
            Gait::Gliding { to, .. } if motion == Motion::Reduced => self.pause_at(to),
            Gait::Gliding { to, rate } => self.glide_on(to, rate, seconds),
        }
        let rests_on_line = self.steps_by_line() && !self.is_playing();
        self.moment.is_reduced = motion == Motion::Reduced && !rests_on_line;
        if motion == Motion::Reduced && !self.is_playing() {
            self.linger(Moment::SETTLING_SECONDS);
        }
    }

    fn linger(&mut self, seconds: f64) {
        let lingered = self.moment.lingered + seconds;
        self.moment.lingered = lingered.clamp(0.0, Moment::SETTLING_SECONDS);
    }

    /// Going back from the end begins with the path. Tells whether it is still at that.
    fn undraw_path(&mut self, seconds: f64) -> bool {
        let is_drawn = self.wanted().step == self.last_step() && self.moment.lingered > 0.0;
        if is_drawn {
            self.linger(-seconds * UNDRAWING);
        }
        is_drawn
    }

    fn play_on(&mut self, sense: Sense, seconds: f64) {
        let end = Playhead::at(match sense {
            Sense::Forwards => self.last_step(),
            Sense::Backwards => 0,
        });
        let rate = self.speed.map_or(Some(self.automatic_rate()), Speed::rate);
        match (rate, sense) {
            (_, Sense::Backwards) if self.wanted() == end => self.gait = Gait::Paused,
            _ if self.wanted() == end => self.linger(seconds),
            (None, _) => self.jump_to(end),
            (_, Sense::Backwards) if self.undraw_path(seconds) => {}
            (Some(rate), _) => {
                self.move_toward(end, rate * seconds);
                self.moment.rate = rate;
                self.moment.lingered = 0.0;
            }
        }
    }

    fn glide_on(&mut self, to: Playhead, rate: f64, seconds: f64) {
        let is_forwards = to > self.wanted();
        if !is_forwards && self.undraw_path(seconds) {
            return;
        }
        self.move_toward(to, rate * seconds);
        if self.wanted() == to {
            self.gait = Gait::Paused;
            let ends_there = |timeline: &Timeline| Playhead::at(timeline.last_step()) == to;
            if is_forwards && self.timelines().any(ends_there) {
                self.moment.lingered = 0.0;
            }
        }
    }

    fn move_toward(&mut self, to: Playhead, steps: f64) {
        let distance = to.position() - self.wanted().position();
        self.moment.playhead = if distance.abs() <= steps {
            to
        } else {
            self.wanted().advanced(steps.copysign(distance))
        };
    }

    fn is_still(&self) -> bool {
        match self.gait {
            Gait::Directed => true,
            Gait::Paused => self.moment.is_settled(),
            Gait::Playing(_) | Gait::Gliding { .. } => false,
        }
    }
}

fn tick(
    mut solvers: ResMut<Solvers>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut waker: ResMut<Waker>,
) {
    if solvers.lanes.is_empty() {
        return;
    }
    if !solvers.is_still() {
        waker.stay_awake();
    }
    let seconds = if std::mem::take(&mut solvers.is_waking) {
        0.0
    } else {
        time.delta_secs_f64()
    };
    solvers.pass(seconds, preferences.motion);
}

fn rest_at_end(
    mut solvers: ResMut<Solvers>,
    setup: Res<Setup>,
    time: Res<Time>,
    mut actions: ResMut<Actions>,
) {
    if !solvers.plays(Sense::Forwards) || !solvers.is_at_end() {
        return;
    }
    if setup.upcoming.is_empty() {
        solvers.halt();
    } else if solvers.rest.tick(time.delta()).is_finished() {
        actions.push(Choice::NextSolver);
    }
}
