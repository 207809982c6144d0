//! One guess at a container's pushes and pops, and the searches that it gives.

use std::collections::HashSet;

use super::{
    candidate::{Candidate, Names},
    hints::MazeHints,
    layout::{Layout, Moves},
    played::{Model, Played, Standing},
    reading::{CellsId, Reading},
    replay::{Act, Sighting},
    start::{false_first_pop, replay_with_start},
    stream::Stream,
    words,
};
use crate::marking::{
    trace::{ContainerKind, Position},
    watch::{
        log::Time,
        probes::{Effect, SiteKind, Variable},
    },
};

/// A guess that begins again more often than this is believed only where it goes a long way.
const MANY_SEARCHES: usize = 30;

/// A stream, and how to read cells from it.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub stream: &'a Stream,
    pub layout: Layout,
    /// Whether a pop gives the entry that is next after it, and not the one that it takes.
    pub is_after_pop: bool,
}

/// A guess at which streams are a container's pushes and pops, and which shows what comes out.
pub(super) struct Guess<'a> {
    pub variable: &'a Variable,
    pub hints: &'a MazeHints,
    pub pushes: Cells<'a>,
    pub pops: &'a Stream,
    pub peeks: Vec<Cells<'a>>,
}

impl<'a> Cells<'a> {
    pub fn new(stream: &'a Stream, layout: Layout) -> Self {
        Self {
            stream,
            layout,
            is_after_pop: false,
        }
    }

    fn id(&self) -> CellsId {
        CellsId {
            stream: self.stream.id(),
            layout: self.layout,
            is_after_pop: self.is_after_pop,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Time, usize, Position)> {
        let records = self.stream.records.iter();
        records.filter_map(|it| Some((it.time, it.site, self.layout.cell(it)?)))
    }
}

impl Guess<'_> {
    /// The searches that hold if it is a stack or a queue, or failing those a priority queue.
    pub fn as_any_container(&self, standings: &[Standing], moves: Moves) -> Vec<Candidate> {
        let sightings = self.sightings();
        let play = |kind, standing| {
            self.candidates(
                Model {
                    kind,
                    standing,
                    moves,
                },
                &sightings,
            )
        };
        let mut found = Vec::new();
        for &standing in standings {
            found.extend(play(ContainerKind::Stack, standing));
            found.extend(play(ContainerKind::Queue, standing));
        }
        if !self.peeks.is_empty() && !found.iter().any(|it| it.reaches_end_of(&sightings)) {
            found.extend(play(ContainerKind::Priority, Standing::OnTaken));
        }
        found
    }

    /// The searches that hold with this model.
    pub fn with_model(&self, model: Model) -> Vec<Candidate> {
        self.candidates(model, &self.sightings())
    }

    fn streams(&self) -> impl Iterator<Item = &Stream> {
        let peeks = self.peeks.iter().map(|it| it.stream);
        [self.pushes.stream, self.pops].into_iter().chain(peeks)
    }

    /// Whether what is seen at this site is the result of a pop that the student wrote.
    ///
    /// The arguments of `pop(row, col)` are no result. They are logged before it fills them.
    fn is_own_result(&self, site: usize) -> bool {
        let mut streams = self.peeks.iter().map(|it| it.stream);
        let has_other_view =
            streams.any(|it| it.sites.contains(&site) && !std::ptr::eq(it, self.pops));
        self.pops.is_own && self.pops.sites.contains(&site) && !has_other_view
    }

    fn is_seen_from_outside(&self) -> bool {
        let is_own_call = |stream: &Stream| stream.is_own && stream.kind == SiteKind::Call;
        is_own_call(self.pushes.stream)
            && is_own_call(self.pops)
            && words::is_push(self.pushes.stream)
    }

    fn silenced(&self) -> Option<Time> {
        self.streams().filter_map(|it| it.silenced).min()
    }

    /// The time after which the log says nothing sure about this guess.
    fn end(&self) -> Time {
        let ends = [self.silenced(), self.pushes.stream.overflow];
        ends.into_iter().flatten().min().unwrap_or(Time::MAX)
    }

    fn sightings(&self) -> Vec<Sighting> {
        let mut sightings = Vec::new();
        let mut add = |time, site, act| sightings.push(Sighting { time, site, act });
        for (time, site, cell) in self.pushes.cells() {
            add(time, site, Act::Push(cell));
        }
        let (late, early): (Vec<_>, Vec<_>) = self.peeks.iter().partition(|it| it.is_after_pop);
        for (time, site, cell) in early.into_iter().flat_map(Cells::cells) {
            add(time, site, Act::Peek(cell));
        }
        for record in &self.pops.records {
            add(record.time, record.site, Act::Pop);
        }
        for (time, site, cell) in late.into_iter().flat_map(Cells::cells) {
            add(time, site, Act::PeekNext(cell));
        }
        // The sort is stable, so a pop's own cell is read just before it is taken.
        sightings.sort_by_key(|it| it.time);
        let end = self.end();
        sightings.retain(|it| it.time <= end);
        sightings
    }

    fn candidates(&self, model: Model, sightings: &[Sighting]) -> Vec<Candidate> {
        let mut found = self.candidates_of(model, replay_with_start(model, self.hints, sightings));
        if self.is_seen_from_outside()
            && let Some(broken) = false_first_pop(model, self.hints, sightings)
        {
            found.extend(self.candidates_of(model, vec![broken]));
        }
        found
    }

    fn candidates_of(&self, model: Model, mut searches: Vec<Played>) -> Vec<Candidate> {
        let Some(first_start) = searches.first().map(Played::start) else {
            return Vec::new();
        };
        let from_first_start = searches.iter().filter(|it| it.start() == first_start);
        let explained: usize = from_first_start.map(|it| it.entries.len()).sum();
        let has_other_pushes = explained < self.count_of(self.pushes.stream);
        // A library's container cannot give more entries than it was given.
        let entries: usize = searches.iter().map(|it| it.entries.len()).sum();
        let has_other_pops =
            !self.pops.is_own && self.count_of(self.pops) > entries + searches.len();
        let names = self.names(model.kind);
        let is_pop_call = names.fit_pop && self.pops.kind == SiteKind::Call;
        let gives_next = self.peeks.iter().any(|it| it.is_after_pop);

        if searches.len() > MANY_SEARCHES {
            searches.retain(|it| it.entries.len() >= Candidate::LARGE);
        }
        let mut found = Vec::new();
        for mut played in searches {
            if gives_next && played.confirmations < Candidate::SMALL {
                continue;
            }
            if model.kind != ContainerKind::Calls {
                drop_final_emptying(&mut played);
            }
            // Only a container that the student wrote can give a wrong entry.
            let is_own_pop = |site| self.is_own_result(site) && names.fit_pop;
            // A pop that has never given the right entry may be giving something else, such as a count.
            let is_known_to_give_entries = played.confirmations > 0 || played.entries.len() == 1;
            if played
                .false_pop
                .is_some_and(|it| !is_own_pop(it.site) || !is_known_to_give_entries)
            {
                continue;
            }
            let is_broken =
                played.false_pop.is_some() || (played.underflow.is_some() && is_pop_call);
            let is_fragment =
                (has_other_pushes && !is_broken) || has_other_pops || played.start() != first_start;
            found.push(self.candidate(model, played, names, is_fragment));
        }
        found.retain(Candidate::holds);
        found
    }

    /// How many records were logged before the end, whether or not they have a cell.
    fn count_of(&self, stream: &Stream) -> usize {
        let end = self.end();
        stream.records.partition_point(|it| it.time <= end)
    }

    fn names(&self, kind: ContainerKind) -> Names {
        let is_calls = kind == ContainerKind::Calls;
        Names {
            fit_push: is_calls || words::is_push(self.pushes.stream),
            fit_pop: is_calls || words::is_pop(self.pops, kind),
            fit_kind: is_calls || words::likely_kind(&self.variable.name, self.streams()) == kind,
        }
    }

    fn candidate(
        &self,
        model: Model,
        played: Played,
        mut names: Names,
        is_fragment: bool,
    ) -> Candidate {
        let with_cells = self.peeks.iter().chain([&self.pushes]);
        let sites = self
            .streams()
            .flat_map(|it| it.sites.iter().chain(&it.stores));
        let is_confirmed = played.confirmations > 0;
        let changes = self.pops.effect == Effect::Changes;
        // A function that changes the container and gives its next entry is a pop by any name.
        let gives_entry = self
            .peeks
            .iter()
            .any(|it| std::ptr::eq(it.stream, self.pops));
        names.fit_pop |= changes && gives_entry && is_confirmed;
        let is_plain =
            (names.fit_push && names.fit_pop) || ((names.fit_pop || changes) && is_confirmed);
        // A broken container explains whatever the program goes on to push.
        let reach = match played.false_pop {
            Some(_) => HashSet::<Position>::from_iter(self.pushes.cells().map(|it| it.2)).len(),
            None => played.reach(model),
        };
        Candidate {
            is_seen_from_outside: self.is_seen_from_outside(),
            reach,
            is_plain,
            variable: self.variable.clone(),
            model,
            played,
            found_in: self.variable.clone(),
            reading: self.reading(),
            sites: sites.copied().collect(),
            slots: with_cells.flat_map(|it| it.layout.slots()).collect(),
            is_cut_short: self.silenced() == Some(self.end()),
            names,
            is_numbered: self.pushes.layout.is_number(),
            is_relative: self.pushes.layout.slots()[0].is_of_moves(),
            is_fragment,
        }
    }

    pub fn reading(&self) -> Reading {
        Reading {
            pushes: self.pushes.id(),
            pops: self.pops.id(),
            peeks: self.peeks.iter().map(Cells::id).collect(),
        }
    }
}

/// Leaves out the pops of a statement that runs only after the search, to print or free what is left.
fn drop_final_emptying(played: &mut Played) {
    let last_push = played.entries.last().map_or(0, |it| it.push);
    if played.expanded().next().is_none() {
        return;
    }
    let (during, after) = played.events.split_at(last_push + 1);
    let own_sites: HashSet<Option<usize>> = during.iter().map(|it| it.site).collect();
    if let Some(first) = after.iter().position(|it| !own_sites.contains(&it.site)) {
        played.events.truncate(last_push + 1 + first);
        played.underflow = None;
    }
}
