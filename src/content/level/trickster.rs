//! Trickster: placing a few walls so as to change what a search does.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
};

use serde::Deserialize;

use super::{Award, LevelMaze, Stars, award::HINT_SHORTFALL, called};
use crate::{
    Cell, Maze, Solver,
    maze::{CellId, grid::Edge},
    support::words::counted,
};

/// How many sets of walls the beam search keeps from one wall to the next.
const BEAM: usize = 40;
const MOST_CELLS: usize = 225;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TricksterAim {
    /// The score is the moves in the solver's path.
    #[default]
    Detour,
    /// The score is how many fewer cells than the queue it visits.
    BeatTheQueue,
}

/// A wall that the player has placed, between two cells in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Barrier([CellId; 2]);

impl Barrier {
    /// The barrier on an edge, or `None` where a wall stands already.
    pub fn on(edge: Edge, maze: &Maze) -> Option<Self> {
        let one = maze.find(edge.cell)?;
        let other = maze.find(edge.beyond?)?;
        if !maze.exits(one).has(edge.side) {
            return None;
        }
        Some(Self([one.min(other), one.max(other)]))
    }

    pub fn cells(self, maze: &Maze) -> [Cell; 2] {
        self.0.map(|id| maze.size().cell(id))
    }

    pub fn edge(self, maze: &Maze) -> Option<Edge> {
        let [one, other] = self.cells(maze);
        Some(maze.lattice().edge(one, maze.side_to(one, other)?))
    }

    fn set(self, maze: &mut Maze, stands: bool) {
        if let Some(edge) = self.edge(maze) {
            maze.set_wall(self.0[0], edge.side, stands);
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Trickster {
    pub stage: LevelMaze,
    pub solver: Solver,
    pub aim: TricksterAim,
    pub walls: usize,
    /// The score that each star needs.
    pub targets: [i64; 3],
    /// Walls that earn all three stars.
    pub solution: Vec<Barrier>,
    /// The scores that are known to be possible and worth a star, the least first.
    star_scores: Vec<i64>,
}

impl Trickster {
    pub const MOST_WALLS: usize = 5;

    pub(super) fn new(
        stage: LevelMaze,
        solver: Solver,
        aim: TricksterAim,
        walls: usize,
    ) -> Result<Self, String> {
        if stage.maze.cell_count() > MOST_CELLS {
            return Err(format!("a trickster's maze has at most {MOST_CELLS} cells"));
        }
        let mut level = Self {
            stage,
            solver,
            aim,
            walls,
            targets: [0; 3],
            solution: Vec::new(),
            star_scores: Vec::new(),
        };
        let solver = called(solver);
        let base_score = level.score(&[]);
        let base_score = base_score.ok_or(format!("{solver} does not reach the goal"))?;
        let mut scores = BTreeSet::new();
        level.solution = level.best_placing(base_score, &mut scores);
        level.star_scores = scores.range(base_score.max(0) + 1..).copied().collect();
        let Some(&best) = level.star_scores.last() else {
            let walls = counted(walls, "wall");
            return Err(format!(
                "no way was found to win a star with {walls}; give the maze more loops"
            ));
        };
        level.aiming_at(best)
    }

    /// Sets the third star's score. The other two stars get scores that are known to be possible.
    pub(super) fn aiming_at(mut self, target: i64) -> Result<Self, String> {
        let least = self.star_scores.first().copied().unwrap_or(0);
        let best = self.star_scores.last().copied().unwrap_or(0);
        if !(least..=best).contains(&target) {
            return Err(format!(
                "the target must be from {least} to {best}, the best score found"
            ));
        }
        let scores = self.star_scores.iter().copied();
        let between = scores.filter(|&score| least < score && score < target);
        let middle = between.min_by_key(|score| (2 * score - least - target).abs());
        self.targets = [least, middle.unwrap_or(least), target];
        Ok(self)
    }

    pub fn solvers(&self) -> Vec<Solver> {
        match self.aim {
            TricksterAim::Detour => vec![self.solver],
            TricksterAim::BeatTheQueue => vec![self.solver, Solver::Queue],
        }
    }

    pub fn maze_with(&self, barriers: &[Barrier]) -> Maze {
        let mut maze = Maze::clone(&self.stage.maze);
        for barrier in barriers {
            barrier.set(&mut maze, true);
        }
        maze
    }

    /// The score with these walls, or `None` if they keep the solver from the goal.
    pub fn score(&self, barriers: &[Barrier]) -> Option<i64> {
        self.score_in(&self.maze_with(barriers))
    }

    fn score_in(&self, maze: &Maze) -> Option<i64> {
        let solve = |solver| self.stage.search_in(maze, solver).finish();
        let own = solve(self.solver);
        let moves = own.moves()?;
        Some(match self.aim {
            TricksterAim::Detour => moves as i64,
            TricksterAim::BeatTheQueue => {
                solve(Solver::Queue).visited() as i64 - own.visited() as i64
            }
        })
    }

    /// The best walls that a beam search finds. With more than one wall, a player may do better.
    /// Every score that the search meets is added to `scores`.
    fn best_placing(&self, base_score: i64, scores: &mut BTreeSet<i64>) -> Vec<Barrier> {
        let maze = &self.stage.maze;
        let grid = maze.lattice();
        let edges = grid.cells().flat_map(|cell| grid.edges(cell));
        let mut places: Vec<Barrier> = edges.filter_map(|edge| Barrier::on(edge, maze)).collect();
        places.sort();
        places.dedup();
        let mut best = (base_score, Vec::new());
        let mut beam = vec![best.clone()];
        for _ in 0..self.walls {
            let mut tried = HashSet::new();
            let mut longer = Vec::new();
            for (_, placing) in &beam {
                let mut maze = self.maze_with(placing);
                for &barrier in places.iter().filter(|place| !placing.contains(place)) {
                    let mut extended = [placing.as_slice(), &[barrier]].concat();
                    extended.sort();
                    if tried.insert(extended.clone()) {
                        barrier.set(&mut maze, true);
                        if let Some(score) = self.score_in(&maze) {
                            longer.push((score, extended));
                        }
                        barrier.set(&mut maze, false);
                    }
                }
            }
            scores.extend(longer.iter().map(|(score, _)| score));
            longer.sort_by_key(|(score, _)| Reverse(*score));
            longer.truncate(BEAM);
            beam = longer;
            if let Some(first) = beam.first().filter(|(score, _)| *score > best.0) {
                best = first.clone();
            }
        }
        best.1
    }

    pub fn in_words(&self, score: i64) -> String {
        let amount = score.unsigned_abs() as usize;
        match self.aim {
            TricksterAim::Detour => format!("a path of {}", counted(amount, "move")),
            TricksterAim::BeatTheQueue if score == 0 => "level with the queue".to_owned(),
            TricksterAim::BeatTheQueue if score < 0 => {
                format!("{} behind", counted(amount, "visit"))
            }
            TricksterAim::BeatTheQueue => format!("{} ahead", counted(amount, "visit")),
        }
    }

    pub fn goals(&self) -> [String; 3] {
        self.targets.map(|target| match self.aim {
            TricksterAim::Detour => format!("{} or more", counted(target as usize, "move")),
            TricksterAim::BeatTheQueue => {
                format!("{} ahead, or more", counted(target as usize, "visit"))
            }
        })
    }

    pub fn rule(&self) -> String {
        let order = self.stage.order_in_words();
        let about = self.solver.about();
        match self.solver {
            Solver::Stack => {
                format!("Neighbours go in {order}, and the stack tries the last of them first.")
            }
            _ => format!("{}: {}.", about.title, about.summary.to_lowercase()),
        }
    }

    pub fn award(&self, score: i64, is_helped: bool) -> Award {
        let meets = |nth: usize| score >= self.targets[nth];
        let stars = Stars::for_passing([meets(0), meets(1), meets(2) && !is_helped]);
        let advice = match self.aim {
            TricksterAim::Detour => {
                "Only a wall that it meets can turn it, so put one on its path."
            }
            TricksterAim::BeatTheQueue => "Shut its wrong turnings, or the queue's short cuts.",
        };
        let shortfall = match self.targets.iter().find(|&&target| score < target) {
            Some(missed) => Some(format!("The next star needs {missed}. {advice}")),
            None => is_helped.then(|| HINT_SHORTFALL.to_owned()),
        };
        Award {
            stars,
            score,
            summary: self.in_words(score),
            shortfall,
        }
    }
}
