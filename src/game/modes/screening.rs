//! A script played in the window, which waits for a key between its scenes.

use std::sync::Arc;

use bevy::prelude::*;

use super::direction::{performance_of, setting_up, showing};
use crate::{
    game::model::{
        Actions, Framing, Intent, Phase, Preferences, Scene, Show, Solvers, Transport, Viewpoint,
        Waker,
    },
    script::{Dressing, Instant, Performance, Script, Slot, Transition},
};

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Screening>;
    app.add_observer(begin)
        .add_observer(obey)
        .add_systems(Update, roll.in_set(Phase::Input).run_if(is_on));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct BeginScreening(pub Arc<Script>);

impl Intent for BeginScreening {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remote {
    /// Goes to the end of the scene, and from there to the next.
    Onward,
    Previous,
    /// Between scenes there is nothing to pause, and it goes onward.
    Pause,
    Leave,
}

impl Intent for Remote {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reel {
    /// The scene is being made.
    Threading,
    Running,
    Paused,
    /// It has shown its scene, and waits for a key.
    Waiting,
    FadingOut,
}

/// It exists only while a script is on.
#[derive(Resource)]
pub(crate) struct Screening {
    script: Arc<Script>,
    pub nth: usize,
    pub reel: Reel,
    seconds: f64,
    /// The time before this frame may have been spent asleep, and does not count.
    is_waking: bool,
    performance: Option<Performance>,
    shown: Option<Instant>,
}

impl Screening {
    pub fn scenes(&self) -> usize {
        self.script.shots.len()
    }

    pub fn is_on_last_scene(&self) -> bool {
        self.nth + 1 == self.scenes()
    }

    fn at_scene(script: Arc<Script>, nth: usize, actions: &mut Actions) -> Self {
        actions.extend(setting_up(&script.shots[nth]));
        actions.push(Show::Dressing(Dressing {
            veil: (script.transitions(nth)[0] == Transition::Fade).into(),
            ..Dressing::default()
        }));
        Self {
            script,
            nth,
            reel: Reel::Threading,
            seconds: 0.0,
            is_waking: true,
            performance: None,
            shown: None,
        }
    }

    fn go_to(&mut self, nth: usize, actions: &mut Actions) {
        *self = Self::at_scene(Arc::clone(&self.script), nth, actions);
    }

    fn thread(&mut self, scene: &Scene, solvers: &Solvers, preferences: &Preferences) {
        let shot = &self.script.shots[self.nth];
        let [entrance, exit] = self.script.transitions(self.nth);
        let slot = Slot {
            running: shot.duration,
            holding: shot.hold,
            entrance,
            exit,
            motion: preferences.motion,
        };
        self.performance = performance_of(shot, slot, scene, solvers);
        if self.performance.is_some() {
            self.reel = Reel::Running;
        }
    }
}

fn begin(begin: On<BeginScreening>, mut commands: Commands, mut actions: ResMut<Actions>) {
    actions.push(Show::LentTheme(begin.0.theme));
    commands.insert_resource(Screening::at_scene(Arc::clone(&begin.0), 0, &mut actions));
}

fn obey(
    remote: On<Remote>,
    screening: Option<ResMut<Screening>>,
    solvers: Res<Solvers>,
    mut commands: Commands,
    mut actions: ResMut<Actions>,
) {
    let Some(mut screening) = screening else {
        return;
    };
    let nth = screening.nth;
    screening.is_waking = true;
    match (*remote, screening.reel) {
        (Remote::Leave, _) => {
            commands.remove_resource::<Screening>();
            actions.push(Show::Presentation(None));
            actions.push(Show::Dressing(Dressing::default()));
            actions.push(Show::LentTheme(None));
            actions.push(Framing::Fit);
            actions.push(Transport::Seek(solvers.step()));
        }
        (Remote::Previous, _) => screening.go_to(nth.saturating_sub(1), &mut actions),
        (Remote::Pause, Reel::Running) => screening.reel = Reel::Paused,
        (Remote::Pause, Reel::Paused) => screening.reel = Reel::Running,
        (_, Reel::Running | Reel::Paused) => {
            screening.reel = Reel::Running;
            screening.seconds = f64::INFINITY;
        }
        _ if screening.is_on_last_scene() => {}
        (_, Reel::Waiting) => screening.reel = Reel::FadingOut,
        (_, Reel::Threading | Reel::FadingOut) => screening.go_to(nth + 1, &mut actions),
    }
}

/// What a screening looks at.
type Stage<'w> = (
    Res<'w, Scene>,
    Res<'w, Solvers>,
    Res<'w, Viewpoint>,
    Res<'w, Preferences>,
);

fn roll(
    mut screening: ResMut<Screening>,
    (scene, solvers, viewpoint, preferences): Stage,
    time: Res<Time>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    let screening = &mut *screening;
    if screening.reel == Reel::Threading {
        screening.thread(&scene, &solvers, &preferences);
    }
    let Some(performance) = &screening.performance else {
        return;
    };
    if matches!(screening.reel, Reel::Running | Reel::FadingOut) {
        waker.stay_awake();
        if !std::mem::take(&mut screening.is_waking) {
            screening.seconds += time.delta_secs_f64();
        }
    }
    if screening.reel == Reel::Running && screening.seconds >= performance.last_clear_second() {
        screening.seconds = performance.last_clear_second();
        screening.reel = Reel::Waiting;
    }
    if screening.reel == Reel::FadingOut && screening.seconds >= performance.seconds() {
        return screening.go_to(screening.nth + 1, &mut actions);
    }
    let fitted = viewpoint.fitted_view();
    let instant = match screening.reel {
        Reel::Waiting => performance.still(performance.excerpt().to, fitted),
        _ => performance.at(screening.seconds, fitted),
    };
    if screening.shown.as_ref() != Some(&instant) {
        screening.shown = Some(instant.clone());
        actions.extend(showing(instant));
    }
}
