//! Escape: the player walks, and the rivals search, by one clock.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Finish, LevelBrief, Playing,
    level_clock::{Beat, LevelClock},
    panel,
    playing::{Conclude, Enter, Live, Progress},
};
use crate::{
    content::level::{Challenge, Escape, LevelKind, Stars},
    game::{
        model::{
            Actions, Banner, Hover, Interface, Mode, Overlay, Phase, Pointer, Preferences, Solvers,
            Status, Transport,
        },
        modes::{
            cursor::Cursor,
            mode_plugin::ModePlugin,
            staging::{SceneBuilder, add_mode},
            walk::{TOUCH_HELP, Walk, Walker},
        },
        widgets::panel::show,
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
    action_for: |key| Walk::for_key(key).or(Some(Cursor::Confirm.into())),
};

fn build(app: &mut App) {
    app.add_observer(enter)
        .add_observer(walk)
        .add_observer(walk_to_pointer)
        .add_observer(pause)
        .add_systems(OnExit(Mode::ESCAPE), |mut run: ResMut<EscapeRun>| {
            run.pause()
        })
        .add_systems(
            Update,
            follow_time
                .in_set(Phase::Rule)
                .run_if(in_state(Mode::ESCAPE)),
        );
    add_mode(app, Mode::ESCAPE, plan, (describe, show_walk));
}

/// Once the race is decided, the rivals finish in this many seconds.
const RUN_OUT: f64 = 1.5;

#[derive(Resource)]
pub(crate) struct EscapeRun {
    rules: Arc<Escape>,
    pub walker: Walker,
    /// Since the first move.
    seconds: f64,
    /// The moves that had been made when the clock was stopped. The next one starts it.
    paused_at: Option<usize>,
    is_ticking: bool,
    beat: Beat,
}

impl Progress for EscapeRun {
    const MODE: Mode = Mode::ESCAPE;
}

impl EscapeRun {
    fn pause(&mut self) {
        self.walker.stand();
        self.paused_at = Some(self.walker.moves);
    }

    fn is_helped(&self) -> bool {
        self.walker.hints_taken > 0
    }
}

fn enter(
    entry: On<Enter>,
    playing: Res<Playing>,
    mut commands: Commands,
    mut actions: ResMut<Actions>,
) {
    let Challenge::Escape(rules) = &playing.level.challenge else {
        return;
    };
    let maze = &rules.stage.maze;
    if let Enter::Afresh = *entry {
        commands.insert_resource(EscapeRun {
            rules: Arc::clone(rules),
            walker: Walker::new(Arc::clone(maze)),
            seconds: 0.0,
            paused_at: Some(0),
            is_ticking: false,
            beat: Beat::default(),
        });
    }
    actions.push(playing.showing(Arc::clone(maze)));
}

fn plan(mut builder: SceneBuilder, run: Res<EscapeRun>) {
    let solvers = run.rules.rivals.map(|rival| rival.solver);
    builder.start_with(solvers.to_vec(), run.rules.stage.settings);
}

fn walk(walk: On<Walk>, mut live: Live<EscapeRun>) {
    if let Some(EscapeRun { walker, rules, .. }) = live.get() {
        walker.hear(*walk, Some(&rules.guide));
    }
}

fn walk_to_pointer(pointer: On<Pointer>, mut live: Live<EscapeRun>) {
    if let (Pointer::Pick(cell), Some(run)) = (*pointer, live.get()) {
        run.walker.send_to(cell, run.rules.is_foggy);
    }
}

fn pause(transport: On<Transport>, mut live: Live<EscapeRun>) {
    match (*transport, live.get()) {
        (Transport::PlayPause, Some(run)) if run.paused_at.is_none() => run.pause(),
        (Transport::PlayPause, Some(run)) if run.walker.moves > 0 => run.paused_at = None,
        _ => {}
    }
}

fn follow_time(
    mut run: ResMut<EscapeRun>,
    playing: Res<Playing>,
    interface: Res<Interface>,
    time: Res<Time>,
    mut level_clock: LevelClock,
    mut commands: Commands,
) {
    let run = &mut *run;
    let rules = Arc::clone(&run.rules);
    let seconds = time.delta_secs_f64();
    run.walker.pass(seconds);
    if !run.walker.is_still() {
        level_clock.waker.stay_awake();
    }
    if playing.finish.is_some() {
        let last = f64::from(level_clock.solvers.last_step());
        let rate = ((last - run.seconds * rules.rate) / RUN_OUT).max(rules.rate);
        return level_clock.lead(&mut run.beat, last, rate);
    }
    run.paused_at.take_if(|moves| *moves != run.walker.moves);
    if interface.dialog.is_some() {
        run.pause();
    }
    // The time before the clock's first frame may have been spent asleep.
    let was_ticking = std::mem::replace(&mut run.is_ticking, run.paused_at.is_none());
    if run.is_ticking {
        run.seconds += seconds * f64::from(was_ticking);
        run.beat = Beat {
            position: run.seconds * rules.rate,
            lingered: 0.0,
        };
        level_clock.show(run.beat, rules.rate);
    } else {
        level_clock.lead(&mut run.beat, 0.0, rules.rate);
    }
    if run.walker.since_arrival().is_some() || rules.rivals_behind(run.seconds) == 0 {
        run.walker.stand();
        commands.trigger(Conclude {
            award: rules.award(run.walker.cost, run.seconds, run.is_helped()),
            cell: run.walker.here(),
        });
    }
}

fn describe(
    run: Res<EscapeRun>,
    playing: Res<Playing>,
    mut briefing: ResMut<LevelBrief>,
    mut status: ResMut<Status>,
) {
    let rules = &run.rules;
    let maze = &rules.stage.maze;
    let arrivals = rules.rivals.map(|rival| rules.arrival_of(rival));
    let next_arrival = arrivals
        .into_iter()
        .filter(|&at| at > run.seconds && at.is_finite())
        .reduce(f64::min);
    *briefing = LevelBrief {
        rule: match (rules.is_foggy, maze.has_costs()) {
            (true, _) => "The fog lifts on their boards too, so watch where they get stuck.",
            (false, true) => "Mud slows you, and its cost counts against the third star.",
            (false, false) => "They see one cell at a time. You see the whole maze, so plan first.",
        }
        .to_owned(),
        goals: rules.goals(),
        stars: Stars::NONE,
        is_helped: run.is_helped(),
        counters: vec![
            (
                run.walker.cost.to_string(),
                if maze.has_costs() { "cost" } else { "moves" },
            ),
            (
                format!("{:.1}", next_arrival.map_or(0.0, |at| at - run.seconds)),
                if playing.finish.as_ref().is_some_and(Finish::is_win) {
                    "to spare"
                } else {
                    "seconds left"
                },
            ),
        ],
    };
    for (heading, arrival) in status.headings.iter_mut().zip(arrivals) {
        if arrival <= run.seconds {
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
    status.hint = match run.paused_at {
        Some(0) => input.choose(
            "Take your time: they start when you do.",
            "Swipe to run. They start when you do.",
        ),
        Some(_) => input.choose(
            "Paused. Move, or press Space, to go on.",
            "Paused. Move to go on.",
        ),
        None if rules.rivals_behind(run.seconds) == 1 => {
            "One is out. You can still beat the other!"
        }
        None => "Go!",
    }
    .to_owned();
}

fn show_walk(
    run: Res<EscapeRun>,
    playing: Res<Playing>,
    solvers: Res<Solvers>,
    hover: Res<Hover>,
    preferences: Res<Preferences>,
    mut overlay: ResMut<Overlay>,
) {
    let Escape {
        stage, guide, par, ..
    } = &*run.rules;
    let finish = playing.finish.as_ref();
    overlay.is_foggy = run.rules.is_foggy && finish.is_none();
    let pointed = hover.cell.filter(|_| finish.is_none());
    run.walker.show(
        &mut overlay,
        solvers.lanes.len(),
        pointed,
        preferences.motion,
    );
    if finish.is_some_and(|finish| finish.award.stars.count() < 2 || run.walker.cost > *par) {
        overlay.hints = guide.way_from(&stage.maze, stage.maze.start()).collect();
    }
}
