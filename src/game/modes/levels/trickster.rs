//! Trickster: the search runs again whenever the player moves a wall.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    LevelBrief, Playing,
    level_clock::{Beat, LevelClock},
    panel,
    playing::{Conclude, Enter, Live, Progress},
};
use crate::{
    Cell,
    content::level::{Aim, Award, Barrier, Challenge, LevelKind, Stars, Trickster},
    game::{
        model::{
            Actions, Banner, Hand, Hover, MarkedEdge, Mode, Overlay, Phase, Pointer, PointerUse,
            Solvers, Status, Suggestion, Transport,
        },
        modes::{
            cursor::Cursor,
            mode_plugin::ModePlugin,
            staging::{SceneBuilder, add_mode},
            walk::Walk,
        },
        widgets::panel::show,
    },
    maze::grid::Point,
    picture::Tone,
    support::words::{capitalised, grouped_count},
};

impl Mode {
    pub const TRICKSTER: Self = Self {
        is_level: true,
        needs_room: true,
        ..Self::titled(LevelKind::Trickster.title())
    };
}

pub(in crate::game::modes) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::TRICKSTER,
    tab: None,
    build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: Cursor::on_walls,
};

fn build(app: &mut App) {
    app.add_observer(enter)
        .add_observer(click)
        .add_observer(use_keys)
        .add_observer(hint)
        .add_observer(replay_slowly)
        .add_systems(
            Update,
            follow_time
                .in_set(Phase::Rule)
                .run_if(in_state(Mode::TRICKSTER)),
        );
    add_mode(app, Mode::TRICKSTER, plan, (describe, mark_walls));
}

const RUN_SECONDS: f64 = 0.9;
/// In steps a second.
const SLOW_RATE: f64 = 3.0;
/// The path is given this long to be drawn before a win is announced.
const PATH_SECONDS: f64 = 1.0;

#[derive(Resource)]
pub(crate) struct Placing {
    rules: Arc<Trickster>,
    /// The newest last.
    pub barriers: Vec<Barrier>,
    pub score: i64,
    pub cursor: Option<Cell>,
    refusal: Option<Refusal>,
    is_helped: bool,
    is_slow: bool,
    beat: Beat,
}

struct Refusal {
    barrier: Option<Barrier>,
    why: &'static str,
}

impl Progress for Placing {
    const MODE: Mode = Mode::TRICKSTER;
}

impl Placing {
    fn award(&self) -> Award {
        self.rules.award(self.score, self.is_helped)
    }

    fn conclusion(&self) -> Conclude {
        let maze = &self.rules.stage.maze;
        Conclude {
            award: self.award(),
            cell: self
                .barriers
                .last()
                .map_or(maze.start(), |last| last.cells(maze)[0]),
        }
    }

    /// The open passage that is nearest to a point, of those round its cell.
    fn barrier_near(&self, point: Point) -> Option<Barrier> {
        let maze = &self.rules.stage.maze;
        let is_open = |edge| Barrier::on(edge, maze).is_some();
        Barrier::on(maze.lattice().nearest_edge(point, is_open)?, maze)
    }
}

#[derive(SystemParam)]
struct Builder<'w, 's> {
    live: Live<'w, Placing>,
    actions: ResMut<'w, Actions>,
    commands: Commands<'w, 's>,
}

impl Builder<'_, '_> {
    /// Takes a wall back, or places it. With none left, the newest moves.
    fn flip(&mut self, barrier: Barrier) {
        let Some(placing) = self.live.get() else {
            return;
        };
        let mut barriers = placing.barriers.clone();
        barriers.retain(|&placed| placed != barrier);
        if barriers == placing.barriers {
            barriers.truncate(placing.rules.walls - 1);
            barriers.push(barrier);
        }
        self.place(barriers);
    }

    fn place(&mut self, barriers: Vec<Barrier>) {
        let Some(placing) = self.live.get() else {
            return;
        };
        let Some(score) = placing.rules.score(&barriers) else {
            placing.refusal = Some(Refusal {
                barrier: barriers.last().copied(),
                why: "That wall would shut the way to the flag, and one must stay open.",
            });
            return;
        };
        let maze = placing.rules.maze_with(&barriers);
        placing.barriers = barriers;
        placing.score = score;
        placing.refusal = None;
        placing.is_slow = false;
        placing.beat = Beat::default();
        self.actions.extend(self.live.showing(maze));
    }

    fn hand_in(&mut self) {
        let Some(placing) = self.live.get() else {
            return;
        };
        let conclusion = placing.conclusion();
        if conclusion.award.stars == Stars::NONE {
            placing.refusal = Some(Refusal {
                barrier: None,
                why: "There is no star to hand in yet. Shift with an arrow places a wall.",
            });
        } else {
            self.commands.trigger(conclusion);
        }
    }
}

fn enter(
    entry: On<Enter>,
    playing: Res<Playing>,
    placing: Option<Res<Placing>>,
    mut commands: Commands,
    mut actions: ResMut<Actions>,
) {
    let Challenge::Trickster(rules) = &playing.level.challenge else {
        return;
    };
    if let (Enter::AsItWasLeft, Some(placing)) = (*entry, placing) {
        return actions.push(playing.showing(rules.maze_with(&placing.barriers)));
    }
    commands.insert_resource(Placing {
        rules: Arc::clone(rules),
        barriers: Vec::new(),
        score: rules.score(&[]).unwrap_or_default(),
        cursor: None,
        refusal: None,
        is_helped: false,
        is_slow: false,
        beat: Beat::default(),
    });
    actions.push(playing.showing(Arc::clone(&rules.stage.maze)));
}

fn plan(mut builder: SceneBuilder, placing: Res<Placing>) {
    builder.start_with(placing.rules.solvers(), placing.rules.stage.settings);
}

fn click(pointer: On<Pointer>, mut builder: Builder) {
    let (Pointer::Press(point, hand), Some(placing)) = (*pointer, builder.live.get()) else {
        return;
    };
    placing.cursor = None;
    let is_meant = |barrier: &Barrier| hand == Hand::Primary || placing.barriers.contains(barrier);
    if let Some(barrier) = placing.barrier_near(point).filter(is_meant) {
        builder.flip(barrier);
    }
}

fn use_keys(cursor: On<Cursor>, mut builder: Builder) {
    let Some(placing) = builder.live.get() else {
        return;
    };
    let maze = Arc::clone(&placing.rules.stage.maze);
    let grid = maze.lattice();
    match (*cursor, placing.cursor) {
        (Cursor::Confirm, _) => builder.hand_in(),
        // The first key only shows where the cursor is.
        (_, None) => placing.cursor = Some(maze.start()),
        (Cursor::Move(arrow), Some(cell)) => placing.cursor = Some(grid.cursor_moved(cell, arrow)),
        (Cursor::Flip(arrow), Some(cell)) => {
            let edge = grid
                .side_for_arrow(cell, arrow)
                .map(|side| grid.edge(cell, side));
            match edge.and_then(|edge| Barrier::on(edge, &maze)) {
                Some(barrier) => builder.flip(barrier),
                None => {
                    placing.refusal = Some(Refusal {
                        barrier: None,
                        why: "That side is shut already.",
                    })
                }
            }
        }
    }
}

/// Keeps those walls that belong to the known solution, and adds one more of it.
fn hint(walk: On<Walk>, mut builder: Builder) {
    let (Walk::Hint, Some(placing)) = (*walk, builder.live.get()) else {
        return;
    };
    placing.is_helped = true;
    let solution = placing.rules.solution.iter().copied();
    let (mut barriers, missing): (Vec<_>, Vec<_>) =
        solution.partition(|it| placing.barriers.contains(it));
    barriers.extend(missing.first());
    builder.place(barriers);
}

fn replay_slowly(transport: On<Transport>, mut builder: Builder) {
    if let (Transport::PlayPause, Some(placing)) = (*transport, builder.live.get()) {
        placing.is_slow = true;
        placing.beat = Beat::default();
    }
}

fn follow_time(
    mut placing: ResMut<Placing>,
    playing: Res<Playing>,
    mut level_clock: LevelClock,
    mut commands: Commands,
) {
    let last = f64::from(level_clock.solvers.last_step());
    let rate = if placing.is_slow {
        SLOW_RATE
    } else {
        (last / RUN_SECONDS).max(SLOW_RATE)
    };
    level_clock.lead(&mut placing.beat, last, rate);
    let has_shown = level_clock.solvers.is_at_end() && placing.beat.lingered >= PATH_SECONDS;
    if has_shown && playing.finish.is_none() && placing.score >= placing.rules.targets[2] {
        commands.trigger(placing.conclusion());
    }
}

fn describe(
    placing: Res<Placing>,
    solvers: Res<Solvers>,
    mut briefing: ResMut<LevelBrief>,
    mut status: ResMut<Status>,
) {
    let rules = &placing.rules;
    let award = placing.award();
    let has_ended = solvers.is_at_end();
    let score_name = match rules.aim {
        Aim::Detour => "moves",
        Aim::BeatTheQueue => "visits ahead",
    };
    *briefing = LevelBrief {
        rule: rules.rule(),
        goals: rules.goals(),
        stars: if has_ended { award.stars } else { Stars::NONE },
        is_helped: placing.is_helped,
        counters: vec![
            (
                format!("{} / {}", placing.barriers.len(), rules.walls),
                "walls",
            ),
            (
                if has_ended {
                    placing.score.to_string()
                } else {
                    "…".to_owned()
                },
                score_name,
            ),
        ],
    };
    if rules.aim == Aim::Detour {
        status.headings.clear();
    }
    for (heading, timeline) in status.headings.iter_mut().zip(solvers.timelines()) {
        heading.aside = grouped_count(timeline.tally().visited as usize, "visit");
    }
    status.help = status.input.choose(
        "Click a passage to wall it, or use the arrows and Shift. Space replays slowly.",
        "Tap a passage to wall it, and a wall of yours to take it back.",
    );
    status.hint = match &placing.refusal {
        Some(refusal) => {
            status.banner = Some(Banner::bad("No"));
            refusal.why.to_owned()
        }
        None if !has_ended => String::new(),
        None if placing.barriers.is_empty() => format!("With no wall of yours: {}.", award.summary),
        None => format!(
            "{}. {}",
            capitalised(&award.summary),
            award.shortfall.unwrap_or_default()
        ),
    };
    status.offer = (has_ended && award.stars > Stars::NONE && placing.score < rules.targets[2])
        .then(|| Suggestion {
            label: "Hand in",
            action: Cursor::Confirm.into(),
        });
}

fn mark_walls(
    placing: Res<Placing>,
    playing: Res<Playing>,
    hover: Res<Hover>,
    mut overlay: ResMut<Overlay>,
) {
    let maze = &placing.rules.stage.maze;
    let is_live = playing.finish.is_none();
    overlay.pointer = if is_live {
        PointerUse::Draw
    } else {
        PointerUse::Walk
    };
    overlay.is_ruled = true;
    overlay.hides_order = true;
    let pointed = hover
        .point
        .filter(|_| is_live)
        .and_then(|point| placing.barrier_near(point));
    let refused = placing.refusal.as_ref().and_then(|refusal| refusal.barrier);
    let marks = pointed.map(|barrier| (barrier, Tone::Accent)).into_iter();
    let marks = marks.chain(
        placing
            .barriers
            .iter()
            .map(|&barrier| (barrier, Tone::Good)),
    );
    for (barrier, tone) in marks.chain(refused.map(|barrier| (barrier, Tone::Bad))) {
        overlay
            .marked_edges
            .extend(barrier.edge(maze).map(|edge| MarkedEdge { edge, tone }));
    }
    overlay.frame(placing.cursor.filter(|_| is_live), Tone::Accent);
}
