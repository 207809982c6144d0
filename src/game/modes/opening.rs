//! Deciding what a file or pasted text is: a maze, a link, levels, or an answer to the open maze.

use std::sync::Arc;

use bevy::prelude::*;

use super::{check::CheckAnswer, levels::LevelAction, links::ShowLink, review::BeginReview};
use crate::{
    Maze,
    content::{
        level::{Pack, is_level_file},
        link::{self, is_link},
        samples::SAMPLES,
    },
    format::{self, ReadOptions, Reading},
    game::{
        model::{
            Action, Actions, Cancel, Choice, Document, DocumentKind, Failure, Incoming,
            IncomingFrom, Intent, Interface, Loading, Mode, Notices, OpenLink, Pace, Refresh,
            Refreshing, Scene, Setup, Sharing, Waker,
        },
        platform::{Job, JobSlot},
    },
    marking::check::{Answer, AnswerForm, Grade, MazeContext, Rules, Verdict, check_in_slices},
    maze::mask::MazeMask,
    support::words::capitalised,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Interpreting>()
        .add_observer(receive)
        .add_observer(open_address)
        .add_observer(open_sample)
        .add_observer(|_: On<Cancel>, mut interpreting: ResMut<Interpreting>| {
            interpreting.0.cancel()
        })
        .add_systems(Refresh, collect.in_set(Refreshing::Collect));
}

/// Opens the sample maze at this index of [`SAMPLES`].
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenSample(pub usize);

impl Intent for OpenSample {}

/// What to do with some bytes, and what to tell the user about them.
struct Interpretation {
    action: Action,
    notice: Option<String>,
}

impl Interpretation {
    fn silent(action: impl Into<Action>) -> Self {
        Self {
            action: action.into(),
            notice: None,
        }
    }
}

#[derive(Resource, Default)]
struct Interpreting(JobSlot<Interpretation>);

fn open_sample(
    request: On<OpenSample>,
    mut notices: ResMut<Notices>,
    mut actions: ResMut<Actions>,
) {
    let index = request.0;
    let Some(sample) = SAMPLES.get(index) else {
        return;
    };
    match format::read(sample.text.as_bytes(), &ReadOptions::for_game()) {
        Ok(reading) => {
            notices.dismiss();
            actions.push(Choice::Document(Document::of_reading(
                sample.title,
                reading,
                DocumentKind::Sample(index),
            )));
        }
        Err(error) => notices.error(Failure::reading(sample.title, &error)),
    }
}

fn open_address(address: On<OpenLink>, mut interpreting: ResMut<Interpreting>) {
    if address.0.contains('#') {
        let work = as_link(address.0.clone(), None);
        interpreting.0.start(Job::compute(work));
    }
}

fn receive(
    incoming: On<Incoming>,
    mut interpreting: ResMut<Interpreting>,
    (scene, setup, mode): (Res<Scene>, Res<Setup>, Res<State<Mode>>),
    interface: Res<Interface>,
    mut sharing: ResMut<Sharing>,
    mut actions: ResMut<Actions>,
) {
    let incoming = incoming.event().clone();
    if let IncomingFrom::Launch(_) = incoming.sender {
        let options = setup
            .document
            .as_ref()
            .map_or_else(ReadOptions::for_game, options_of);
        actions.push(BeginReview { incoming, options });
    } else if incoming.sender == IncomingFrom::Mask {
        interpreting.0.start(Job::compute(as_mask(incoming)));
    } else if let IncomingFrom::Reload(source) = incoming.sender {
        if let Some(old) = setup
            .document
            .clone()
            .filter(|shown| shown.source() == Some(source))
        {
            interpreting.0.start(Job::compute(reload(incoming, old)));
        }
    } else if let Some(text) = pasted_link(&incoming) {
        if !sharing.site.is_known() {
            sharing.site = text.parse().unwrap_or_default();
        }
        let work = as_link(text.to_owned(), Some(interface.is_embedded));
        interpreting.0.start(Job::compute(work));
    } else if is_level_file(&incoming.bytes) {
        interpreting.0.start(Job::compute(as_levels(incoming)));
    } else {
        let prefers_answer = mode.takes_answers;
        interpreting.0.start(Job::compute(interpret(
            incoming,
            scene.maze().cloned(),
            prefers_answer,
        )));
    }
}

fn options_of(document: &Document) -> ReadOptions {
    match &document.kind {
        DocumentKind::File { options, .. } => options.clone(),
        _ => ReadOptions::for_game(),
    }
}

fn pasted_link(incoming: &Incoming) -> Option<&str> {
    if incoming.sender != IncomingFrom::Clipboard {
        return None;
    }
    str::from_utf8(&incoming.bytes)
        .ok()
        .filter(|text| is_link(text))
}

/// Reads a link. If `stays_embedded` is given, it overrules what the link says about embedding.
async fn as_link(text: String, stays_embedded: Option<bool>) -> Result<Interpretation, Failure> {
    let mut link = link::read(&text).await?;
    if let Some(is_embedded) = stays_embedded {
        link.appearance.is_embedded = is_embedded;
    }
    Ok(Interpretation::silent(ShowLink(link)))
}

async fn as_mask(Incoming { name, bytes, .. }: Incoming) -> Result<Interpretation, Failure> {
    let mask = MazeMask::read(&bytes, &name);
    let mask = mask.map_err(|why| anyhow::anyhow!("Could not open file {name}: {why}"))?;
    Ok(Interpretation::silent(Choice::Mask(Some(Arc::new(mask)))))
}

async fn as_levels(Incoming { name, bytes, .. }: Incoming) -> Result<Interpretation, Failure> {
    let pack = Pack::read_in_slices(&bytes).await;
    let pack = pack.map_err(|error| Failure::reading(&name, &error))?;
    Ok(Interpretation::silent(LevelAction::Adopt(Arc::new(pack))))
}

async fn reload(incoming: Incoming, old: Document) -> Result<Interpretation, Failure> {
    let options = options_of(&old);
    let reading = format::read_in_slices(&incoming.bytes, &options).await;
    let reading =
        reading.map_err(|error| Failure::reading(&format!("file {}", incoming.name), &error))?;
    Ok(Interpretation {
        notice: Some(notice_of(&format!("Reloaded {}", old.name), &reading)),
        action: Choice::Document(Document {
            background: Arc::new(MazeContext::of(&reading)),
            maze: Arc::new(reading.maze),
            ..old
        })
        .into(),
    })
}

async fn interpret(
    incoming: Incoming,
    shown: Option<Arc<Maze>>,
    prefers_answer: bool,
) -> Result<Interpretation, Failure> {
    let shown = shown.as_deref();
    if !prefers_answer || as_answer(&incoming, shown).await.is_none() {
        let has_grid = match format::read_in_slices(&incoming.bytes, &ReadOptions::for_game()).await
        {
            Ok(reading) if reading.doubts.is_empty() => return Ok(as_document(incoming, reading)),
            Ok(_) => true,
            Err(error) => !error.symbols().is_empty(),
        };
        let verdict = as_answer(&incoming, shown).await;
        if !verdict.is_some_and(|verdict| is_surely_answer(&verdict, has_grid)) {
            return Ok(Interpretation::silent(BeginReview {
                incoming,
                options: ReadOptions::for_game(),
            }));
        }
    }
    let answer = Answer {
        name: incoming.name,
        bytes: incoming.bytes,
        rules: Rules::default(),
    };
    Ok(Interpretation::silent(CheckAnswer(answer)))
}

async fn as_answer(incoming: &Incoming, shown: Option<&Maze>) -> Option<Verdict> {
    let background = MazeContext::default();
    check_in_slices(shown?, &background, &incoming.bytes, Rules::default())
        .await
        .ok()
}

/// Whether the bytes are an answer, and not a maze with a typing mistake in it.
fn is_surely_answer(verdict: &Verdict, has_grid: bool) -> bool {
    let lead = verdict.lead();
    lead.agreed > 2 && (lead.medium != AnswerForm::Picture || lead.grade() != Grade::Unclear)
        || verdict.is_valid() && !has_grid
}

fn as_document(incoming: Incoming, reading: Reading) -> Interpretation {
    let kind = match incoming.sender {
        IncomingFrom::File(Some(source)) => DocumentKind::File {
            source,
            options: ReadOptions::for_game(),
        },
        _ => DocumentKind::Given,
    };
    Interpretation {
        notice: Some(notice_of(&incoming.name, &reading)),
        action: Choice::Document(Document::of_reading(incoming.name, reading, kind)).into(),
    }
}

fn notice_of(name: &str, reading: &Reading) -> String {
    let guesses = reading.doubts.iter().map(|doubt| &doubt.guess);
    let notes: String = reading
        .notes
        .iter()
        .chain(guesses)
        .map(|note| format!("\n{}.", capitalised(note)))
        .collect();
    format!("{name}: {reading}.{notes}")
}

fn collect(
    mut interpreting: ResMut<Interpreting>,
    mut loading: ResMut<Loading>,
    pace: Res<Pace>,
    mut notices: ResMut<Notices>,
    mut actions: ResMut<Actions>,
    mut waker: ResMut<Waker>,
) {
    match interpreting.0.collect(*pace) {
        Some(Ok(Interpretation { action, notice })) => {
            match notice {
                Some(notice) => notices.info(notice),
                None => notices.dismiss(),
            }
            actions.push(action);
        }
        Some(Err(failure)) => notices.error(failure),
        None if interpreting.0.is_busy() => waker.stay_awake(),
        None => {}
    }
    loading.is_reading = interpreting.0.is_busy();
}
