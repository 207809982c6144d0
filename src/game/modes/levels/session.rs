//! Going into a level, ending it, and going on to the next.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Finish, Library, Origin, Playing,
    playing::{Conclude, Enter},
};
use crate::{
    Recipe,
    content::level::{Entry, LevelKind, Listing, Pack, Stars, endless_round},
    game::{
        model::{
            Action, Actions, Celebrate, Choice, Dialog, Intent, Mode, Needs, Notices, Phase,
            Scores, Show, Solvers, Status, Suggestion, Waker,
        },
        modes::{cursor::Cursor, predict::is_asking},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_observer(choose)
        .add_observer(conclude)
        .add_observer(go_on)
        .add_observer(study)
        .add_systems(
            Update,
            age_finish
                .in_set(Phase::Tick)
                .run_if(resource_exists::<Playing>),
        )
        .add_systems(
            Update,
            invite.in_set(Phase::Describe).run_if(not(is_asking)),
        );
}

/// The Enter that ends a level may come twice, and must not dismiss its result.
const DEAF_SECONDS: f32 = 0.4;

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Levels {
    /// Goes on with it if it was left unfinished.
    Open(Listing),
    Endless,
    Restart,
    Next,
    /// Puts a file's levels on the map.
    Adopt(Arc<Pack>),
    /// Whether the map shows those, or the built-in ones.
    ShowOwn(bool),
}

impl Intent for Levels {
    fn needs(&self) -> Needs {
        Needs::Setup
    }
}

fn choose(
    choice: On<Levels>,
    playing: Option<ResMut<Playing>>,
    mut library: ResMut<Library>,
    (scores, mode): (Res<Scores>, Res<State<Mode>>),
    mut notices: ResMut<Notices>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    let mut begin = |level, origin| {
        commands.insert_resource(Playing {
            level,
            origin,
            finish: None,
        });
        Enter::Afresh
    };
    let entry = match (choice.event().clone(), playing) {
        (Levels::Open(listing), Some(playing)) if playing.is_open(&listing) => Enter::AsItWasLeft,
        (Levels::Open(listing), _) => begin(Arc::clone(&listing.level), Origin::Listed(listing)),
        (Levels::Endless, Some(playing)) if playing.is_endless_and_open() => Enter::AsItWasLeft,
        (Levels::Endless, _) => {
            let rank = scores.results.rank;
            let kind = LevelKind::ALL[library.endless_rounds % LevelKind::ALL.len()];
            library.endless_rounds += 1;
            match endless_round(kind, rank, Recipe::fresh_seed()) {
                Some(level) => begin(
                    Arc::new(level),
                    Origin::Endless {
                        rank,
                        has_counted: false,
                    },
                ),
                None => return notices.error("no round could be made; please try again"),
            }
        }
        (Levels::Restart, Some(mut playing)) if mode.is_level => {
            playing.finish = None;
            Enter::Afresh
        }
        (Levels::Next, Some(playing)) => {
            return actions.push(match &playing.origin {
                Origin::Endless { .. } => Levels::Endless.into(),
                Origin::Listed(listing) => library
                    .after(listing)
                    .map_or(Action::from(Show::Dialog(Dialog::Levels)), |next| {
                        Levels::Open(next).into()
                    }),
            });
        }
        (Levels::Adopt(pack), _) => {
            library.own = Some(pack);
            library.shows_own = true;
            return actions
                .extend([Show::CloseDialog, Show::Dialog(Dialog::Levels)].map(Action::from));
        }
        (Levels::ShowOwn(shows_own), _) => return library.shows_own = shows_own,
        (Levels::Restart | Levels::Next, _) => return,
    };
    actions.push(Show::CloseDialog);
    commands.trigger(entry);
}

fn conclude(
    conclusion: On<Conclude>,
    mut playing: ResMut<Playing>,
    mut scores: ResMut<Scores>,
    mut actions: ResMut<Actions>,
) {
    let award = conclusion.award.clone();
    let is_record = match &mut playing.origin {
        Origin::Listed(listing) => {
            let had_result = scores.results.best(listing).is_some();
            scores.note(Entry::of_level(listing, &award)) && had_result
        }
        Origin::Endless { rank, has_counted } => {
            let highest = scores.results.highest_rank;
            if !std::mem::replace(has_counted, true) {
                scores.note(Entry::Endless {
                    rank: rank.after(award.stars),
                });
            }
            scores.results.highest_rank > highest
        }
    };
    if award.stars > Stars::NONE {
        actions.push(Celebrate(conclusion.cell));
    }
    playing.finish = Some(Finish {
        award,
        is_record,
        seconds: 0.0,
    });
}

fn go_on(
    cursor: On<Cursor>,
    playing: Option<Res<Playing>>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    let finish = playing.as_ref().and_then(|playing| playing.finish.as_ref());
    if let Some(finish) = finish.filter(|finish| finish.seconds >= DEAF_SECONDS)
        && *cursor == Cursor::Confirm
        && mode.is_level
    {
        actions.push(if finish.is_win() {
            Levels::Next
        } else {
            Levels::Restart
        });
    }
}

/// Solve, straight from a level, shows that level's own search.
fn study(
    choice: On<Choice>,
    playing: Option<Res<Playing>>,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
) {
    if let Some(playing) = playing.filter(|_| mode.is_level && *choice == Choice::Mode(Mode::SOLVE))
    {
        actions.push(Choice::Settings(playing.level.stage().settings));
        actions.push(Choice::Solver(playing.level.solver()));
    }
}

fn age_finish(mut playing: ResMut<Playing>, time: Res<Time>, mut waker: ResMut<Waker>) {
    let finish = playing.finish.as_mut();
    if let Some(finish) = finish.filter(|finish| finish.seconds < Finish::SETTLING_SECONDS) {
        finish.seconds += time.delta_secs().min(0.125);
        waker.stay_awake();
    }
}

/// Until a level has been won, the end of a newcomer's run points to them.
fn invite(
    scores: Res<Scores>,
    solvers: Res<Solvers>,
    mode: Res<State<Mode>>,
    mut status: ResMut<Status>,
) {
    let is_watching = matches!(*mode.get(), Mode::GENERATE | Mode::SOLVE);
    if is_watching && solvers.eases_in && solvers.is_at_end() && scores.results.is_empty() {
        status.offer = Some(Suggestion {
            label: "Try the levels",
            action: Show::Dialog(Dialog::Levels).into(),
        });
    }
}
