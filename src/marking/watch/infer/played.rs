//! A model of a container, and a search that has been played through it.

use std::collections::HashSet;

use super::Moves;
use crate::marking::{
    trace::{ContainerKind, Operation, Position},
    watch::log::Time,
};

/// Where a search stands while it pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::marking::watch) enum Standing {
    /// On the cell that it took out last.
    OnTaken,
    /// On a cell that is still inside, as in backtracking and recursion.
    OnWaiting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::marking::watch) struct Model {
    pub kind: ContainerKind,
    pub standing: Standing,
    pub moves: Moves,
}

/// One thing that was put into the container.
#[derive(PartialEq, Eq)]
pub(in crate::marking::watch) struct Entry {
    /// In the program's own coordinates.
    pub cell: Position,
    /// The entry that the search stood on when it pushed this one.
    pub parent: Option<usize>,
    /// Whether the search went on from here to another cell.
    pub is_expanded: bool,
    /// Whether the search has taken it or looked at it.
    pub is_reached: bool,
    /// Whether it is not next to its parent.
    pub is_stray: bool,
    /// The index of its push among the events.
    pub push: usize,
}

#[derive(Clone, Copy)]
pub(in crate::marking::watch) struct Event {
    pub op: Operation,
    pub entry: usize,
    pub time: Time,
    /// `None` for a start that came with the container, as in `stack = [start]`.
    pub site: Option<usize>,
}

/// One search that the model has played to its end.
#[derive(Default)]
pub(in crate::marking::watch) struct Played {
    pub entries: Vec<Entry>,
    pub events: Vec<Event>,
    /// How often the program read the very cell that the model expected.
    pub confirmations: usize,
    pub underflow: Option<Underflow>,
    pub false_pop: Option<FalsePop>,
}

/// When and where a search first took from an empty container.
#[derive(Clone, Copy)]
pub(in crate::marking::watch) struct Underflow {
    pub time: Time,
    pub site: usize,
}

/// When and where a search got a cell that the container did not hold. The search ends there.
#[derive(Clone, Copy)]
pub(in crate::marking::watch) struct FalsePop {
    pub time: Time,
    pub site: usize,
    pub cell: Position,
}

impl Played {
    /// The cell of its first entry.
    pub fn start(&self) -> Position {
        self.entries[0].cell
    }

    pub fn expanded(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|it| it.is_expanded)
    }

    /// How many different cells it came to from another, or went on from. It is at least 1.
    pub fn reach(&self, model: Model) -> usize {
        let reached = self.entries.iter().filter(|it| it.is_reached);
        // A backtracker stands on its newest entry.
        let is_on_top = model.standing == Standing::OnWaiting && model.kind != ContainerKind::Queue;
        let newest = if is_on_top { self.entries.last() } else { None };
        let linked = reached
            .chain(newest)
            .filter(|it| it.parent.is_some() || it.is_expanded);
        HashSet::<Position>::from_iter(linked.map(|it| it.cell))
            .len()
            .max(1)
    }

    /// Whether the search pushed this entry for the very cell that it stood on.
    pub fn is_in_place(&self, entry: &Entry) -> bool {
        let parent = entry.parent.map(|it| &self.entries[it]);
        parent.is_some_and(|it| it.cell == entry.cell)
    }

    /// Whether the same cells go in and come out in the same order, at whatever times and sites.
    pub fn has_same_steps_as(&self, other: &Self) -> bool {
        let step = |event: &Event| (event.op, event.entry);
        let steps = self.events.iter().map(step);
        self.entries == other.entries && steps.eq(other.events.iter().map(step))
    }

    pub fn has_wrong_pop(&self) -> bool {
        self.false_pop.is_some() || self.underflow.is_some()
    }
}
