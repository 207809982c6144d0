//! One search of an output, with all that it is judged against.

use std::collections::VecDeque;

use super::{
    Rules,
    model::{Convention, loose_moves},
    read::{Claim, Search},
};
use crate::{
    algorithms::solve::{Settings, Solver},
    maze::{Cell, Marks, Maze},
};

#[derive(Clone, Copy)]
pub(super) struct Case<'m> {
    pub maze: &'m Maze,
    pub rules: Rules,
    /// What its heading calls it.
    pub named: Option<Search>,
    pub claim: Option<Claim>,
    /// The fewest moves to a goal, if one can be reached.
    pub shortest: Option<usize>,
    /// Whether there is no other output of the same program to go by.
    pub is_only_output: bool,
}

impl Case<'_> {
    /// The container that the rules or the heading require.
    pub fn required(&self) -> Option<Solver> {
        self.rules.solver.or(match self.named {
            Some(Search::Stack) => Some(Solver::Stack),
            Some(Search::Queue) => Some(Solver::Queue),
            _ => None,
        })
    }

    pub fn conventions(&self) -> Vec<Convention> {
        let solvers: &[Solver] = match (&self.rules.solver, self.named) {
            (Some(solver), _) => std::slice::from_ref(solver),
            // Whoever backtracks with a stack calls that a stack too.
            (None, Some(Search::Stack)) => &[Solver::Stack, Solver::Backtrack],
            (None, Some(Search::Queue)) => &[Solver::Queue],
            (None, _) => &Convention::SOLVERS,
        };
        Convention::allowed_on(self.maze.grid(), solvers, self.rules)
    }

    /// Every convention, whatever is required.
    pub fn free_conventions(&self) -> Vec<Convention> {
        let rules = Rules {
            diagonal: self.rules.diagonal,
            ..Rules::default()
        };
        Convention::allowed_on(self.maze.grid(), &Convention::SOLVERS, rules)
    }

    pub fn denies_path(&self) -> bool {
        self.claim.is_some_and(|claim| !claim.has_path)
    }

    pub fn affirms_path(&self) -> bool {
        self.claim.is_some_and(|claim| claim.has_path)
    }

    /// The fewest moves to one goal of several.
    pub fn shortest_to(&self, goal: Cell) -> Option<usize> {
        if self.maze.goal_ids().len() == 1 {
            return self.shortest;
        }
        let mut maze = self.maze.clone();
        maze.set_goal(goal).ok()?;
        fewest_moves(&maze, self.rules.diagonal)
    }
}

pub(crate) fn shortest_path(maze: &Maze, diagonal: bool) -> Option<Vec<Cell>> {
    let settings = Settings {
        diagonal,
        ..Settings::default()
    };
    let solution = maze.search_with(Solver::Queue, settings).ok()?.finish();
    solution.path().map(<[Cell]>::to_vec)
}

pub(crate) fn fewest_moves(maze: &Maze, diagonal: bool) -> Option<usize> {
    shortest_path(maze, diagonal).map(|path| path.len() - 1)
}

/// The fewest moves of a search that takes diagonals, even between two solid cells.
pub(super) fn fewest_moves_cutting_corners(maze: &Maze) -> Option<usize> {
    let mut seen = Marks::new(maze.size());
    seen.mark(maze.start_id());
    let mut waiting = VecDeque::from([(maze.start_id(), 0)]);
    while let Some((cell, moves)) = waiting.pop_front() {
        if maze.is_goal(cell) {
            return Some(moves);
        }
        let neighbours = loose_moves(maze, cell).map(|side| maze.toward(cell, side));
        for next in neighbours.filter(|&next| seen.mark(next)) {
            waiting.push_back((next, moves + 1));
        }
    }
    None
}

/// Whether a goal can be reached by cutting corners.
pub(crate) fn is_solvable_diagonally(maze: &Maze) -> bool {
    fewest_moves_cutting_corners(maze).is_some()
}
