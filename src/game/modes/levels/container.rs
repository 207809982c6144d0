//! Be the container: the search takes a step only when the player has picked its next cell.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    LevelBrief, Playing,
    briefing::mistake_counter,
    level_clock::{Beat, LevelClock},
    panel,
    playing::{Conclude, Enter, Live, Progress},
};
use crate::{
    Cell,
    content::level::{Aid, BeTheContainer, Challenge, LevelKind, Pick, Stars},
    game::{
        model::{
            Actions, Banner, CellLabel, Mode, Mood, Overlay, Phase, Pointer, PointerUse,
            Preferences, Solvers, Status,
        },
        modes::{
            cursor::{Cursor, next_among},
            mode_plugin::ModePlugin,
            staging::{SceneBuilder, add_mode},
            walk::Walk,
        },
        widgets::panel::show,
    },
    picture::Tone,
    timeline::Motion,
};

impl Mode {
    pub const CONTAINER: Self = Self {
        is_level: true,
        has_inspector: true,
        ..Self::titled(LevelKind::Container.title())
    };
}

pub(in crate::game::modes) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::CONTAINER,
    tab: None,
    build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: Cursor::on_cells,
};

fn build(app: &mut App) {
    app.add_observer(enter)
        .add_observer(pick)
        .add_observer(move_cursor)
        .add_observer(hint)
        .add_systems(
            Update,
            follow_time
                .in_set(Phase::Rule)
                .run_if(in_state(Mode::CONTAINER)),
        );
    add_mode(app, Mode::CONTAINER, plan, describe);
}

/// In steps a second: slow enough for entries to fly.
const RATE: f64 = 1.5;

#[derive(Resource)]
pub(crate) struct Picking {
    rules: Arc<BeTheContainer>,
    /// The picks that are made.
    pub turn: usize,
    pub mistakes: usize,
    /// Those of this turn. Picking one again is not a new mistake.
    wrong_cells: Vec<Cell>,
    pub said: Option<Pick>,
    pub cursor: Option<Cell>,
    hinted_turn: Option<usize>,
    beat: Beat,
}

impl Progress for Picking {
    const MODE: Mode = Mode::CONTAINER;
}

impl Picking {
    fn last_out(&self) -> Option<Cell> {
        self.rules.answer(self.turn.checked_sub(1)?)
    }
}

fn enter(
    entry: On<Enter>,
    playing: Res<Playing>,
    mut commands: Commands,
    mut actions: ResMut<Actions>,
) {
    let Challenge::Container(rules) = &playing.level.challenge else {
        return;
    };
    if let Enter::Afresh = *entry {
        commands.insert_resource(Picking {
            rules: Arc::clone(rules),
            turn: 0,
            mistakes: 0,
            wrong_cells: Vec::new(),
            said: None,
            cursor: None,
            hinted_turn: None,
            beat: Beat::default(),
        });
    }
    actions.push(playing.showing(Arc::clone(&rules.stage.maze)));
}

fn plan(mut builder: SceneBuilder, picking: Res<Picking>) {
    builder.start_with(vec![picking.rules.solver], picking.rules.stage.settings);
}

fn pick(pointer: On<Pointer>, mut live: Live<Picking>, mut commands: Commands) {
    let (Pointer::Pick(cell), Some(picking)) = (*pointer, live.get()) else {
        return;
    };
    let pick = picking.rules.judge(picking.turn, cell);
    match pick {
        Pick::Right(_) => {
            // A step that is still under way ends at once.
            picking.beat.position = picking.turn as f64;
            picking.turn += 1;
            picking.wrong_cells.clear();
            picking.cursor = None;
        }
        Pick::Wrong(_) if !picking.wrong_cells.contains(&cell) => {
            picking.mistakes += 1;
            picking.wrong_cells.push(cell);
        }
        Pick::Tied(_) => picking.cursor = picking.rules.answer(picking.turn),
        _ => {}
    }
    picking.said = Some(pick);
    if picking.turn == picking.rules.picks() {
        let award = BeTheContainer::award(picking.mistakes, picking.hinted_turn.is_some());
        commands.trigger(Conclude { award, cell });
    }
}

fn move_cursor(cursor: On<Cursor>, mut live: Live<Picking>, mut actions: ResMut<Actions>) {
    let Some(picking) = live.get() else {
        return;
    };
    let maze = &picking.rules.stage.maze;
    let waiting = picking.rules.waiting(picking.turn);
    match (*cursor, picking.cursor, waiting.as_slice()) {
        (Cursor::Confirm, Some(cell), _) | (Cursor::Confirm, None, &[cell]) => {
            actions.push(Pointer::Pick(cell))
        }
        (Cursor::Move(arrow), from, _) => {
            let from = from.or(picking.last_out()).unwrap_or(maze.start());
            picking.cursor = next_among(&waiting, maze.lattice(), from, arrow);
        }
        _ => {}
    }
}

fn hint(walk: On<Walk>, mut live: Live<Picking>) {
    if let (Walk::Hint, Some(picking)) = (*walk, live.get()) {
        picking.hinted_turn = Some(picking.turn);
        picking.cursor = picking.rules.answer(picking.turn);
    }
}

fn follow_time(
    mut picking: ResMut<Picking>,
    mut level_clock: LevelClock,
    preferences: Res<Preferences>,
) {
    let target = picking.turn as f64;
    if preferences.motion == Motion::Reduced {
        picking.beat.position = target;
    }
    level_clock.lead(&mut picking.beat, target, RATE);
}

fn describe(
    picking: Res<Picking>,
    solvers: Res<Solvers>,
    mut briefing: ResMut<LevelBrief>,
    mut status: ResMut<Status>,
    mut overlay: ResMut<Overlay>,
) {
    let rules = &picking.rules;
    let is_over = picking.turn == rules.picks();
    *briefing = LevelBrief {
        rule: rules.rule(),
        goals: rules.goals(),
        stars: Stars::NONE,
        is_helped: picking.hinted_turn.is_some(),
        counters: vec![
            (format!("{} / {}", picking.turn, rules.picks()), "picked"),
            mistake_counter(picking.mistakes),
        ],
    };
    status.headings.clear();
    status.help = status.input.choose(
        "Click a waiting cell. By keyboard, the arrows go from one to another, and Enter picks.",
        "Tap a waiting cell.",
    );
    (status.banner, status.hint) = match picking.said.clone() {
        _ if picking.hinted_turn == Some(picking.turn) => {
            (None, "The framed cell is next.".to_owned())
        }
        None => (None, "Only the start is waiting, so pick that.".to_owned()),
        Some(Pick::Right(words)) => (
            Some(Banner::good("Right")),
            format!("{words} Which is next?"),
        ),
        Some(Pick::Wrong(words)) => (Some(Banner::bad("No")), words),
        Some(Pick::Tied(words)) => (Some(Banner::new("A tie", Mood::Unsure)), words),
        Some(Pick::NotWaiting(words)) => (Some(Banner::new("Not waiting", Mood::Unsure)), words),
    };

    overlay.pointer = PointerUse::Pick;
    overlay.hides_order = true;
    overlay.hides_container = rules.aid != Aid::Panel && !is_over;
    let is_stepping = picking.beat.position < picking.turn as f64;
    let wrong = &picking.wrong_cells;
    overlay.frame(picking.last_out().filter(|_| is_stepping), Tone::Good);
    overlay.frame(wrong.iter().copied(), Tone::Bad);
    overlay.frame(
        picking.cursor.filter(|cell| !wrong.contains(cell)),
        Tone::Accent,
    );
    if let (Aid::Labels, Some(timeline)) = (rules.aid, solvers.timeline(0)) {
        let has_landed =
            |cell| !is_stepping || timeline.frontier_share(timeline.maze().size().id(cell)) > 0.9;
        let labels = rules
            .labels(picking.turn)
            .into_iter()
            .filter(|&(cell, _)| has_landed(cell));
        overlay.labels.extend(labels.map(|(cell, words)| CellLabel {
            cell,
            words,
            is_waiting: true,
        }));
    }
}
