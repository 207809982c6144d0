//! The entries at both ends of a container, at places that change smoothly during a step.

use std::ops::Range;

use super::{
    StepEvents, Timeline,
    easing::{Span, between},
};
use crate::{
    algorithms::run::{Container, ContainerKind, DisplayedEntry, Event},
    maze::CellId,
};

/// Entries past those in view that may slide into it.
const SPARE: usize = 9;

/// The others make room while an entry is on its way in, and close up once one has left.
const MAKING_ROOM: Span = Span::new(0.1, 0.7);
const CLOSING_UP: Span = Span::new(0.3, 1.0);
/// The part of a step in which the last step's entries stop being new.
const AGEING: Span = Span::new(0.0, 0.3);

/// Whether an entry is going into the container or coming out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveDirection {
    In,
    Out,
}

/// An entry's journey between its tile and the container.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EntryMove {
    pub bound: MoveDirection,
    /// From 0 to 1, at an even pace.
    pub flown: f32,
}

impl EntryMove {
    pub fn is_in_the_air(self) -> bool {
        self.flown > 0.0 && self.flown < 1.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub listed: DisplayedEntry,
    /// The entries between it and the top or the front. One that is coming or going counts in part.
    pub ahead: f64,
    /// The share of a place that it takes up.
    pub presence: f32,
    /// 1 if it has just gone in.
    pub newness: f32,
    pub transit: Option<EntryMove>,
}

impl Row {
    /// Its place as shown, where 1 is the entry that leaves next.
    pub fn number(&self) -> usize {
        self.ahead.round() as usize + 1
    }

    /// 1 when it is in a place, and 0 halfway between two, where its number changes.
    pub fn steadiness(&self) -> f32 {
        wholeness(self.ahead)
    }
}

fn wholeness(count: f64) -> f32 {
    1.0 - 2.0 * (count - count.round()).abs() as f32
}

pub(crate) struct ContainerLayout {
    pub rows: Vec<Row>,
    pub length: f64,
}

/// The entries that are read from a container, each with its index.
struct Excerpt {
    kind: ContainerKind,
    length: usize,
    /// The index at which the entries that were not read begin.
    unread: usize,
    entries: Vec<(usize, DisplayedEntry)>,
}

/// An entry that goes in or comes out during the step.
struct Mover {
    index: usize,
    listed: DisplayedEntry,
    presence: f32,
    transit: EntryMove,
}

impl Mover {
    fn row(&self, ahead: f64, newness: f32) -> Row {
        Row {
            listed: self.listed.clone(),
            ahead,
            presence: self.presence,
            newness,
            transit: Some(self.transit),
        }
    }
}

impl Excerpt {
    fn read(container: &dyn Container, head: &Range<usize>, tail: usize) -> Self {
        let length = container.len();
        let head = head.start.saturating_sub(SPARE).min(length)..(head.end + SPARE).min(length);
        let tail = match tail {
            0 => length..length,
            _ => length.saturating_sub(tail + SPARE).max(head.end)..length,
        };
        let numbered = |range: Range<usize>| range.clone().zip(container.entries(range));
        let ranges = [head.clone(), tail].into_iter();
        Self {
            kind: container.kind(),
            length,
            unread: head.end,
            entries: ranges
                .filter(|range| !range.is_empty())
                .flat_map(numbered)
                .collect(),
        }
    }

    /// Whether entries leave only at the head, and the others keep their order.
    fn keeps_order(&self) -> bool {
        !matches!(self.kind, ContainerKind::List | ContainerKind::TwoQueues)
    }

    fn index_of(&self, cell: CellId) -> Option<usize> {
        let found = self.entries.iter().find(|(_, listed)| listed.cell == cell);
        found.map(|&(index, _)| index)
    }

    /// Where the `nth` of the cells that have just gone in is, unless it has left again.
    fn index_of_added(&self, nth: usize, added: &[CellId], before: &Self) -> Option<usize> {
        let later = added.len() - 1 - nth;
        // An older entry for the same cell may be waiting too, with another key.
        let is_fresh = |(_, listed): &&(usize, DisplayedEntry)| {
            listed.cell == added[nth] && before.entries.iter().all(|(_, old)| old != listed)
        };
        match self.kind {
            ContainerKind::Stack | ContainerKind::Walk => Some(later),
            ContainerKind::Queue => self.length.checked_sub(later + 1),
            _ => {
                let fresh = self.entries.iter().find(is_fresh).map(|&(index, _)| index);
                fresh.or(self.index_of(added[nth])).or(Some(self.unread))
            }
        }
        .filter(|&index| index < self.length)
    }

    fn is_new(&self, index: usize, listed: &DisplayedEntry, added: &[CellId]) -> bool {
        match self.kind {
            ContainerKind::Stack | ContainerKind::Walk => index < added.len(),
            ContainerKind::Queue => index + added.len() >= self.length,
            _ => {
                added.iter().take(16).any(|&cell| cell == listed.cell)
                    && self.index_of(listed.cell) == Some(index)
            }
        }
    }

    fn listed(&self, index: usize, cell: CellId) -> DisplayedEntry {
        let is_it = |(own, listed): &&(usize, DisplayedEntry)| *own == index && listed.cell == cell;
        let read = self.entries.iter().find(is_it);
        read.map_or(DisplayedEntry { cell, note: None }, |(_, listed)| {
            listed.clone()
        })
    }
}

/// A container on both sides of a step.
struct Change<'a> {
    step_events: &'a StepEvents,
    before: Excerpt,
    after: Excerpt,
    leavers: Vec<Mover>,
    joiners: Vec<Mover>,
}

impl ContainerLayout {
    /// The entries whose places are in or near `head`, or among the last `tail`.
    pub fn of(timeline: &Timeline, head: Range<usize>, tail: usize) -> Self {
        let after = Excerpt::read(timeline.state().container(), &head, tail);
        let added = &timeline.log().added;
        let Some(step_events) = timeline.step_events() else {
            let row = |(index, listed): &(usize, DisplayedEntry)| Row {
                listed: listed.clone(),
                ahead: *index as f64,
                presence: 1.0,
                newness: after.is_new(*index, listed, added).into(),
                transit: None,
            };
            return Self {
                rows: after.entries.iter().map(row).collect(),
                length: after.length as f64,
            };
        };
        let before = Excerpt::read(step_events.state_before().container(), &head, tail);
        let change = Change {
            leavers: leavers(step_events, &before),
            joiners: joiners(step_events, &before, &after, added),
            step_events,
            before,
            after,
        };
        Self {
            rows: change.rows(),
            length: change.length(),
        }
    }

    /// 0 at any instant at which a row becomes the first, the last or old, or stops being so.
    pub fn steadiness(&self, row: &Row) -> f32 {
        let ends = [row.ahead, self.behind(row), row.newness.into()];
        let each = ends.map(|count| wholeness(count.min(1.0)));
        each.into_iter().fold(1.0, f32::min)
    }

    /// The entries between a row and the bottom or the back.
    pub fn behind(&self, row: &Row) -> f64 {
        self.length - row.ahead - f64::from(row.presence)
    }
}

fn leavers(step_events: &StepEvents, before: &Excerpt) -> Vec<Mover> {
    let events = step_events.timing().cues();
    let removals = events.filter_map(|timed| match timed.event {
        Event::Removed(cell) => Some((cell, timed.span)),
        _ => None,
    });
    let mover = |(nth, (cell, span)): (usize, (CellId, Span))| {
        let index = if before.keeps_order() {
            nth
        } else {
            before.index_of(cell).unwrap_or(before.unread)
        };
        Mover {
            index,
            listed: before.listed(index, cell),
            presence: 1.0 - step_events.share_of(span.part(CLOSING_UP)),
            transit: EntryMove {
                bound: MoveDirection::Out,
                flown: step_events.passed(span),
            },
        }
    };
    let movers = removals.enumerate().map(mover);
    movers.filter(|mover| mover.index < before.length).collect()
}

fn joiners(
    step_events: &StepEvents,
    before: &Excerpt,
    after: &Excerpt,
    added: &[CellId],
) -> Vec<Mover> {
    let additions = step_events.timing().cues();
    let additions = additions.filter(|timed| matches!(timed.event, Event::Added(_)));
    let mover = |(nth, span): (usize, Span)| {
        let index = after.index_of_added(nth, added, before)?;
        Some(Mover {
            index,
            listed: after.listed(index, added[nth]),
            presence: step_events.share_of(span.part(MAKING_ROOM)),
            transit: EntryMove {
                bound: MoveDirection::In,
                flown: step_events.passed(span),
            },
        })
    };
    let spans = additions.map(|timed| timed.span);
    spans.enumerate().filter_map(mover).collect()
}

fn room_of<'a>(movers: impl IntoIterator<Item = &'a Mover>) -> f64 {
    let presences = movers.into_iter().map(|mover| f64::from(mover.presence));
    presences.sum()
}

impl Change<'_> {
    fn length(&self) -> f64 {
        let stayed = (self.before.length - self.leavers.len().min(self.before.length)) as f64;
        let kept = self.after.length as f64 - self.joiners.len() as f64;
        // They differ only if the step did more than it reports.
        let unmoved = kept + (stayed - kept) * f64::from(1.0 - self.step_events.progress);
        (unmoved + room_of(&self.leavers) + room_of(&self.joiners)).max(0.0)
    }

    fn rows(&self) -> Vec<Row> {
        let has_joined = |index: usize| self.joiners.iter().any(|mover| mover.index == index);
        let kept = self.after.entries.iter();
        let kept = kept.filter(|(index, _)| !has_joined(*index));
        let leavers = self.leavers.iter().map(|mover| self.leaving(mover));
        let joiners = self.joiners.iter().map(|mover| self.joining(mover));
        kept.map(|(index, listed)| self.staying(*index, listed))
            .chain(leavers)
            .chain(joiners)
            .collect()
    }

    fn joiners_ahead_of(&self, index: usize) -> impl Iterator<Item = &Mover> {
        self.joiners.iter().filter(move |mover| mover.index < index)
    }

    /// The place now of the entry that ends at `index`, in a container that keeps its order.
    fn place_of(&self, index: usize) -> f64 {
        let kept_ahead = index.saturating_sub(self.joiners_ahead_of(index).count());
        kept_ahead as f64 + room_of(self.joiners_ahead_of(index)) + room_of(&self.leavers)
    }

    fn newness_before(&self, index_before: usize, listed: &DisplayedEntry) -> f32 {
        let added = &self.step_events.log_before().added;
        self.before.is_new(index_before, listed, added).into()
    }

    fn staying(&self, index: usize, listed: &DisplayedEntry) -> Row {
        let (index_before, ahead) = if self.after.keeps_order() {
            let joined = self.joiners_ahead_of(index).count();
            let index_before = (index + self.leavers.len()).saturating_sub(joined);
            (index_before, self.place_of(index))
        } else {
            let found = self.before.index_of(listed.cell);
            let index_before = found.unwrap_or(index.max(self.before.unread));
            let moved = self.step_events.share_of(Span::new(0.15, 0.85));
            let offset = between(index_before as f32 - index as f32, 0.0, moved);
            (index_before, index as f64 + f64::from(offset))
        };
        Row {
            listed: listed.clone(),
            ahead,
            presence: 1.0,
            newness: self.newness_before(index_before, listed)
                * (1.0 - self.step_events.share_of(AGEING)),
            transit: None,
        }
    }

    fn leaving(&self, mover: &Mover) -> Row {
        let ahead = if self.before.keeps_order() {
            room_of(&self.leavers[..mover.index])
        } else {
            mover.index as f64
        };
        mover.row(ahead, self.newness_before(mover.index, &mover.listed))
    }

    fn joining(&self, mover: &Mover) -> Row {
        let ahead = if self.after.keeps_order() {
            self.place_of(mover.index)
        } else {
            mover.index as f64
        };
        mover.row(ahead, 1.0)
    }
}
