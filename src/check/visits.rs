//! Which conventions reproduce an order of visits, and where the nearest one parts from it.

use std::fmt;

use super::{Cause, Finding, FirstError, Mistake, Notation, Rules, Spot, Verdict, causes};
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

pub(super) fn judge(maze: &Maze, given: &[Spot], rules: Rules) -> Result<Verdict, String> {
    let conventions = Convention::allowed_by(rules);
    let attempt = |notation: Notation| {
        let cells = notation.translate(given);
        let agreements: Vec<Agreement> = conventions
            .iter()
            .map(|convention| convention.agreement(maze, &cells))
            .collect();
        let (&best, &closest) = agreements
            .iter()
            .zip(&conventions)
            .rev()
            .max_by_key(|(agreement, _)| **agreement)?;
        let matches = conventions
            .iter()
            .zip(&agreements)
            .filter(|(_, agreement)| agreement.is_whole)
            .map(|(convention, _)| *convention)
            .collect();
        let first_error =
            (!best.is_whole).then(|| first_difference(maze, &cells, best.length, closest, rules));
        Some(Verdict {
            finding: Finding::Visits { matches, closest },
            first_error,
            notes: notation.notes().collect(),
            cells,
            agreed: best.length,
        })
    };
    let merit = |verdict: &Verdict| {
        let is_explained = verdict
            .first_error
            .as_ref()
            .and_then(|error| error.cause)
            .is_some_and(Cause::is_reproduced);
        (
            verdict.is_valid(),
            is_explained,
            verdict.agreed.saturating_sub(2 * verdict.notes.len()),
        )
    };
    let plain = attempt(Notation::default())
        .ok_or("visit orders are checked against stack, queue and backtrack only")?;
    // In a symmetric maze, swapping row and column would turn a forbidden order into the required one.
    let cause = plain.first_error.as_ref().and_then(|error| error.cause);
    if matches!(
        cause,
        Some(Cause::OtherConvention(_) | Cause::WrongEnd { .. })
    ) {
        return Ok(plain);
    }
    Ok(Notation::all()
        .skip(1)
        .filter(|notation| !notation.backwards)
        .fold(plain, |best, notation| {
            let other = if best.is_valid() {
                None
            } else {
                attempt(notation)
            };
            other
                .filter(|other| merit(other) > merit(&best))
                .unwrap_or(best)
        }))
}

/// A right order is still a wrong answer if it reaches a goal and then says that there is no path.
pub(super) fn with_no_path_claimed(maze: &Maze, mut verdict: Verdict) -> Verdict {
    let goal = verdict
        .cells
        .last()
        .and_then(|spot| spot.on(maze))
        .filter(|&cell| maze.is_goal(maze.size().id(cell)));
    if let (Some(goal), true, Finding::Visits { matches, .. }) =
        (goal, verdict.is_valid(), &verdict.finding)
    {
        let goalless = causes::without_goals(maze);
        let is_blind = matches
            .iter()
            .any(|each| each.agreement(&goalless, &verdict.cells).is_whole);
        let reason = format!("it visits the goal {goal}, and then says that there is no path");
        verdict.agreed = verdict.cells.len() - 1;
        let error = FirstError::new(verdict.agreed, Mistake::PathExists, reason);
        verdict.first_error = Some(FirstError {
            cause: is_blind.then_some(Cause::PassesGoal),
            ..error
        });
    }
    verdict
}

fn first_difference(
    maze: &Maze,
    spots: &[Spot],
    index: usize,
    closest: Convention,
    rules: Rules,
) -> FirstError {
    let expected = closest.visits(maze).nth(index);
    let held = closest
        .solver
        .run(maze, closest.settings())
        .ok()
        .map(|mut run| {
            run.advance(
                maze,
                expected.as_ref().map_or(u64::MAX, |visit| visit.step - 1),
                Listener::Nobody,
            );
            let container = run.state().container();
            container
                .entries(0..container.len())
                .iter()
                .map(|entry| maze.size().cell(entry.cell))
                .collect()
        });
    let closest = format!("the nearest convention ({closest})");
    let (mistake, reason) = match (spots.get(index), expected) {
        (Some(got), Some(next)) => (
            Mistake::WrongVisit,
            format!("it visits {got} where {closest} visits {}", next.cell),
        ),
        (Some(got), None) => (
            Mistake::GoesOn,
            format!("it goes on to {got} where {closest} has stopped"),
        ),
        (None, next) => (
            Mistake::StopsEarly,
            format!(
                "it stops where {closest} goes on to {}",
                next.map_or(maze.start(), |visit| visit.cell)
            ),
        ),
    };
    FirstError {
        cause: causes::find(maze, spots, index, rules),
        held,
        ..FirstError::new(index, mistake, reason)
    }
}
