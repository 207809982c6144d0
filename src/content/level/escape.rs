//! Escape: a race on foot against two searches.

use super::{Award, LevelMaze, Stars, award::HINT_SHORTFALL, called};
use crate::{
    Cell, Maze, Solver,
    algorithms::run::{Ending, Observer},
    maze::{CostsToGoal, LinkKind, Marks, PortalLabel},
    support::{
        words::{capitalised, counted},
        work::finish,
    },
};

/// The seconds that a race allows for getting going.
const GRACE: f64 = 1.5;

/// What a level file says of a race.
pub(super) struct EscapeRules {
    pub rivals: [Solver; 2],
    /// What a player must cover in a second to keep ahead, with a muddy cell counted at its cost.
    pub speed: f64,
    pub is_foggy: bool,
    /// What the third star allows beyond the fair cost.
    pub spare: Option<u32>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Escape {
    pub stage: LevelMaze,
    pub rivals: [Rival; 2],
    /// The steps that each rival takes in a second.
    pub rate: f64,
    pub is_foggy: bool,
    /// The most that a walk may cost for the third star.
    pub par: u32,
    pub guide: CostsToGoal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rival {
    pub solver: Solver,
    pub steps: u64,
    /// Whether it reaches the goal. A wall follower may give up instead.
    pub arrives: bool,
}

impl Rival {
    fn on(stage: &LevelMaze, solver: Solver) -> Self {
        let mut run = stage.search(solver).run().clone();
        run.advance(&stage.maze, u64::MAX, Observer::Nobody);
        Self {
            solver,
            steps: run.tally().steps,
            arrives: matches!(run.tally().ending, Some(Ending::Solved { .. })),
        }
    }
}

impl Escape {
    /// The rivals' pace is set so that a walk which is just within par, at just the speed, wins.
    pub(super) fn new(stage: LevelMaze, terms: &EscapeRules) -> Result<Self, String> {
        let maze = &stage.maze;
        let guide = finish(CostsToGoal::measure(maze));
        let par = if terms.is_foggy {
            let fair = maze.path_cost(&explorers_walk(maze)) as u32;
            fair + terms.spare.unwrap_or(fair / 4)
        } else {
            guide.cost_from(maze.start_id()).unwrap_or(0) + terms.spare.unwrap_or(0)
        };
        let rivals = terms.rivals.map(|solver| Rival::on(&stage, solver));
        let arriving = rivals.iter().filter(|rival| rival.arrives);
        let fewest = arriving.map(|rival| rival.steps).min();
        let fewest = fewest.ok_or("neither rival reaches the goal")?;
        Ok(Self {
            rate: fewest as f64 / (f64::from(par) / terms.speed + GRACE),
            is_foggy: terms.is_foggy,
            stage,
            rivals,
            par,
            guide,
        })
    }

    /// When a rival reaches the goal, in seconds from the player's first move.
    pub fn arrival_of(&self, rival: Rival) -> f64 {
        if rival.arrives {
            rival.steps as f64 / self.rate
        } else {
            f64::INFINITY
        }
    }

    pub fn rivals_behind(&self, seconds: f64) -> usize {
        let is_behind = |rival: &&Rival| self.arrival_of(**rival) > seconds;
        self.rivals.iter().filter(is_behind).count()
    }

    pub fn goals(&self) -> [String; 3] {
        let within = if self.stage.maze.has_costs() {
            format!("at a cost of {} or less", self.par)
        } else {
            format!("in {} or fewer", counted(self.par as usize, "move"))
        };
        [
            "Beat one of them".to_owned(),
            "Beat both".to_owned(),
            format!("Beat both {within}"),
        ]
    }

    /// The award for a walk that has reached the goal, or that both rivals have beaten.
    pub fn award(&self, cost: u32, seconds: f64, is_helped: bool) -> Award {
        let beaten = self.rivals_behind(seconds);
        let stars = Stars::for_passing([beaten > 0, beaten > 1, cost <= self.par && !is_helped]);
        let maze = &self.stage.maze;
        let walked = if maze.has_costs() {
            format!("a cost of {cost}")
        } else {
            counted(cost as usize, "move")
        };
        let [one, other] = self.rivals;
        let is_one_first = self.arrival_of(one) <= self.arrival_of(other);
        let first = if is_one_first { one } else { other };
        let least = self.guide.cost_from(maze.start_id()).unwrap_or(0);
        let shortfall = match stars.count() {
            0 | 1 => Some(format!(
                "{} got there first, in {:.1} s. The dots show the best way.",
                capitalised(&called(first.solver)),
                self.arrival_of(first)
            )),
            2 if cost > self.par => {
                Some(format!("The best way comes to {least}. The dots show it."))
            }
            2 => Some(HINT_SHORTFALL.to_owned()),
            _ => None,
        };
        Award {
            stars,
            score: -(seconds * 1000.0) as i64,
            summary: match stars {
                Stars::NONE => "both got there first".to_owned(),
                _ => format!("{walked} in {seconds:.1} s"),
            },
            shortfall,
        }
    }
}

/// The walk of a player who knows only the links and what the fog has shown, and hopes that the rest is open.
pub(crate) fn explorers_walk(maze: &Maze) -> Vec<Cell> {
    let mut believed = maze.cleared();
    for mut link in maze.links() {
        // A tunnel needs walls, which are not known yet. Any other link leads to the same cell.
        if let (LinkKind::Tunnel, Some(label)) = (link.kind, PortalLabel::all().next()) {
            link.kind = LinkKind::Portal(label);
        }
        // It fitted the maze, so it fits the same cells without walls.
        let _ = believed.add_link(link);
    }
    let mut seen = Marks::new(maze.size());
    let mut walk = vec![maze.start()];
    while let Some(&here) = walk.last() {
        let grid = maze.lattice();
        let in_sight = grid.in_sight_of(here).chain(grid.neighbours(here));
        let in_maze = in_sight.filter_map(|cell| maze.find(cell));
        for id in in_maze.filter(|&id| seen.mark(id)) {
            believed.set_cost(id, maze.cost(id));
            for side in maze.sides(id).without(maze.exits(id)) {
                believed.set_wall(id, side, true);
            }
        }
        believed.place_ends(maze.size().id(here), maze.goal_ids().to_vec());
        match believed.solve(Solver::AStar).path() {
            Some([_, next, ..]) => walk.push(*next),
            _ => break,
        }
    }
    walk
}
