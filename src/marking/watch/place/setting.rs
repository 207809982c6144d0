//! All that the placing of a search depends on.

use super::{accesses::GridAccesses, known::KnownMaze};
use crate::marking::watch::infer::Candidate;

/// A grid that is logged after this many events is full of the search's own marks.
const EARLY_EVENTS: usize = 6;

pub(super) struct Setting<'a> {
    pub search: &'a Candidate,
    pub accesses: &'a GridAccesses,
    /// The mazes that were there when it began.
    pub mazes: Vec<&'a KnownMaze>,
    /// A grid's first index is nearly always its row. That settles it when both ways would fit.
    pub seems_swapped: bool,
}

impl<'a> Setting<'a> {
    pub fn of(search: &'a Candidate, mazes: &'a [KnownMaze], accesses: &'a GridAccesses) -> Self {
        let events = &search.played.events;
        let early = events[EARLY_EVENTS.min(events.len() - 1)].time;
        Self {
            search,
            accesses,
            mazes: mazes.iter().filter(|it| it.since <= early).collect(),
            seems_swapped: accesses.are_swapped_for(search),
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        // A later search has all the mazes that an earlier one has, so it is enough to count them.
        self.mazes.len() == other.mazes.len()
            && self.seems_swapped == other.seems_swapped
            && self.search.model == other.search.model
            && self.search.is_beyond_doubt() == other.search.is_beyond_doubt()
            && self.search.may_lack_start() == other.search.may_lack_start()
            && self.search.is_relative == other.search.is_relative
            && self.search.is_cut_short == other.search.is_cut_short
            && self.search.played.has_same_steps_as(&other.search.played)
    }
}
