//! The ways in which courses define the search, and the visits that each makes.

use std::fmt;

use super::{Rules, Spot};
use crate::{
    maze::{Cell, Maze, Order},
    run::{Listener, Run, StepLog},
    solve::{Duplicates, Mark, Settings, Solver},
};

/// One way in which a course may define the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Convention {
    pub solver: Solver,
    pub order: Order,
    pub mark: Mark,
    pub duplicates: Duplicates,
    diagonal: bool,
}

impl Convention {
    pub const SOLVERS: [Solver; 3] = [Solver::Stack, Solver::Queue, Solver::Backtrack];

    /// Every one that the rules allow, each solver's default first.
    pub(super) fn allowed_by(rules: Rules) -> Vec<Self> {
        let mut all = Vec::new();
        for order in Order::all().filter(|&order| rules.order.is_none_or(|pinned| pinned == order))
        {
            for solver in Self::SOLVERS
                .into_iter()
                .filter(|&solver| rules.solver.is_none_or(|pinned| pinned == solver))
            {
                let mut marks = match solver.marking(Settings::default()) {
                    Some(usual) => Mark::ALL
                        .into_iter()
                        .filter(|&mark| rules.mark.is_none_or(|pinned| pinned == mark))
                        .map(|mark| (mark != usual, mark))
                        .collect(),
                    None if rules.mark == Some(Mark::Pop) && rules.solver.is_none() => Vec::new(),
                    None => vec![(false, Mark::Push)],
                };
                marks.sort_by_key(|&(is_unusual, _)| is_unusual);
                for (_, mark) in marks {
                    let matters = |duplicates: &Duplicates| {
                        if mark == Mark::Pop {
                            rules.duplicates.is_none_or(|pinned| pinned == *duplicates)
                        } else {
                            *duplicates == Duplicates::Skip
                        }
                    };
                    all.extend(
                        Duplicates::ALL
                            .into_iter()
                            .filter(matters)
                            .map(|duplicates| Self {
                                solver,
                                order,
                                mark,
                                duplicates,
                                diagonal: rules.diagonal,
                            }),
                    );
                }
            }
        }
        all
    }

    pub fn settings(self) -> Settings {
        Settings {
            order: self.order,
            mark: Some(self.mark),
            duplicates: self.duplicates,
            diagonal: self.diagonal,
        }
    }

    fn kind(self) -> String {
        match (self.solver, self.mark) {
            (Solver::Backtrack, _) => "backtrack".to_owned(),
            (solver, Mark::Push) => format!("{solver}, mark push"),
            (solver, Mark::Pop) => {
                format!("{solver}, mark pop, duplicates {}", self.duplicates.name())
            }
        }
    }

    /// The visits of this convention on `maze`.
    pub(super) fn visits(self, maze: &Maze) -> Visits<'_> {
        Visits {
            maze,
            run: self.solver.run(maze, self.settings()).ok(),
        }
    }

    /// How many visits agree from the first on, and whether that is all of both.
    pub(super) fn agreement(self, maze: &Maze, spots: &[Spot]) -> Agreement {
        let mut visits = self.visits(maze);
        let length = spots
            .iter()
            .take_while(|&&spot| visits.next().map(|visit| Spot::from(visit.cell)) == Some(spot))
            .count();
        Agreement {
            is_whole: length == spots.len() && visits.next().is_none(),
            length,
        }
    }
}

impl fmt::Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, order {}", self.kind(), self.order)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Agreement {
    pub is_whole: bool,
    pub length: usize,
}

pub(super) struct Visit {
    pub cell: Cell,
    pub step: u64,
}

pub(super) struct Visits<'m> {
    maze: &'m Maze,
    run: Option<Run>,
}

impl Iterator for Visits<'_> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        let run = self.run.as_mut()?;
        let mut log = StepLog::new(self.maze.size());
        while !run.is_over() {
            run.advance(self.maze, 1, Listener::Log(&mut log));
            if !log.visited.is_empty() || log.revisited.is_some() {
                return Some(Visit {
                    cell: log.here(),
                    step: run.tally().steps,
                });
            }
        }
        None
    }
}

/// Conventions by kind, with the orders that each allows.
pub(super) fn describe(conventions: &[Convention]) -> String {
    let mut kinds: Vec<(String, Vec<String>)> = Vec::new();
    for convention in conventions {
        match kinds
            .iter_mut()
            .find(|(kind, _)| *kind == convention.kind())
        {
            Some((_, orders)) => orders.push(convention.order.to_string()),
            None => kinds.push((convention.kind(), vec![convention.order.to_string()])),
        }
    }
    let one = |(kind, orders): &(String, Vec<String>)| match orders.len() {
        24 => format!("{kind}, any order"),
        ..=3 => format!("{kind}, order {}", orders.join(" or ")),
        many => format!("{kind}, order {} or {} others", orders[0], many - 1),
    };
    kinds.iter().map(one).collect::<Vec<_>>().join("; ")
}
