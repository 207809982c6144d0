//! The endless mode: generated levels that grow harder as the player wins.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{
    Aid, BeTheContainer, Challenge, Detective, Escape, Level, LevelKind, LevelMaze, Stars,
    Trickster, TricksterAim, called, escape, suspect::Suspect,
};
use crate::{
    Ends, Generator, Grid, Order, Recipe, Settings, Size, Solver, maze::grid::Lattice,
    support::words::counted,
};

/// How many mazes are tried for a round. Few of them make no level.
const MOST_TRIES: usize = 200;

/// How hard the rounds are, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rank(pub u16);

impl Default for Rank {
    fn default() -> Self {
        Self(1)
    }
}

impl Rank {
    /// Three stars go up, two stay, and fewer go down.
    pub fn after(self, stars: Stars) -> Self {
        match stars.count() {
            3 => Self(self.0.saturating_add(1)),
            2 => self,
            _ => Self(self.0.saturating_sub(1).max(1)),
        }
    }
}

pub(crate) fn endless_round(kind: LevelKind, rank: Rank, seed: u64) -> Option<Level> {
    let mut maker = RoundMaker {
        rank: rank.0.into(),
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
    };
    let (instruction, challenge) = (0..MOST_TRIES).find_map(|_| match kind {
        LevelKind::Escape => maker.escape(),
        LevelKind::Container => maker.container(),
        LevelKind::Trickster => maker.trickster(),
        LevelKind::Detective => maker.detective(),
    })?;
    Some(Level {
        title: format!("Endless, rank {}", rank.0),
        instruction,
        lesson: String::new(),
        challenge,
    })
}

struct RoundMaker {
    rank: u64,
    rng: Xoshiro256PlusPlus,
}

impl RoundMaker {
    /// Picks among the choices that the rank has unlocked. Each comes with the rank that it needs.
    fn unlocked<T: Copy>(&mut self, choices: &[(u64, T)]) -> T {
        let reached = choices.iter().filter(|it| it.0 <= self.rank).count();
        choices[self.rng.random_range(0..reached.max(1))].1
    }

    /// A random maze with about `side` cells each way.
    fn stage(&mut self, side: u64, loops: u8, has_mud: bool) -> Option<LevelMaze> {
        let grid = self.unlocked(&[
            (1, Grid::Square),
            (1, Grid::Square),
            (10, Grid::Hex),
            (13, Grid::Triangle),
            (16, Grid::Circle),
        ]);
        let squares = Lattice::squares(Size::new(side, side + side / 3).ok()?);
        let mut recipe = Recipe {
            generator: Generator::Kruskal,
            loops,
            mud: if has_mud { 18 } else { 0 },
            grid,
            ..Recipe::new(squares.with_grid(grid).size, self.rng.random())
        };
        if side > 8 {
            recipe.generator = Generator::Stack;
        }
        if grid == Grid::Circle {
            recipe.ends = Ends::Farthest;
        }
        let orders: Vec<Order> = Order::all().collect();
        let shuffled = orders[self.rng.random_range(0..orders.len())];
        let settings = Settings {
            order: self.unlocked(&[(1, Order::default()), (12, shuffled)]),
            ..Settings::default()
        };
        LevelMaze::new(recipe.generate(), settings.on(grid)).ok()
    }

    fn escape(&mut self) -> Option<(String, Challenge)> {
        let has_mud = self.unlocked(&[(1, false), (5, true)]);
        let rival = self.unlocked(&[(1, Solver::Queue), (11, Solver::AStar)]);
        let terms = escape::EscapeRules {
            rivals: [Solver::Stack, rival],
            speed: (1.2 + 0.06 * self.rank as f64).min(3.0),
            is_foggy: self.unlocked(&[(1, false), (7, true)]),
            spare: None,
        };
        let stage = self.stage((6 + self.rank / 2).min(30), 45, has_mud)?;
        let rules = Escape::new(stage, &terms).ok()?;
        let instruction = format!("Reach the flag before the stack and {} do.", called(rival));
        Some((instruction, Challenge::Escape(Arc::new(rules))))
    }

    fn container(&mut self) -> Option<(String, Challenge)> {
        let solver = self.unlocked(&[
            (1, Solver::Stack),
            (1, Solver::Queue),
            (8, Solver::Dijkstra),
            (11, Solver::AStar),
        ]);
        let has_keys = !matches!(solver, Solver::Stack | Solver::Queue);
        let aid = match self.rank {
            ..3 => Aid::Panel,
            3..6 => Aid::Labels,
            6..16 if has_keys => Aid::Labels,
            _ => Aid::None,
        };
        let picks = (7 + self.rank as usize / 2).min(30);
        let stage = self.stage((4 + self.rank / 6).min(8), 100, has_keys)?;
        let rules = BeTheContainer::new(stage, solver, aid, picks);
        let solver = called(solver);
        let instruction = format!("Pick the cells in the order in which {solver} takes them out.");
        (rules.picks() == picks).then(|| (instruction, Challenge::Container(Arc::new(rules))))
    }

    fn trickster(&mut self) -> Option<(String, Challenge)> {
        let aim = self.unlocked(&[(1, TricksterAim::Detour), (6, TricksterAim::BeatTheQueue)]);
        let walls = (1 + self.rank as usize / 5).min(4);
        let stage = self.stage((5 + self.rank / 8).min(7), 100, false)?;
        let rules = Trickster::new(stage, Solver::Stack, aim, walls).ok()?;
        let walls = counted(walls, "wall");
        let instruction = match aim {
            TricksterAim::Detour => {
                format!("Place {walls} to send the stack the longest way round.")
            }
            TricksterAim::BeatTheQueue => {
                format!("Place {walls} so that the stack finishes well ahead of the queue.")
            }
        };
        let has_three_targets = rules.targets.windows(2).all(|two| two[0] < two[1]);
        has_three_targets.then(|| (instruction, Challenge::Trickster(Arc::new(rules))))
    }

    fn detective(&mut self) -> Option<(String, Challenge)> {
        const SOLVERS: [Solver; 5] = [
            Solver::Stack,
            Solver::Queue,
            Solver::Greedy,
            Solver::AStar,
            Solver::Dijkstra,
        ];
        let count = (2 + self.rank as usize / 4).min(Detective::MOST_SUSPECTS);
        let is_about_bugs = self.unlocked(&[(1, false), (4, true), (8, true)]);
        let (mut suspects, instruction) = if is_about_bugs {
            let mut bugs: Vec<Suspect> = Suspect::bugs().collect();
            bugs.shuffle(&mut self.rng);
            bugs.insert(0, Suspect::NoBug);
            (bugs, "Watch each search, and name its bug, if it has one.")
        } else {
            let solvers = SOLVERS.map(Suspect::Solver).to_vec();
            (solvers, "Watch each search, and name its solver.")
        };
        suspects.truncate(count);
        let stage = self.stage((5 + self.rank / 8).min(8), 100, !is_about_bugs && count > 3)?;
        let mut culprits = Vec::from_iter(0..suspects.len());
        culprits.shuffle(&mut self.rng);
        culprits.truncate(count / 2);
        let cases = culprits.into_iter().map(|it| (stage.clone(), it));
        let meant = self.unlocked(&[(1, Solver::Stack), (1, Solver::Queue)]);
        let rules = Detective::new(suspects, meant, cases.collect()).ok()?;
        Some((instruction.into(), Challenge::Detective(Arc::new(rules))))
    }
}
