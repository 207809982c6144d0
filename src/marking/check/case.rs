//! One search of an output, with all that it is judged against.

use std::collections::VecDeque;

use super::{
    LinkMoves, Rules, WrittenCell,
    model::{Convention, loose_neighbours},
    read::{Claim, Search},
    three_numbers::ThreeNumbers,
};
use crate::{
    algorithms::solve::{Settings, Solver},
    marking::marked_links::has_open_floors,
    maze::{Cell, CellId, Marks, Maze, NeighbourOrder, Order, Topology},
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
    /// How messages name a cell on a floor, unless the program's own cells are two numbers.
    pub three_numbers: Option<ThreeNumbers>,
}

impl<'m> Case<'m> {
    /// A cell as a message names it.
    pub fn name_of(&self, cell: WrittenCell) -> String {
        match self.three_numbers {
            Some(numbers) if self.maze.lattice().has_floors() => numbers.write(cell, self.maze),
            _ => cell.to_string(),
        }
    }

    /// The cells one move from `cell`.
    pub fn neighbours(&self, cell: CellId) -> impl Iterator<Item = CellId> + use<'m> {
        let order = NeighbourOrder::new(Order::default(), self.rules.diagonal);
        self.maze.neighbours(cell, order).map(|next| next.cell())
    }

    /// Whether a route can be an odd number of moves longer than another. Among squares or cubes it cannot.
    pub fn has_odd_detours(&self) -> bool {
        self.rules.diagonal || self.maze.has_links() && !has_open_floors(self.maze)
    }

    /// ", by portal A", if a shortest path takes a link. A program that misses the path has often missed that.
    pub fn by_link(&self) -> String {
        let maze = self.maze;
        if !maze.has_links() || self.rules.link_rule() != LinkMoves::default() {
            return String::new();
        }
        let path = shortest_path(maze, self.rules.diagonal).unwrap_or_default();
        let words = path.windows(2).find_map(|two| {
            let from = WrittenCell::from(two[0]);
            let link = from.link_to(two[1].into(), maze)?;
            Some(format!(", by {link} at {}", self.name_of(from)))
        });
        words.unwrap_or_default()
    }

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
        Convention::allowed_in(self.maze, solvers, self.rules)
    }

    /// Every convention, whatever is required.
    pub fn free_conventions(&self) -> Vec<Convention> {
        let rules = Rules {
            diagonal: self.rules.diagonal,
            ..Rules::default()
        };
        Convention::allowed_in(self.maze, &Convention::SOLVERS, rules)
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
        fewest_moves(&maze, self.rules)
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

pub(crate) fn fewest_moves(maze: &Maze, rules: Rules) -> Option<usize> {
    match rules.link_rule() {
        LinkMoves::Optional => shortest_path(maze, rules.diagonal).map(|path| path.len() - 1),
        other => other.fewest_moves(maze, rules.diagonal),
    }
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
        for next in loose_neighbours(maze, cell).filter(|&next| seen.mark(next)) {
            waiting.push_back((next, moves + 1));
        }
    }
    None
}

/// Whether a goal can be reached by cutting corners.
pub(crate) fn is_solvable_diagonally(maze: &Maze) -> bool {
    fewest_moves_cutting_corners(maze).is_some()
}
