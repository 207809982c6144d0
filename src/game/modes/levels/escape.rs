//! Escape: the player walks, and the rivals search, by one clock.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    CurrentLevel, LevelBrief, LevelResult,
    clock::{LevelClock, RunPosition},
    panel,
    playing::{EndLevel, LevelState, add_level, takes_input},
};
use crate::{
    Maze,
    content::level::{Challenge, Escape, LevelKind},
    game::{
        model::{
            Banner, Hover, Interface, Mode, Overlay, PlaybackAction, Pointer, Preferences, Solvers,
            Status,
        },
        modes::{
            cursor::ModeKey,
            mode_plugin::ModePlugin,
            scene_builder::{SceneBuilder, add_mode},
            walk::{TOUCH_HELP, Walk, Walker, link_hint},
        },
        widgets::show,
    },
};

impl Mode {
    pub const ESCAPE: Self = Self {
        is_level: true,
        is_on_foot: true,
        needs_room: true,
        ..Self::titled(LevelKind::Escape.title())
    };
}

pub(in crate::game::modes) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::ESCAPE,
    tab: None,
    build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: |key| Walk::for_key(key).or(Some(key.into())),
};

fn build(app: &mut App) {
    let takes_input = takes_input::<EscapeState>;
    let pause = |mut state: ResMut<EscapeState>| state.pause();
    app.add_observer(walk.run_if(takes_input))
        .add_observer(walk_to_pointer.run_if(takes_input))
        .add_observer(take_link.run_if(takes_input))
        .add_observer(toggle_pause.run_if(takes_input))
        .add_systems(OnExit(Mode::ESCAPE), pause);
    add_level::<EscapeState, _>(app, tick);
    add_mode(app, Mode::ESCAPE, plan, (describe, show_walk));
}

/// Once the race is decided, the rivals finish in this many seconds.
const FINISH_SECONDS: f64 = 1.5;

#[derive(Resource)]
pub(crate) struct EscapeState {
    rules: Arc<Escape>,
    pub walker: Walker,
    /// The time on the race clock, which starts at the first move.
    seconds: f64,
    /// The moves that had been made when the clock was stopped. The next one starts it.
    paused_at: Option<usize>,
    is_ticking: bool,
    has_seen_answer: bool,
    position: RunPosition,
}

impl LevelState for EscapeState {
    const MODE: Mode = Mode::ESCAPE;

    fn new(challenge: &Challenge) -> Option<Self> {
        let Challenge::Escape(rules) = challenge else {
            return None;
        };
        Some(Self {
            rules: Arc::clone(rules),
            walker: Walker::new(Arc::clone(&rules.stage.maze)),
            seconds: 0.0,
            paused_at: Some(0),
            is_ticking: false,
            has_seen_answer: false,
            position: RunPosition::default(),
        })
    }

    fn maze(&self) -> Arc<Maze> {
        Arc::clone(&self.rules.stage.maze)
    }

    fn note_help(&mut self) {
        self.has_seen_answer = true;
    }
}

impl EscapeState {
    fn pause(&mut self) {
        self.walker.stand();
        self.paused_at = Some(self.walker.moves);
    }

    fn is_helped(&self) -> bool {
        self.walker.hints_taken > 0 || self.has_seen_answer
    }
}

fn plan(mut builder: SceneBuilder, state: Res<EscapeState>) {
    let solvers = state.rules.rivals.map(|rival| rival.solver);
    builder.start_with(solvers.to_vec(), state.rules.stage.settings);
}

fn walk(walk: On<Walk>, mut state: ResMut<EscapeState>) {
    let EscapeState { walker, rules, .. } = &mut *state;
    walker.apply(*walk, Some(&rules.guide));
}

fn take_link(key: On<ModeKey>, mut state: ResMut<EscapeState>) {
    if *key == ModeKey::Enter {
        state.walker.apply(Walk::TakeLink, None);
    }
}

fn walk_to_pointer(pointer: On<Pointer>, mut state: ResMut<EscapeState>) {
    let EscapeState { walker, rules, .. } = &mut *state;
    if let Pointer::Pick(cell) = *pointer {
        walker.send_to(cell, rules.is_foggy);
    }
}

fn toggle_pause(action: On<PlaybackAction>, mut state: ResMut<EscapeState>) {
    match *action {
        PlaybackAction::PlayPause if state.paused_at.is_none() => state.pause(),
        PlaybackAction::PlayPause if state.walker.moves > 0 => state.paused_at = None,
        _ => {}
    }
}

fn tick(
    mut state: ResMut<EscapeState>,
    playing: Res<CurrentLevel>,
    interface: Res<Interface>,
    time: Res<Time>,
    mut clock: LevelClock,
    mut commands: Commands,
) {
    let state = &mut *state;
    let rules = Arc::clone(&state.rules);
    let seconds = time.delta_secs_f64();
    state.walker.pass(seconds);
    if !state.walker.is_still() {
        clock.waker.stay_awake();
    }
    if playing.finish.is_some() {
        let last = f64::from(clock.solvers.last_step());
        let rate = ((last - state.seconds * rules.rate) / FINISH_SECONDS).max(rules.rate);
        return clock.advance(&mut state.position, last, rate);
    }
    if state.paused_at != Some(state.walker.moves) {
        state.paused_at = None;
    }
    if interface.dialog.is_some() {
        state.pause();
    }
    // The time before the clock's first frame may have been spent asleep.
    let was_ticking = std::mem::replace(&mut state.is_ticking, state.paused_at.is_none());
    if state.is_ticking {
        state.seconds += seconds * f64::from(was_ticking);
        state.position.steps = state.seconds * rules.rate;
        state.position.seconds_at_rest = 0.0;
        clock.show(state.position, rules.rate);
    } else {
        clock.advance(&mut state.position, 0.0, rules.rate);
    }
    if state.walker.since_arrival().is_some() || rules.rivals_behind(state.seconds) == 0 {
        state.walker.stand();
        commands.trigger(EndLevel {
            award: rules.award(state.walker.cost, state.seconds, state.is_helped()),
            cell: state.walker.here(),
        });
    }
}

fn describe(
    state: Res<EscapeState>,
    playing: Res<CurrentLevel>,
    mut brief: ResMut<LevelBrief>,
    mut status: ResMut<Status>,
) {
    let rules = &state.rules;
    let maze = &rules.stage.maze;
    let arrivals = rules.rivals.map(|rival| rules.arrival_of(rival));
    let is_to_come = |at: &f64| *at > state.seconds && at.is_finite();
    let next_arrival = arrivals.into_iter().filter(is_to_come).reduce(f64::min);
    let rule = match (rules.is_foggy, maze.has_costs()) {
        (true, _) => "The fog lifts on their boards too, so watch where they get stuck.",
        (false, true) => "Mud slows you, and its cost counts against the third star.",
        (false, false) => "They see one cell at a time. You see the whole maze, so plan first.",
    };
    brief.rule = rule.to_owned();
    brief.goals = rules.goals();
    brief.is_helped = state.is_helped();
    let cost_name = if maze.has_costs() { "cost" } else { "moves" };
    let is_won = playing.finish.as_ref().is_some_and(LevelResult::is_win);
    let time_name = if is_won { "to spare" } else { "seconds left" };
    let time_left = next_arrival.map_or(0.0, |at| at - state.seconds);
    brief.counters = vec![
        (state.walker.cost.to_string(), cost_name),
        (format!("{time_left:.1}"), time_name),
    ];
    for (heading, arrival) in status.headings.iter_mut().zip(arrivals) {
        if arrival <= state.seconds {
            heading.placing = Some(Banner::bad(format!("out in {arrival:.1} s")));
        } else if playing.finish.is_some() {
            heading.placing = Some(Banner::good("beaten"));
        }
    }
    let input = status.input;
    let keys_help = if maze.is_square() {
        "Hold an arrow to run. A click walks along a corridor, or in a line. Space pauses."
    } else {
        "Where an arrow could mean two ways, Shift takes the other. A click walks too."
    };
    status.help = input.choose(keys_help, TOUCH_HELP);
    status.hint = match state.paused_at {
        Some(0) => input.choose(
            "Take your time: they start when you do.",
            "Swipe to run. They start when you do.",
        ),
        Some(_) => input.choose(
            "Paused. Move, or press Space, to go on.",
            "Paused. Move to go on.",
        ),
        None if state.walker.link_from_here().is_some() => link_hint(input),
        None if rules.rivals_behind(state.seconds) == 1 => {
            "One is out. You can still beat the other!"
        }
        None => "Go!",
    }
    .to_owned();
}

fn show_walk(
    state: Res<EscapeState>,
    playing: Res<CurrentLevel>,
    solvers: Res<Solvers>,
    hover: Res<Hover>,
    preferences: Res<Preferences>,
    mut overlay: ResMut<Overlay>,
) {
    let EscapeState { walker, rules, .. } = &*state;
    let is_over = playing.finish.is_some();
    overlay.is_foggy = rules.is_foggy && !is_over;
    let pointed = if is_over { None } else { hover.cell };
    let lane = solvers.lanes.len();
    walker.show(&mut overlay, lane, pointed, preferences.motion);
    if let Some(finish) = &playing.finish
        && (finish.award.stars.count() < 2 || walker.cost > rules.par)
    {
        let maze = &rules.stage.maze;
        overlay.hints = rules.guide.way_from(maze, maze.start()).collect();
    }
}
