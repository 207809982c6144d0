//! Why a suspect cannot be behind a search.

use std::collections::{BTreeMap, HashSet};

use super::suspect::Suspect;
use crate::{Cell, Maze, Solver};

/// The first step at which a suspect would have done otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contradiction {
    pub step: u32,
    /// There is none if the suspect would have stopped.
    pub claimed: Option<Cell>,
    /// There is none if the search stopped.
    pub seen: Option<Cell>,
    pub words: String,
}

impl Contradiction {
    /// `claim` is what the suspect visits. There is no alibi if the evidence could be its work.
    pub(super) fn of(
        suspect: Suspect,
        claim: &[Cell],
        evidence: &[Cell],
        maze: &Maze,
    ) -> Option<Self> {
        match suspect {
            Suspect::Solver(solver @ (Solver::Dijkstra | Solver::AStar | Solver::Greedy)) => {
                Self::by_keys(solver, evidence, maze)
            }
            _ => {
                let agreed = claim
                    .iter()
                    .zip(evidence)
                    .take_while(|(one, other)| one == other)
                    .count();
                let claimed = claim.get(agreed).copied();
                (claim != evidence).then(|| Self::at(agreed, suspect, claimed, evidence))
            }
        }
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

    /// Courses break ties as they please, so only a visit whose key is not the least is an alibi.
    fn by_keys(solver: Solver, evidence: &[Cell], maze: &Maze) -> Option<Self> {
        let suspect = Suspect::Solver(solver);
        let key_of = |cell: Cell, cost: u32| {
            let distances = maze
                .goals()
                .map(|goal| maze.lattice().moves_between(cell, goal));
            let estimate = distances.min().unwrap_or(0);
            match solver {
                Solver::Dijkstra => cost,
                Solver::Greedy => estimate,
                _ => cost + estimate,
            }
        };
        let mut costs = BTreeMap::from([(maze.start(), 0)]);
        let mut visited = HashSet::new();
        for agreed in 0.. {
            let keys = costs
                .iter()
                .map(|(&cell, &cost)| (key_of(cell, cost), cell));
            let least = keys.min();
            let next = evidence
                .get(agreed)
                .and_then(|cell| costs.remove_entry(cell));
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
                .filter(|next| !visited.contains(next))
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
