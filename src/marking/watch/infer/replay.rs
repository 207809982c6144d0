//! Playing a guess about a container through a model of it, to see whether the guess holds.

use std::collections::{HashSet, VecDeque};

use super::{
    hints::MazeHints,
    played::{Entry, Event, FalsePop, Model, Played, Standing, Underflow},
};
use crate::marking::{
    trace::{ContainerKind, Operation, Position},
    watch::log::Time,
};

/// Some programs begin by pushing the start's neighbours, and never push the start.
const MOST_FIRST_PUSHES: usize = 4;

/// A step pushes at most its own cell and eight neighbours.
const MOST_IN_A_STEP: usize = 10;

/// What a record means, if the guess is right.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub time: Time,
    pub site: usize,
    pub act: Act,
}

#[derive(Clone, Copy)]
pub(super) enum Act {
    Push(Position),
    /// The program has read this cell from the container.
    Peek(Position),
    /// A pop has left this cell to come out next.
    PeekNext(Position),
    Pop,
}

struct Replay<'a> {
    model: Model,
    hints: &'a MazeHints,
    finished: Vec<Played>,
    search: Played,
    /// Whether the program has done something that the model cannot.
    is_refuted: bool,
    waiting: VecDeque<usize>,
    taken: Option<usize>,
    peeked: Option<usize>,
    /// Whether the site of the first push has pushed nothing else.
    has_own_start_site: bool,
    strays: usize,
    /// The sites that have pushed so far, in any search.
    sites: HashSet<usize>,
}

/// The searches that agree with the model. One container may serve several in turn.
pub(super) fn replay(
    model: Model,
    hints: &MazeHints,
    sightings: impl Iterator<Item = Sighting>,
) -> Vec<Played> {
    let mut replay = Replay::new(model, hints, Vec::new());
    for Sighting { time, site, act } in sightings {
        match act {
            Act::Push(cell) => replay.push(cell, time, site),
            Act::Peek(cell) => replay.peek(cell, time, site),
            Act::PeekNext(cell) => replay.peek_next(cell),
            Act::Pop => replay.pop(time, site),
        }
    }
    replay.end_search();
    replay.finished
}

impl<'a> Replay<'a> {
    fn new(model: Model, hints: &'a MazeHints, finished: Vec<Played>) -> Self {
        Self {
            model,
            hints,
            finished,
            search: Played::default(),
            is_refuted: false,
            waiting: VecDeque::new(),
            taken: None,
            peeked: None,
            has_own_start_site: true,
            strays: 0,
            sites: HashSet::new(),
        }
    }

    fn end_search(&mut self) {
        let mut finished = std::mem::take(&mut self.finished);
        if !self.is_refuted && !self.search.entries.is_empty() {
            finished.push(std::mem::take(&mut self.search));
        }
        let sites = std::mem::take(&mut self.sites);
        *self = Self {
            sites,
            ..Self::new(self.model, self.hints, finished)
        };
    }

    fn cell(&self, entry: usize) -> Position {
        self.search.entries[entry].cell
    }

    fn is_start(&self, cell: Position) -> bool {
        self.search
            .entries
            .first()
            .is_some_and(|it| it.cell == cell)
    }

    fn start_site(&self) -> Option<usize> {
        self.search.events.first()?.site
    }

    /// The entry that would come out next.
    fn next_out(&self) -> Option<usize> {
        match self.model.kind {
            ContainerKind::Stack | ContainerKind::Calls => self.waiting.back().copied(),
            ContainerKind::Queue => self.waiting.front().copied(),
            ContainerKind::Priority => self.peeked,
        }
    }

    /// The entries that the search may be standing on, the likeliest first.
    fn standpoints(&self) -> [Option<usize>; 3] {
        match (self.model.standing, self.model.kind) {
            (_, ContainerKind::Priority) => [self.peeked.or(self.taken), None, None],
            (Standing::OnTaken, _) => [self.taken, None, None],
            (Standing::OnWaiting, ContainerKind::Stack) => {
                [self.peeked, self.next_out(), self.taken]
            }
            (Standing::OnWaiting, _) => [self.next_out(), None, None],
        }
    }

    fn push(&mut self, cell: Position, time: Time, site: usize) {
        // The start was read before it was pushed, so it did not come with the container after all.
        if self.search.events.len() == 1 && self.start_site().is_none() && self.is_start(cell) {
            self.search.events[0].site = Some(site);
            self.search.events[0].time = time;
            return;
        }
        let parent = self.parent_of(cell);
        let is_new_search = self.begins_new_search(cell, parent, site);
        self.sites.insert(site);
        if is_new_search {
            self.end_search();
            self.add(cell, None, time, Some(site));
        } else if self.is_refuted {
            // Nothing counts until another search begins.
        } else if self.search.underflow.is_some() {
            self.end_here();
        } else if self.has_pushed_too_many() {
            self.end_at_last_step();
        } else {
            self.add_to_search(cell, parent, time, site);
        }
    }

    /// The entry that the search most likely stands on.
    fn standpoint(&self) -> Option<usize> {
        self.standpoints().into_iter().flatten().next()
    }

    /// The standpoint that is this cell, or is one move from it.
    fn parent_of(&self, cell: Position) -> Option<usize> {
        let mut standpoints = self.standpoints().into_iter().flatten();
        let leads_there = |from| from == cell || self.hints.joins(self.model.moves, from, cell);
        standpoints.find(|&it| leads_there(self.cell(it)))
    }

    /// Whether this site has pushed the start and nothing else.
    fn only_pushes_start(&self, site: usize) -> bool {
        self.has_own_start_site && self.start_site() == Some(site)
    }

    fn begins_new_search(&self, cell: Position, parent: Option<usize>, site: usize) -> bool {
        let entries = self.search.entries.len();
        if self.is_start(cell) {
            // A statement that has never pushed before is filling the emptied container again.
            let is_refill = self.waiting.is_empty()
                && parent.is_some_and(|it| self.is_start(self.cell(it)))
                && !self.sites.contains(&site);
            return parent.is_none()
                || ((self.only_pushes_start(site) || is_refill) && entries > 2);
        }
        let has_ended = self.waiting.is_empty() && self.standpoint().is_none();
        if self.is_refuted {
            return has_ended || !self.sites.contains(&site);
        }
        let has_run = self.taken.is_some() && entries > MOST_FIRST_PUSHES;
        parent.is_none() && (has_ended || (has_run && self.only_pushes_start(site)))
    }

    /// Adds an entry, and gives the guess up if the entries do not spread as a search's do.
    fn add_to_search(&mut self, cell: Position, parent: Option<usize>, time: Time, site: usize) {
        if self.only_pushes_start(site) {
            self.has_own_start_site = false;
        }
        let standpoint = self.standpoint();
        self.add(cell, parent.or(standpoint), time, Some(site));

        let count = self.search.entries.len();
        let is_beside_start = standpoint.is_none() && count <= MOST_FIRST_PUSHES;
        if parent.is_none() && !is_beside_start {
            self.search.entries[count - 1].is_stray = true;
            self.strays += 1;
        }
        let stands_nowhere = standpoint.is_none() && !is_beside_start;
        let is_mostly_strays = self.strays > MOST_FIRST_PUSHES && 2 * self.strays > count;
        self.is_refuted = stands_nowhere || is_mostly_strays;
    }

    /// Whether more has been pushed since the last pop than one step could push.
    fn has_pushed_too_many(&self) -> bool {
        let mut latest = self.search.events.iter().rev().take(MOST_IN_A_STEP);
        self.model.standing == Standing::OnTaken
            && self.taken.is_some()
            && latest.all(|it| it.op == Operation::Push)
    }

    /// The search has ended, and a function that it shares is now filling another container.
    fn end_at_last_step(&mut self) {
        let Played {
            entries, events, ..
        } = &mut self.search;
        let step = events
            .iter()
            .rposition(|it| it.op == Operation::Pop)
            .unwrap_or(0);
        if let Some(foreign) = entries.iter().position(|it| it.push > step && it.is_stray) {
            events.truncate(entries[foreign].push);
            entries.truncate(foreign);
        } else {
            self.is_refuted = true;
        }
        self.end_here();
    }

    /// Keeps the search so far, and ignores what follows until another begins.
    fn end_here(&mut self) {
        self.end_search();
        self.is_refuted = true;
    }

    fn add(&mut self, cell: Position, parent: Option<usize>, time: Time, site: Option<usize>) {
        let Played {
            entries, events, ..
        } = &mut self.search;
        if let Some(parent) = parent.map(|it| &mut entries[it]) {
            parent.is_expanded |= parent.cell != cell;
            parent.is_reached = true;
        }
        let entry = entries.len();
        entries.push(Entry {
            cell,
            parent,
            is_expanded: false,
            is_reached: false,
            is_stray: false,
            push: events.len(),
        });
        events.push(Event {
            op: Operation::Push,
            entry,
            time,
            site,
        });
        self.waiting.push_back(entry);
    }

    /// What a pop leaves behind must be the next entry, unless nothing is left.
    fn peek_next(&mut self, cell: Position) {
        match self.next_out() {
            Some(next) if self.cell(next) == cell => self.search.confirmations += 1,
            _ => self.is_refuted |= !self.waiting.is_empty(),
        }
    }

    fn peek(&mut self, cell: Position, time: Time, site: usize) {
        if !self.is_refuted && self.confirm(cell) {
            self.search.confirmations += 1;
            return;
        }
        let came_with_start = self.start_site().is_none();
        let has_only_start = self.search.events.len() == 1;
        let is_drained = self.waiting.is_empty() && !self.is_refuted;
        if has_only_start && self.peeked.is_none() && !self.is_refuted {
            // The start was written in another form than the later entries, and was misread.
            self.search.entries[0].cell = cell;
        } else if came_with_start && (is_drained || self.is_start(cell)) {
            self.end_search();
            self.add(cell, None, time, None);
        } else if !is_drained
            && !self.is_refuted
            && !came_with_start
            && self.waiting.iter().all(|&it| self.cell(it) != cell)
        {
            self.search.false_pop = Some(FalsePop { time, site, cell });
            return self.end_here();
        } else {
            // What is read from an empty container means nothing.
            self.is_refuted |= !is_drained;
            return;
        }
        self.confirm(cell);
    }

    /// Whether the model expects the program to read this cell now.
    fn confirm(&mut self, cell: Position) -> bool {
        let is_it = |entry: &usize| self.cell(*entry) == cell;
        let has_just_taken = self
            .search
            .events
            .last()
            .is_some_and(|it| it.op == Operation::Pop);
        let next = match self.model.kind {
            ContainerKind::Priority => self.waiting.iter().copied().find(is_it),
            _ => self.next_out().filter(is_it),
        };
        if let Some(next) = next {
            self.peeked = Some(next);
            self.search.entries[next].is_reached = true;
            return true;
        }
        // In `top--; row = rows[top];` the entry is read after it has left.
        has_just_taken && self.taken.as_ref().is_some_and(is_it)
    }

    fn pop(&mut self, time: Time, site: usize) {
        if self.is_refuted || self.search.entries.is_empty() {
            return;
        }
        let Some(entry) = self.next_out() else {
            self.is_refuted = !self.waiting.is_empty();
            self.search
                .underflow
                .get_or_insert(Underflow { time, site });
            return;
        };
        if self.waiting.back() == Some(&entry) {
            self.waiting.pop_back();
        } else if let Some(place) = self.waiting.iter().position(|&it| it == entry) {
            self.waiting.remove(place);
        }
        self.taken = Some(entry);
        self.peeked = None;
        self.search.entries[entry].is_reached = true;
        self.search.events.push(Event {
            op: Operation::Pop,
            entry,
            time,
            site: Some(site),
        });
    }
}
