//! Settling a doubtful or refused file by hand, with a preview of each new reading.

use std::sync::Arc;

use bevy::prelude::*;
use tiny_skia::Pixmap;

use crate::{
    Cell, ReadError, Solver,
    format::{self, DoubtTopic, Form, LinkRule, ReadOptions, Reading, Role, Symbol},
    game::{
        model::{
            Actions, Choice, Dialog, Document, DocumentKind, Failure, Incoming, IncomingFrom,
            Intent, Interface, Notices, Pace, Preferences, Refresh, Refreshing, Show, Waker,
        },
        platform::{Job, JobSlot},
    },
    picture::{Palette, thumbnail},
    support::{words::printable, work::Progress},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_observer(begin)
        .add_observer(change_reading)
        .add_systems(Refresh, collect.in_set(Refreshing::Collect));
}

/// The preview's size: twice its room in the dialog, so that it is sharp at any scale.
const PREVIEW_PIXELS: UVec2 = UVec2::new(800, 540);

/// Opens the dialog on a file.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct BeginReview {
    pub incoming: Incoming,
    pub options: ReadOptions,
}

impl Intent for BeginReview {}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum ReadingChange {
    /// Gives a symbol a role.
    Give(String, Role),
    /// Swaps the walls and the open cells.
    Swap,
    ToggleCosts,
    /// Says how floors or teleporters are joined.
    Links(LinkRule),
    /// Chooses the end that a click on the preview places.
    Aim(Role),
    Place(Cell),
    Reset,
    Accept,
    /// Takes the file as the outline of a maze to be carved.
    UseAsMask,
}

impl Intent for ReadingChange {}

/// What the file reads as, with the choices so far.
pub(crate) struct Preview {
    pub reading: Result<Reading, ReadError>,
    pub moves: Option<usize>,
    pub picture: Option<Pixmap>,
    /// Goes up with each new reading.
    pub number: u64,
}

impl Preview {
    pub fn symbols(&self) -> &[Symbol] {
        self.reading
            .as_ref()
            .map_or_else(ReadError::symbols, |reading| &reading.symbols)
    }

    pub fn is_picture(&self) -> bool {
        matches!(&self.reading, Ok(reading) if reading.form == Form::Image)
    }
}

/// The file under review, and the choices made about it.
pub(crate) struct ReviewedFile {
    pub incoming: Incoming,
    pub options: ReadOptions,
    /// The start of the file, if it is text.
    pub excerpt: Option<String>,
    pub aim: Role,
    pub preview: Option<Preview>,
}

#[derive(Resource, Default)]
pub(crate) struct Review {
    pub case: Option<ReviewedFile>,
    readings: u64,
    job: JobSlot<Preview>,
}

impl Review {
    fn read_again(&mut self, palette: &'static Palette) {
        if let Some(case) = &self.case {
            self.readings += 1;
            let bytes = Arc::clone(&case.incoming.bytes);
            let work = preview(bytes, case.options.clone(), palette, self.readings);
            self.job.start(Job::compute(work));
        }
    }
}

async fn preview(
    bytes: Arc<Vec<u8>>,
    options: ReadOptions,
    palette: &'static Palette,
    number: u64,
) -> Result<Preview, Failure> {
    let reading = format::read_in_slices(&bytes, &options).await;
    let mut moves = None;
    let mut picture = None;
    if let Ok(Reading { maze, .. }) = &reading {
        let search = maze.search(Solver::Queue);
        let solution = search.finish_in_slices(&Progress::default()).await;
        let path = solution.path().unwrap_or_default();
        moves = solution.moves();
        picture = thumbnail(maze, path, PREVIEW_PIXELS, palette);
    }
    Ok(Preview {
        reading,
        moves,
        picture,
        number,
    })
}

fn excerpt_of(bytes: &[u8]) -> Option<String> {
    let text = format::decode(&bytes[..bytes.len().min(1 << 16)]).ok()?;
    let shortened = |line: &str| {
        let start: String = line.replace('\t', " ").chars().take(120).collect();
        printable(&start)
    };
    let lines = format::split_lines(&text).into_iter().take(60);
    Some(Vec::from_iter(lines.map(shortened)).join("\n"))
}

fn begin(
    request: On<BeginReview>,
    mut review: ResMut<Review>,
    mut interface: ResMut<Interface>,
    preferences: Res<Preferences>,
) {
    let BeginReview { incoming, options } = request.event().clone();
    review.case = Some(ReviewedFile {
        excerpt: excerpt_of(&incoming.bytes),
        incoming,
        options,
        aim: Role::Start,
        preview: None,
    });
    review.read_again(preferences.palette());
    interface.dialog = Some(Dialog::Review);
}

impl ReviewedFile {
    pub fn may_be_mask(&self) -> bool {
        let has_hashes = |text: &String| text.contains('#');
        format::is_picture(&self.incoming.bytes) || self.excerpt.as_ref().is_some_and(has_hashes)
    }

    /// Whether the file may have floors or teleporters.
    pub fn may_have_links(&self) -> bool {
        let has_sign_of_them = |reading: &Reading| {
            let mut topics = reading.doubts.iter().map(|doubt| doubt.about);
            reading.maze.has_links()
                || topics.any(|it| matches!(it, DoubtTopic::Links | DoubtTopic::Leftover))
        };
        self.excerpt.is_some()
            && (self.options.links.is_some() || self.reading().is_some_and(has_sign_of_them))
    }

    fn reading(&self) -> Option<&Reading> {
        self.preview.as_ref()?.reading.as_ref().ok()
    }

    /// Forgets every choice but whether digits are costs.
    fn reset(&mut self, costs: bool) {
        self.options = ReadOptions {
            costs,
            limit: self.options.limit,
            ..default()
        };
    }

    /// Lists a role for every symbol, because listing one wall would open the usual others.
    fn assign_roles(&mut self, mut role_of: impl FnMut(&Symbol) -> Option<Role>) {
        let symbols = self.preview.as_ref().map_or(&[][..], Preview::symbols);
        for role in [Role::Wall, Role::Open, Role::Start, Role::Goal, Role::Link] {
            self.options.list_mut(role).clear();
        }
        for symbol in symbols {
            match role_of(symbol) {
                Some(Role::Cost(_)) | None => {}
                Some(role) => self.options.list_mut(role).push(symbol.text.clone()),
            }
        }
    }

    fn assign_role(&mut self, text: &str, role: Role) {
        match role {
            Role::Start => self.options.start = None,
            Role::Goal => self.options.goals.clear(),
            _ => {}
        }
        self.assign_roles(|symbol| match symbol.role {
            _ if symbol.text == text => Some(role),
            // There is one start.
            Some(Role::Start) if role == Role::Start => Some(Role::Open),
            other => other,
        });
    }

    fn swap(&mut self) {
        self.options.start = None;
        self.options.goals.clear();
        if self.excerpt.is_none() || self.preview.as_ref().is_some_and(Preview::is_picture) {
            let shade = if self.options.wall == ["light"] {
                "dark"
            } else {
                "light"
            };
            self.options.wall = vec![shade.to_owned()];
            return;
        }
        self.assign_roles(|symbol| match symbol.role {
            Some(Role::Wall) => Some(Role::Open),
            Some(Role::Open) => Some(Role::Wall),
            other => other,
        });
    }

    fn place(&mut self, cell: Cell) {
        let Some(Reading { maze, .. }) = self.reading() else {
            return;
        };
        if maze.open_cell(cell).is_err() {
            return;
        }
        if self.aim == Role::Start {
            self.options.start = Some(cell);
            self.aim = Role::Goal;
        } else {
            // The start stays where it is shown, whatever rule put it there.
            self.options.start = Some(maze.start());
            self.options.goals = vec![cell];
        }
    }

    fn into_document(self) -> Option<Document> {
        let kind = match self.incoming.sender {
            IncomingFrom::File(Some(source))
            | IncomingFrom::Reload(source)
            | IncomingFrom::Launch(source) => DocumentKind::File {
                source,
                options: self.options,
            },
            _ => DocumentKind::Given,
        };
        let reading = self.preview?.reading.ok()?;
        Some(Document::of_reading(self.incoming.name, reading, kind))
    }
}

fn change_reading(
    change: On<ReadingChange>,
    mut review: ResMut<Review>,
    preferences: Res<Preferences>,
    mut actions: ResMut<Actions>,
) {
    let is_ready = !review.job.is_busy();
    let Some(case) = &mut review.case else {
        return;
    };
    match change.event() {
        ReadingChange::Give(symbol, role) => case.assign_role(symbol, *role),
        ReadingChange::Swap => case.swap(),
        ReadingChange::ToggleCosts => case.reset(!case.options.costs),
        ReadingChange::Links(rule) => {
            case.reset(case.options.costs);
            case.options.links = Some(*rule);
        }
        ReadingChange::Aim(end) => return case.aim = *end,
        ReadingChange::Place(cell) => case.place(*cell),
        ReadingChange::Reset => case.reset(false),
        ReadingChange::UseAsMask => {
            actions.push(Show::CloseDialog);
            return actions.push(Incoming {
                sender: IncomingFrom::Mask,
                ..case.incoming.clone()
            });
        }
        ReadingChange::Accept => {
            let is_read = |case: &mut ReviewedFile| is_ready && case.reading().is_some();
            if let Some(document) = review
                .case
                .take_if(is_read)
                .and_then(ReviewedFile::into_document)
            {
                actions.push(Show::CloseDialog);
                actions.push(Choice::Document(document));
            }
            return;
        }
    }
    review.read_again(preferences.palette());
}

fn collect(
    mut review: ResMut<Review>,
    interface: Res<Interface>,
    pace: Res<Pace>,
    mut notices: ResMut<Notices>,
    mut waker: ResMut<Waker>,
) {
    if interface.dialog != Some(Dialog::Review) {
        review.case = None;
        return review.job.cancel();
    }
    if review.job.is_busy() {
        waker.stay_awake();
    }
    match (review.job.collect(*pace), &mut review.case) {
        (Some(Ok(preview)), Some(case)) => case.preview = Some(preview),
        (Some(Err(failure)), _) => notices.error(failure),
        _ => {}
    }
}
