//! A search that has been laid on its maze, and how far to believe it.

use std::{cmp::Reverse, collections::HashSet};

use super::{
    infer::{Candidate, Model, Moves},
    log::Time,
    place::{GridAccesses, KnownMaze, Placement, placements},
    probes::Probes,
};
use crate::marking::trace::{ContainerKind, Operation, Position, Task};

/// How far outside its maze a search with a missing bounds test gets in its first steps.
const NEAR: i32 = 2;

/// How many of a search's events show how directly its statements name the container.
const FIRST_EVENTS: usize = 8;

/// What is left of a guess's weight after one doubt about it.
const GRAVE_DOUBT: f64 = 0.5;
const SLIGHT_DOUBT: f64 = 0.85;

/// A guess with more grave doubts than this is never shown.
const MOST_GRAVE_DOUBTS: usize = 3;

/// A search, and where on its maze it lies.
pub(super) struct Search {
    pub candidate: Candidate,
    pub placement: Placement,
    /// How much of the run it explains: the cells that it reached, less for each doubt about it.
    pub weight: f64,
    /// How many of the doubts about it are grave.
    pub grave_doubts: usize,
    /// Whether it went on from enough cells to be more than any short list.
    pub is_large: bool,
    /// Whether the program looks its cells up in a grid, as it pushes or takes them.
    is_looked_up: bool,
    /// Whether the program looks anything up in a grid meanwhile.
    uses_grid: bool,
    /// Whether it also looks at cells that it does not push.
    looks_around: bool,
}

impl Search {
    /// The candidates that fit a maze, each laid on the one that it fits best.
    pub fn placed(
        candidates: Vec<Candidate>,
        mazes: &[KnownMaze],
        accesses: &GridAccesses,
    ) -> Vec<Self> {
        let placements = placements(&candidates, mazes, accesses);
        let pairs = candidates.into_iter().zip(placements);
        pairs
            .filter_map(|(candidate, placement)| Some(Self::new(candidate, placement?, accesses)))
            .collect()
    }

    fn new(candidate: Candidate, placement: Placement, accesses: &GridAccesses) -> Self {
        let is_looked_up = accesses.confirm(&candidate);
        let is_large = candidate.has_expanded(Candidate::SMALL);
        let Model { kind, moves, .. } = candidate.model;
        let grave = [
            !candidate.is_plain,
            !candidate.is_confirmed(),
            candidate.is_fragment,
            candidate.strays() > 0 || candidate.played.false_pop.is_some(),
            !placement.is_clean,
            !is_looked_up,
            !is_large && !placement.begins_at_start,
        ];
        // Any order fits a priority queue, and twice as many moves fit with diagonals.
        let slight = [kind == ContainerKind::Priority, moves == Moves::Diagonal];
        let count = |doubts: &[bool]| doubts.iter().filter(|&&it| it).count();
        let share =
            GRAVE_DOUBT.powi(count(&grave) as i32) * SLIGHT_DOUBT.powi(count(&slight) as i32);
        Self {
            weight: candidate.reach as f64 * share,
            grave_doubts: count(&grave),
            is_large,
            is_looked_up,
            looks_around: accesses.look_around(&candidate),
            uses_grid: accesses.grids_used(&candidate) > 0,
            candidate,
            placement,
        }
    }

    pub fn overlaps(&self, (begin, end): (Time, Time)) -> bool {
        let (own_begin, own_end) = self.candidate.span();
        own_begin <= end && begin <= own_end
    }

    fn stays_near_maze(&self) -> bool {
        let size = self.placement.maze.size();
        let is_near =
            |index: i32, length: u32| (-NEAR..length.cast_signed() + NEAR).contains(&index);
        let mut cells = self
            .candidate
            .played
            .entries
            .iter()
            .map(|it| self.placement.position(it.cell));
        cells.all(|it| is_near(it.row, size.rows()) && is_near(it.col, size.cols()))
    }

    /// Whether there is enough to tell it from numbers that only happen to spread like a search.
    pub fn is_believable(&self, probes: &Probes) -> bool {
        let Placement {
            is_clean,
            begins_at_start,
            task,
            ..
        } = self.placement;
        let candidate = &self.candidate;
        // A row and a count of steps also spread, but only by diagonal or wrong moves.
        let has_odd_moves = candidate.strays() > 0 || candidate.model.moves == Moves::Diagonal;
        let may_be_other_numbers = !self.is_looked_up && (self.uses_grid || task == Task::Explore);
        if self.grave_doubts > MOST_GRAVE_DOUBTS || (has_odd_moves && may_be_other_numbers) {
            return false;
        }
        if task == Task::Explore {
            return true;
        }

        // A recursion can also read or print a grid, walls and all.
        if !is_clean && candidate.is_in_reading_order() {
            return false;
        }
        let is_calls = candidate.model.kind == ContainerKind::Calls;
        // Reading a maze also fills a grid with rows of zeros.
        if !self.is_large && (probes.is_grid(&candidate.variable) || !self.stays_near_maze()) {
            return false;
        }
        if !self.is_large || candidate.is_straight() || candidate.is_one_path() {
            let is_like_a_loop = is_calls && candidate.is_straight();
            let is_seen_to_work =
                self.is_looked_up && candidate.is_confirmed() && candidate.has_expanded(1);
            let may_be_start =
                begins_at_start || (self.looks_around && is_seen_to_work && !is_like_a_loop);
            return (is_clean || !self.is_large) && may_be_start && candidate.is_plain;
        }
        let is_long =
            is_clean && candidate.strays() == 0 && candidate.has_expanded(Candidate::LARGE);
        self.is_looked_up
            || is_long
            || candidate.is_beyond_doubt()
            || (begins_at_start
                && (candidate.is_plain_with_pairs() || (candidate.is_plain && is_clean)))
    }

    /// The lowest is the best.
    pub fn rank(&self, probes: &Probes) -> impl Ord + use<> {
        let Candidate {
            model,
            played,
            names,
            ..
        } = &self.candidate;
        let evidence = (
            // What a pop itself gives counts for more than any other view of the container.
            played.false_pop.is_none(),
            self.grave_doubts,
            self.candidate.strays(),
            !self.placement.is_clean,
            model.kind == ContainerKind::Priority,
            !self.placement.begins_at_start,
            model.moves,
            // A list of the path follows a recursion exactly, but it is not what searches.
            model.kind != ContainerKind::Calls,
            Reverse(HashSet::<Position>::from_iter(played.entries.iter().map(|it| it.cell)).len()),
        );
        let wording = (
            !self.candidate.is_plain,
            !names.fit_pop,
            !names.fit_push,
            played.underflow.is_some(),
            model.standing,
            !names.fit_kind,
        );
        (
            evidence,
            wording,
            Reverse(played.events.len()),
            played.events[0].site.is_none(),
            Reverse(self.first_pop_time()),
            self.remoteness(probes),
            played.events[0].site,
        )
    }

    /// How far down its statements' lists of likely variables the container is.
    fn remoteness(&self, probes: &Probes) -> usize {
        let sites = self.candidate.played.events.iter().filter_map(|it| it.site);
        let place_in_list = |site: usize| {
            let mut holders = probes.sites[site].holders.iter();
            holders.position(|it| it.variable == self.candidate.variable)
        };
        sites.take(FIRST_EVENTS).filter_map(place_in_list).sum()
    }

    /// Whether it has the same events, seen at other statements.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let is_cut_short = self.candidate.is_cut_short || other.candidate.is_cut_short;
        let is_as_long = self.steps().len().abs_diff(other.steps().len()) <= 1 || is_cut_short;
        self.candidate.model.kind == other.candidate.model.kind
            && is_as_long
            && self
                .steps()
                .zip(other.steps())
                .all(|(own, others)| own == others)
    }

    /// Each push and pop, with its place on the maze.
    fn steps(&self) -> impl ExactSizeIterator<Item = (Operation, Position)> {
        let played = &self.candidate.played;
        let position = |entry: usize| self.placement.position(played.entries[entry].cell);
        played
            .events
            .iter()
            .map(move |it| (it.op, position(it.entry)))
    }

    /// When the second entry went in. The first may have come with the container.
    pub fn early_push_time(&self) -> Time {
        let played = &self.candidate.played;
        played.events[played.entries.get(1).map_or(0, |it| it.push)].time
    }

    pub fn first_pop_time(&self) -> Option<Time> {
        let events = &self.candidate.played.events;
        events
            .iter()
            .find(|it| it.op == Operation::Pop)
            .map(|it| it.time)
    }
}
