//! Detective: one search after another is replayed, and the player names what is behind each.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;

use super::{
    LevelBrief, Playing,
    briefing::mistake_counter,
    panel,
    playing::{Conclude, Enter, Live, Progress},
};
use crate::{
    Cell,
    content::level::{Case, Challenge, Contradiction, Detective, LevelKind, Stars},
    game::{
        model::{
            Actions, Banner, CellLabel, Intent, Mode, Overlay, Phase, Solvers, Status, Transport,
            Waker,
        },
        modes::{
            cursor::Cursor,
            mode_plugin::ModePlugin,
            staging::{SceneBuilder, add_mode, built},
            walk::Walk,
        },
        widgets::panel::show,
    },
    marking::check::replay_of,
    maze::Direction,
    picture::Tone,
    timeline::RunIndex,
};

impl Mode {
    pub const DETECTIVE: Self = Self {
        is_level: true,
        has_timeline: true,
        has_suspects: true,
        ..Self::titled(LevelKind::Detective.title())
    };
}

pub(in crate::game::modes) const PLUGIN: ModePlugin = ModePlugin {
    mode: Mode::DETECTIVE,
    tab: None,
    build,
    panel: |ui, world| show(ui, world, panel::controls),
    action_for: Cursor::in_list,
};

fn build(app: &mut App) {
    app.add_observer(enter)
        .add_observer(accuse)
        .add_observer(use_keys)
        .add_observer(hint)
        .add_systems(
            Update,
            open_next_case
                .in_set(Phase::Rule)
                .run_if(in_state(Mode::DETECTIVE)),
        );
    add_mode(app, Mode::DETECTIVE, plan, (describe, show_evidence));
}

/// For which a closed case stays on show.
const CLOSING_SECONDS: f32 = 1.2;

/// By its place among the suspects.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Accuse(pub usize);

impl Intent for Accuse {}

#[derive(Resource)]
pub(crate) struct DetectiveState {
    pub rules: Arc<Detective>,
    /// Counted from 0.
    pub case_number: usize,
    pub mistakes: usize,
    /// The suspects that have shown an alibi in this case.
    pub cleared: Vec<usize>,
    /// The seconds since the culprit was named.
    closed_for: Option<f32>,
    pub cursor: Option<usize>,
    contradiction: Option<Contradiction>,
    is_helped: bool,
}

impl Progress for DetectiveState {
    const MODE: Mode = Mode::DETECTIVE;
}

impl DetectiveState {
    fn case(&self) -> &Case {
        &self.rules.cases[self.case_number]
    }

    /// The culprit, once it has been named.
    pub fn convicted(&self) -> Option<usize> {
        self.closed_for.map(|_| self.case().culprit)
    }

    fn is_last_case(&self) -> bool {
        self.case_number + 1 == self.rules.cases.len()
    }

    /// Tells whether the suspect was still under suspicion.
    fn clear(
        &mut self,
        suspect: usize,
        contradiction: Contradiction,
        actions: &mut Actions,
    ) -> bool {
        actions.push(Transport::Seek(contradiction.step));
        self.contradiction = Some(contradiction);
        let is_news = !self.cleared.contains(&suspect);
        self.cleared.extend(is_news.then_some(suspect));
        is_news
    }
}

fn enter(
    entry: On<Enter>,
    playing: Res<Playing>,
    inquiry: Option<Res<DetectiveState>>,
    mut commands: Commands,
    mut actions: ResMut<Actions>,
) {
    let Challenge::Detective(rules) = &playing.level.challenge else {
        return;
    };
    if let (Enter::AsItWasLeft, Some(inquiry)) = (*entry, inquiry) {
        return actions.push(playing.showing(Arc::clone(&inquiry.case().stage.maze)));
    }
    commands.insert_resource(DetectiveState {
        rules: Arc::clone(rules),
        case_number: 0,
        mistakes: 0,
        cleared: Vec::new(),
        closed_for: None,
        cursor: None,
        contradiction: None,
        is_helped: false,
    });
    actions.push(playing.showing(Arc::clone(&playing.level.stage().maze)));
}

fn plan(mut builder: SceneBuilder, inquiry: Res<DetectiveState>) {
    let maze = Arc::clone(&inquiry.case().stage.maze);
    let run_index = RunIndex::of_search(
        replay_of(&maze, &inquiry.case().evidence),
        Arc::clone(&maze),
    );
    builder.start(1, |scene_work| async move {
        let lane = scene_work.lane(String::new(), None, run_index).await?;
        Ok(built(maze, vec![lane], ()))
    });
}

/// The inquiry, while its case is open.
fn open<'l>(live: &'l mut Live<DetectiveState>) -> Option<&'l mut DetectiveState> {
    live.get().filter(|inquiry| inquiry.closed_for.is_none())
}

fn accuse(
    accusation: On<Accuse>,
    mut live: Live<DetectiveState>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    let Some(inquiry) = open(&mut live) else {
        return;
    };
    let Accuse(accused) = *accusation;
    if let Some(contradiction) = inquiry.case().contradiction(accused).cloned() {
        let is_mistake = inquiry.clear(accused, contradiction, &mut actions);
        inquiry.mistakes += usize::from(is_mistake);
    } else if accused == inquiry.case().culprit {
        inquiry.closed_for = Some(0.0);
        inquiry.contradiction = None;
        actions.push(Transport::Last);
        if inquiry.is_last_case() {
            commands.trigger(Conclude {
                award: Detective::award(inquiry.mistakes, inquiry.is_helped),
                cell: inquiry.case().evidence.last().copied().unwrap_or_default(),
            });
        }
    }
}

fn use_keys(cursor: On<Cursor>, mut live: Live<DetectiveState>, mut actions: ResMut<Actions>) {
    let Some(inquiry) = open(&mut live) else {
        return;
    };
    let count = inquiry.rules.suspects.len();
    match (*cursor, inquiry.cursor) {
        (Cursor::Confirm, Some(suspect)) => actions.push(Accuse(suspect)),
        (Cursor::Move(Direction::North), from) => {
            inquiry.cursor = Some((from.unwrap_or(0) + count - 1) % count)
        }
        (Cursor::Move(_), from) => inquiry.cursor = Some(from.map_or(0, |from| (from + 1) % count)),
        _ => {}
    }
}

/// Clears one of the innocent.
fn hint(walk: On<Walk>, mut live: Live<DetectiveState>, mut actions: ResMut<Actions>) {
    let (Walk::Hint, Some(inquiry)) = (*walk, open(&mut live)) else {
        return;
    };
    let mut suspected =
        (0..inquiry.rules.suspects.len()).filter(|it| !inquiry.cleared.contains(it));
    let innocent = suspected.find_map(|it| Some((it, inquiry.case().contradiction(it)?.clone())));
    if let Some((suspect, contradiction)) = innocent {
        inquiry.clear(suspect, contradiction, &mut actions);
        inquiry.is_helped = true;
    }
}

fn open_next_case(
    mut inquiry: ResMut<DetectiveState>,
    playing: Res<Playing>,
    time: Res<Time>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    let Some(seconds) = inquiry.closed_for.filter(|_| !inquiry.is_last_case()) else {
        return;
    };
    waker.stay_awake();
    inquiry.closed_for = Some(seconds + time.delta_secs()).filter(|&it| it < CLOSING_SECONDS);
    if inquiry.closed_for.is_none() {
        inquiry.case_number += 1;
        inquiry.cleared.clear();
        inquiry.cursor = None;
        actions.push(playing.showing(Arc::clone(&inquiry.case().stage.maze)));
    }
}

fn describe(
    inquiry: Res<DetectiveState>,
    solvers: Res<Solvers>,
    mut briefing: ResMut<LevelBrief>,
    mut status: ResMut<Status>,
) {
    let rules = &inquiry.rules;
    *briefing = LevelBrief {
        rule: rules.rule(),
        goals: rules.goals(),
        stars: Stars::NONE,
        is_helped: inquiry.is_helped,
        counters: vec![
            (
                format!("{} / {}", inquiry.case_number + 1, rules.cases.len()),
                "case",
            ),
            mistake_counter(inquiry.mistakes),
        ],
    };
    status.headings.clear();
    (status.banner, status.hint) = match (inquiry.convicted(), &inquiry.contradiction) {
        (Some(culprit), _) => (
            Some(Banner::good("Case closed")),
            format!("{}. Here comes the next.", rules.suspects[culprit].title()),
        ),
        (None, Some(contradiction)) => (
            Some(Banner::bad("Not that one")),
            contradiction.words.clone(),
        ),
        (None, None) if solvers.is_at_end() && inquiry.case().is_cut_short => (
            None,
            "It goes on and on, so it is cut short here.".to_owned(),
        ),
        (None, None) if solvers.is_at_end() => (
            None,
            "That is all that it did. Left and Right step through it again.".to_owned(),
        ),
        (None, None) => (
            None,
            status
                .input
                .choose(
                    "Name it as soon as you are sure. Space pauses.",
                    "Name it as soon as you are sure.",
                )
                .to_owned(),
        ),
    };
}

fn show_evidence(
    inquiry: Res<DetectiveState>,
    solvers: Res<Solvers>,
    mut overlay: ResMut<Overlay>,
) {
    let case = inquiry.case();
    let maze = &case.stage.maze;
    overlay.hides_order = true;
    // The ring, like a number, would hide the flag.
    let is_on_goal = |cell: &Cell| maze.is_goal(maze.size().id(*cell));
    overlay.hides_current = solvers.is_at_end() && case.evidence.last().is_some_and(is_on_goal);
    let mut visits: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    let so_far = case.evidence.iter().take(solvers.playhead().step as usize);
    for (&cell, step) in so_far.zip(1..).filter(|(cell, _)| !is_on_goal(cell)) {
        visits.entry(cell).or_default().push(step);
    }
    overlay
        .labels
        .extend(visits.into_iter().map(|(cell, steps)| CellLabel {
            cell,
            words: match steps[..] {
                [only] => only.to_string(),
                [first, second] => format!("{first}, {second}"),
                _ => format!("{} times", steps.len()),
            },
            is_waiting: false,
        }));
    let Some(contradiction) = &inquiry.contradiction else {
        return;
    };
    let step = contradiction.step.min(solvers.last_step());
    overlay.marked_step = Some(step);
    if solvers.step() == step {
        overlay.frame(contradiction.claimed, Tone::Bad);
        overlay.frame(contradiction.seen, Tone::Good);
    }
}
