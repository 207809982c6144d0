//! A script played in the window, which waits for a key between its scenes.

use std::sync::Arc;

use bevy::prelude::*;

use super::shots::{actions_to_begin, player_of, showing};
use crate::{
    content::script::{Script, ShotFrame, ShotPlayer, ShotSlot, Titles, Transition},
    game::model::{
        Actions, CameraAction, Intent, Phase, PlaybackAction, Preferences, Scene, Show, Solvers,
        Viewpoint, Waker,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_on = resource_exists::<Slideshow>;
    app.add_observer(begin)
        .add_observer(control)
        .add_systems(Update, advance.in_set(Phase::Input).run_if(is_on));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct StartSlideshow(pub Arc<Script>);

impl Intent for StartSlideshow {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlideshowControl {
    /// Goes to the end of the scene, or from there to the next scene.
    Onward,
    Previous,
    /// Pauses or resumes. Between scenes it acts as `Onward`.
    Pause,
    Leave,
}

impl Intent for SlideshowControl {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlideState {
    /// The scene is being made.
    Preparing,
    Running,
    Paused,
    /// The scene has been shown, and the slideshow waits for a key.
    Waiting,
    FadingOut,
}

/// The script that is playing. This resource exists only while there is one.
#[derive(Resource)]
pub(crate) struct Slideshow {
    script: Arc<Script>,
    pub nth: usize,
    pub state: SlideState,
    seconds: f64,
    /// The window may have slept until this frame, so that time does not count.
    is_waking: bool,
    shot_player: Option<ShotPlayer>,
    shown: Option<ShotFrame>,
}

impl Slideshow {
    pub fn scenes(&self) -> usize {
        self.script.shots.len()
    }

    pub fn is_on_last_scene(&self) -> bool {
        self.nth + 1 == self.scenes()
    }

    fn at_scene(script: Arc<Script>, nth: usize, actions: &mut Actions) -> Self {
        actions.extend(actions_to_begin(&script.shots[nth]));
        actions.push(Show::Titles(Titles {
            fade_out: (script.transitions(nth)[0] == Transition::Fade).into(),
            ..Titles::default()
        }));
        Self {
            script,
            nth,
            state: SlideState::Preparing,
            seconds: 0.0,
            is_waking: true,
            shot_player: None,
            shown: None,
        }
    }

    fn go_to(&mut self, nth: usize, actions: &mut Actions) {
        *self = Self::at_scene(Arc::clone(&self.script), nth, actions);
    }

    fn prepare(&mut self, scene: &Scene, solvers: &Solvers, preferences: &Preferences) {
        let shot = &self.script.shots[self.nth];
        let [entrance, exit] = self.script.transitions(self.nth);
        let slot = ShotSlot {
            running: shot.duration,
            holding: shot.hold,
            entrance,
            exit,
            motion: preferences.motion,
        };
        self.shot_player = player_of(shot, slot, scene, solvers);
        if self.shot_player.is_some() {
            self.state = SlideState::Running;
        }
    }
}

fn begin(begin: On<StartSlideshow>, mut commands: Commands, mut actions: ResMut<Actions>) {
    actions.push(Show::TemporaryTheme(begin.0.theme));
    commands.insert_resource(Slideshow::at_scene(Arc::clone(&begin.0), 0, &mut actions));
}

fn control(
    control: On<SlideshowControl>,
    slideshow: Option<ResMut<Slideshow>>,
    solvers: Res<Solvers>,
    mut commands: Commands,
    mut actions: ResMut<Actions>,
) {
    let Some(mut slideshow) = slideshow else {
        return;
    };
    let nth = slideshow.nth;
    slideshow.is_waking = true;
    match (*control, slideshow.state) {
        (SlideshowControl::Leave, _) => {
            commands.remove_resource::<Slideshow>();
            actions.push(Show::Presentation(None));
            actions.push(Show::Titles(Titles::default()));
            actions.push(Show::TemporaryTheme(None));
            actions.push(CameraAction::Fit);
            actions.push(PlaybackAction::Seek(solvers.step()));
        }
        (SlideshowControl::Previous, _) => slideshow.go_to(nth.saturating_sub(1), &mut actions),
        (SlideshowControl::Pause, SlideState::Running) => slideshow.state = SlideState::Paused,
        (SlideshowControl::Pause, SlideState::Paused) => slideshow.state = SlideState::Running,
        (_, SlideState::Running | SlideState::Paused) => {
            slideshow.state = SlideState::Running;
            slideshow.seconds = f64::INFINITY;
        }
        _ if slideshow.is_on_last_scene() => {}
        (_, SlideState::Waiting) => slideshow.state = SlideState::FadingOut,
        (_, SlideState::Preparing | SlideState::FadingOut) => {
            slideshow.go_to(nth + 1, &mut actions)
        }
    }
}

/// What a slideshow reads.
type Inputs<'w> = (
    Res<'w, Scene>,
    Res<'w, Solvers>,
    Res<'w, Viewpoint>,
    Res<'w, Preferences>,
);

fn advance(
    mut slideshow: ResMut<Slideshow>,
    (scene, solvers, viewpoint, preferences): Inputs,
    time: Res<Time>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    let slideshow = &mut *slideshow;
    if slideshow.state == SlideState::Preparing {
        slideshow.prepare(&scene, &solvers, &preferences);
    }
    let Some(shot_player) = &slideshow.shot_player else {
        return;
    };
    if matches!(slideshow.state, SlideState::Running | SlideState::FadingOut) {
        waker.stay_awake();
        if !std::mem::take(&mut slideshow.is_waking) {
            slideshow.seconds += time.delta_secs_f64();
        }
    }
    if slideshow.state == SlideState::Running
        && slideshow.seconds >= shot_player.last_clear_second()
    {
        slideshow.seconds = shot_player.last_clear_second();
        slideshow.state = SlideState::Waiting;
    }
    if slideshow.state == SlideState::FadingOut && slideshow.seconds >= shot_player.seconds() {
        return slideshow.go_to(slideshow.nth + 1, &mut actions);
    }
    let fitted = viewpoint.fitted_view();
    let frame = match slideshow.state {
        SlideState::Waiting => shot_player.still(shot_player.excerpt().to, fitted),
        _ => shot_player.at(slideshow.seconds, fitted),
    };
    if slideshow.shown.as_ref() != Some(&frame) {
        slideshow.shown = Some(frame.clone());
        actions.extend(showing(frame));
    }
}
