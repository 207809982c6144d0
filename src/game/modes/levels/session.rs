//! Which level is being played, how it ended, and which comes next.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    Cell, Maze, Recipe,
    game::{
        model::{
            Action, Actions, Celebrate, Choice, Dialog, Document, DocumentKind, Framing, Intent,
            Mode, Needs, Notices, Offer, Phase, Scores, Show, Solvers, Status, Waker,
        },
        modes::{cursor::Cursor, predict::is_asking},
    },
    level::{
        Award, Entry, Level, LevelKind, Listing, Pack, Rank, Stars, built_in, endless_round,
        listings,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_observer(choose)
        .add_observer(conclude)
        .add_observer(go_on)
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

/// Tells the level's kind to put its maze on show, and first to start afresh if it is to.
#[derive(Event, Clone, Copy)]
pub(super) enum Enter {
    Afresh,
    AsItWasLeft,
}

/// The level is over.
#[derive(Event)]
pub(super) struct Conclude {
    pub award: Award,
    /// Where a win is celebrated.
    pub cell: Cell,
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    pub own: Option<Arc<Pack>>,
    pub shows_own: bool,
    endless_rounds: usize,
}

impl Library {
    pub fn on_map(&self) -> &[Arc<Pack>] {
        match &self.own {
            Some(own) if self.shows_own => std::slice::from_ref(own),
            _ => built_in(),
        }
    }

    fn after(&self, listing: &Listing) -> Option<Listing> {
        let is_own = self
            .own
            .as_ref()
            .is_some_and(|own| Arc::ptr_eq(own, &listing.pack));
        let packs = if is_own {
            self.own.as_slice()
        } else {
            built_in()
        };
        listings(packs).skip_while(|each| each != listing).nth(1)
    }
}

pub(crate) enum Origin {
    Listed(Listing),
    Endless {
        rank: Rank,
        /// Only a round's first result moves the rank.
        has_counted: bool,
    },
}

/// It outlasts a visit to another mode.
#[derive(Resource)]
pub(crate) struct Playing {
    pub level: Arc<Level>,
    pub origin: Origin,
    pub finish: Option<Finish>,
}

pub(crate) struct Finish {
    pub award: Award,
    /// It beats an earlier result.
    pub is_record: bool,
    /// Up to [`Self::SETTLING_SECONDS`].
    pub seconds: f32,
}

impl Finish {
    pub const SETTLING_SECONDS: f32 = 1.6;
    /// The Enter that ends a level may come twice, and must not dismiss its result.
    const DEAF_SECONDS: f32 = 0.4;

    /// What Enter does.
    pub fn way_on(&self) -> Levels {
        match self.award.stars {
            Stars::NONE => Levels::Restart,
            _ => Levels::Next,
        }
    }
}

impl Playing {
    pub fn is_open(&self, listing: &Listing) -> bool {
        self.finish.is_none() && Arc::ptr_eq(&self.level, &listing.level)
    }

    pub fn is_endless_and_open(&self) -> bool {
        self.finish.is_none() && matches!(self.origin, Origin::Endless { .. })
    }

    /// The action that puts one of the level's mazes on show.
    pub(super) fn showing(&self, maze: impl Into<Arc<Maze>>) -> Action {
        let document = Document::new(&self.level.title, maze, DocumentKind::Given);
        Choice::Level(document, self.level.kind()).into()
    }
}

/// Whether a kind of level is on show and still to be decided.
pub(super) fn is_live(mode: Mode, now: &State<Mode>, playing: Option<&Playing>) -> bool {
    *now == mode && playing.is_some_and(|playing| playing.finish.is_none())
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
        (Levels::Restart, Some(mut playing)) if mode.is_level() => {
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
    if matches!(entry, Enter::Afresh) {
        actions.push(Framing::Fit);
    }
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
    if let Some(finish) = finish.filter(|finish| finish.seconds >= Finish::DEAF_SECONDS)
        && *cursor == Cursor::Confirm
        && mode.is_level()
    {
        actions.push(finish.way_on());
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
    let is_watching = matches!(mode.get(), Mode::Generate | Mode::Solve);
    if is_watching && solvers.eases_in && solvers.is_at_end() && scores.results.is_empty() {
        status.offer = Some(Offer {
            label: "Try the levels",
            action: Show::Dialog(Dialog::Levels).into(),
        });
    }
}
