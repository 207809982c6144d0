//! A search that a program may have made, and whether the evidence for it is enough.

use std::collections::HashSet;

use super::{
    layout::Moves,
    played::{Entry, Model, Played},
    reading::Reading,
    replay::{Act, Sighting},
};
use crate::marking::{
    trace::{ContainerKind, Operation, Position},
    watch::{
        log::Time,
        probes::{Holder, Probes, Slot, Variable},
    },
};

/// A search may push the cell that it stands on once for each way out, and once more.
const MOST_PUSHES_IN_PLACE: usize = 5;

/// A pop returns at most this many records after it has changed its container.
const JUST_AFTER: Time = 4;

/// A search that a program may have made.
pub(in crate::marking::watch) struct Candidate {
    /// The container, or the recursive function.
    pub variable: Variable,
    pub model: Model,
    pub played: Played,
    /// How many of the cells that the program went to it explains.
    pub reach: usize,
    /// The variable among whose uses its streams are. It may be a part of the container.
    pub(super) found_in: Variable,
    pub(super) reading: Reading,
    /// The sites and the slots that are enough to see it again.
    pub sites: Vec<usize>,
    pub slots: Vec<Slot>,
    /// Whether a probe fell silent, so that the end of the search is missing.
    pub is_cut_short: bool,
    pub names: Names,
    /// Whether its push and its pop are plainly such, by what they do or else by their names.
    pub is_plain: bool,
    /// Whether both its push and its pop are calls to the program's own functions.
    pub(super) is_seen_from_outside: bool,
    /// Whether an entry is one number. Any count can be read so, which makes it weak evidence.
    pub is_numbered: bool,
    /// Whether an entry is a string of moves, and so counts from the start.
    pub is_relative: bool,
    /// Whether the same statements also pushed cells that are no part of a search from this start.
    pub is_fragment: bool,
}

/// Whether the program's own words fit a guess. They only ever decide between guesses that hold.
#[derive(Clone, Copy)]
pub(in crate::marking::watch) struct Names {
    pub fit_push: bool,
    pub fit_pop: bool,
    pub fit_kind: bool,
}

impl Candidate {
    /// A search that has gone on from this many cells is not there by chance.
    pub const LARGE: usize = 12;
    /// One that has gone on from fewer than this could be any list.
    pub const SMALL: usize = 3;

    /// Whether it has gone on from at least this many different cells.
    pub fn has_expanded(&self, least: usize) -> bool {
        let mut seen = HashSet::new();
        let different = self.played.expanded().filter(|it| seen.insert(it.cell));
        different.take(least).count() == least
    }

    /// Whether it stays in one row or one column, as a counter does.
    pub fn is_straight(&self) -> bool {
        let cells = || self.played.entries.iter().map(|it| it.cell);
        let first = self.played.start();
        cells().all(|it| it.row == first.row) || cells().all(|it| it.col == first.col)
    }

    /// Whether it goes along one whole line after another, as a loop over a grid does.
    pub fn is_in_reading_order(&self) -> bool {
        let cells = || self.played.entries.iter().map(|it| it.cell);
        let is_sorted = cells().is_sorted() || cells().is_sorted_by_key(|it| (it.col, it.row));
        is_sorted && self.has_expanded(Self::LARGE)
    }

    /// Whether it only ever went forwards, as any list of a path's cells does.
    pub fn is_one_path(&self) -> bool {
        let mut cells = Vec::from_iter(self.played.entries.iter().map(|it| it.cell));
        cells.dedup();
        let is_step = |pair: &[Position]| self.model.moves.joins(pair[0], pair[1]);
        cells.windows(2).all(is_step)
            && HashSet::<&Position>::from_iter(&cells).len() == cells.len()
    }

    /// Whether its own behaviour shows it to be a search, even with no maze to compare it with.
    pub fn is_beyond_doubt(&self) -> bool {
        let is_whole = self.strays() == 0 && !self.is_fragment;
        let spreads = !self.is_one_path() && !self.is_straight();
        let least = if self.is_numbered {
            Self::LARGE
        } else {
            2 * Self::SMALL
        };
        self.is_plain && self.is_confirmed() && is_whole && spreads && self.has_expanded(least)
    }

    pub fn has_same_reading_as(&self, other: &Self) -> bool {
        self.reading == other.reading
    }

    /// Whether the program keeps the start in a variable, and begins by pushing its neighbours.
    pub fn may_lack_start(&self) -> bool {
        let Played {
            entries, events, ..
        } = &self.played;
        let is_at_first_site = |entry: &Entry| events[entry.push].site == events[0].site;
        let has_second_root = entries.get(1).is_some_and(|it| it.parent.is_none());
        let is_calls = self.model.kind == ContainerKind::Calls;
        has_second_root || (!is_calls && entries[1..].iter().any(is_at_first_site))
    }

    /// Whether its push and its pop are plain, and each entry has a row and a column.
    pub fn is_plain_with_pairs(&self) -> bool {
        self.is_plain && !self.is_numbered
    }

    pub fn strays(&self) -> usize {
        self.played.entries.iter().filter(|it| it.is_stray).count()
    }

    /// In `push(&stack, cell)` the container is `stack`, although the call also changes `top`.
    ///
    /// Returns false if the guess mixes two containers that only share their functions.
    pub(super) fn take_plainest_name(&mut self, probes: &Probes) -> bool {
        let site_of = |op| {
            let event = self.played.events.iter().rfind(|it| it.op == op)?;
            Some(&probes.sites[event.site?])
        };
        let Some(push) = site_of(Operation::Push) else {
            return true;
        };
        if self.model.kind == ContainerKind::Calls {
            return true;
        }
        let pop = site_of(Operation::Pop).unwrap_or(push);
        let cell_argument = self.slots.last().map(|slot| slot.split_first().0);
        let is_container = |it: &&Holder| it.argument != cell_argument && pop.holds(&it.variable);
        let Some(likeliest) = push.holders.iter().find(is_container) else {
            return true;
        };
        // A container that is handed down has a name in each function. One must fit every event.
        let mut alike = push
            .holders
            .iter()
            .filter(|it| it.argument == likeliest.argument);
        let sites: HashSet<usize> = self.played.events.iter().filter_map(|it| it.site).collect();
        let is_everywhere = |it: &&Holder| {
            sites
                .iter()
                .all(|&site| probes.sites[site].holds(&it.variable))
        };
        let plainest = match likeliest.argument {
            Some(_) => alike.find(is_everywhere),
            None => Some(likeliest),
        };
        if let Some(holder) = plainest {
            self.variable = holder.variable.clone();
        }
        plainest.is_some()
    }

    /// Whether the program was seen to get the cells that the model gives out.
    pub fn is_confirmed(&self) -> bool {
        self.played.confirmations > 0 || self.model.kind == ContainerKind::Calls
    }

    /// Whether there is enough evidence to go on and look for its maze.
    pub(super) fn holds(&self) -> bool {
        let strays = self.strays();
        if self.is_numbered && (self.is_straight() || strays > 0) {
            return false;
        }
        if !self.is_plain_with_pairs() && !self.has_expanded(Self::SMALL) {
            return false;
        }
        let entries = &self.played.entries;
        let is_only_a_list = entries.len() > 1 && entries.iter().all(|it| it.parent.is_none());
        if is_only_a_list || self.is_weak_fragment() || self.stays_in_place() {
            return false;
        }
        let is_plain = self.is_plain;
        let has_popped = self.played.events.iter().any(|it| it.op == Operation::Pop);
        // Any list that is filled and read in some order could pass for a priority queue.
        if self.model.kind == ContainerKind::Priority && !(is_plain && has_popped && strays == 0) {
            return false;
        }
        if strays == 0 {
            return has_popped || is_plain;
        }
        // A few wrong pushes are the student's mistake, but only if the container is beyond doubt.
        let has_few_strays = 3 * strays <= self.played.entries.len();
        has_few_strays && has_popped && (is_plain || self.is_confirmed())
    }

    /// Whether it is only a part of what was pushed, and could be there by chance.
    fn is_weak_fragment(&self) -> bool {
        let is_simple = self.is_plain_with_pairs()
            && self.is_confirmed()
            && self.model.moves != Moves::Diagonal;
        let least = if is_simple { Self::SMALL } else { Self::LARGE };
        self.is_fragment && (self.strays() > 0 || self.is_straight() || !self.has_expanded(least))
    }

    /// Whether it pushes the cell that it stands on more often than a search would.
    fn stays_in_place(&self) -> bool {
        let played = &self.played;
        let in_place = played
            .entries
            .iter()
            .filter(|it| played.is_in_place(it))
            .count();
        let moving_on = played.entries.len() - in_place;
        in_place > MOST_PUSHES_IN_PLACE * moving_on
    }

    /// Whether it explains the last push of all.
    pub(super) fn reaches_end_of(&self, sightings: &[Sighting]) -> bool {
        let last_push = sightings.iter().rfind(|it| matches!(it.act, Act::Push(_)));
        self.strays() == 0 && last_push.is_none_or(|it| it.time <= self.span().1)
    }

    pub(super) fn is_running_at(&self, time: Time) -> bool {
        self.played.events[0].time < time && time <= self.span().1 + JUST_AFTER
    }

    /// The times of its second event and its last. The start may be pushed long before the rest.
    pub fn span(&self) -> (Time, Time) {
        let time = |index: usize| self.played.events.get(index).map_or(0, |it| it.time);
        let last = self.played.events.len() - 1;
        (time(last.min(1)), time(last))
    }
}
