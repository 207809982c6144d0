//! Why a suspect cannot be behind a search.

use std::collections::{BTreeMap, HashSet};
use std::iter::zip;

use super::suspect::Suspect;
use crate::{Cell, Maze, Solver};

/// The first step at which a suspect would have done otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contradiction {
    pub step: u32,
    /// The suspect's visit, or `None` if it would have stopped.
    pub claimed: Option<Cell>,
    /// The search's visit, or `None` if it stopped.
    pub seen: Option<Cell>,
    pub words: String,
}

impl Contradiction {
    /// Compares `claim`, the suspect's visits, with the evidence. `None` if they could be the same.
    pub(super) fn of(
        suspect: Suspect,
        claim: &[Cell],
        evidence: &[Cell],
        maze: &Maze,
    ) -> Option<Self> {
        if let Suspect::Solver(solver @ (Solver::Dijkstra | Solver::AStar | Solver::Greedy)) =
            suspect
        {
            return Self::by_keys(solver, evidence, maze);
        }
        let agreed = zip(claim, evidence).take_while(|(a, b)| a == b).count();
        let claimed = claim.get(agreed).copied();
        (claim != evidence).then(|| Self::at(agreed, suspect, claimed, evidence))
    }

    fn at(agreed: usize, suspect: Suspect, claimed: Option<Cell>, evidence: &[Cell]) -> Self {
        let step = agreed + 1;
        let seen = evidence.get(agreed).copied();
        let would = match claimed {
            Some(cell) => format!("visit {cell} at step {step}"),
            None => format!("stop after step {agreed}"),
        };
        let did = seen.map_or("stopped".to_owned(), |cell| format!("went to {cell}"));
        Self {
            step: step as u32,
            claimed,
            seen,
            words: format!("{} would {would}. This search {did}.", suspect.as_subject()),
        }
    }

    /// Courses break ties as they please, so only a visit whose key is not the least contradicts.
    fn by_keys(solver: Solver, evidence: &[Cell], maze: &Maze) -> Option<Self> {
        let suspect = Suspect::Solver(solver);
        let estimate_for = maze.estimate_of_moves();
        let key_of = |cell: Cell, cost: u32| {
            let estimate = estimate_for(cell);
            match solver {
                Solver::Dijkstra => cost,
                Solver::Greedy => estimate,
                _ => cost + estimate,
            }
        };
        let mut costs = BTreeMap::from([(maze.start(), 0)]);
        let mut visited = HashSet::new();
        for agreed in 0.. {
            let least = costs
                .iter()
                .map(|(&it, &cost)| (key_of(it, cost), it))
                .min();
            let next = evidence.get(agreed).and_then(|it| costs.remove_entry(it));
            let (Some((least_key, claimed)), Some((cell, cost))) = (least, next) else {
                let claimed = least.map(|(_, cell)| cell);
                let has_both_ended = claimed.is_none() && agreed == evidence.len();
                return (!has_both_ended).then(|| Self::at(agreed, suspect, claimed, evidence));
            };
            let key = key_of(cell, cost);
            if key > least_key {
                let what = match solver {
                    Solver::Dijkstra => "cost",
                    Solver::Greedy => "distance to the flag",
                    _ => "cost plus distance",
                };
                let mut contradiction = Self::at(agreed, suspect, Some(claimed), evidence);
                contradiction.words += &format!(" Its {what} is {key}, against {least_key}.");
                return Some(contradiction);
            }
            visited.insert(cell);
            for next in maze
                .free_neighbours(cell)
                .filter(|it| !visited.contains(it))
            {
                let through = cost + u32::from(maze.cost(maze.size().id(next)));
                let best = costs.entry(next).or_insert(through);
                *best = through.min(*best);
            }
            if maze.is_goal(maze.size().id(cell)) {
                costs.clear();
            }
        }
        None
    }
}
