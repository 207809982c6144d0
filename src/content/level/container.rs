//! Be the container: picking each cell in the order in which a search takes them out.

use std::collections::{HashSet, VecDeque};

use serde::Deserialize;

use super::{Award, LevelMaze, award::for_mistakes};
use crate::{Cell, Solver, algorithms::run::Key, support::words::counted};

/// The most mistakes that leave two stars.
const ALLOWANCE: usize = 2;

/// What the player is shown of the container.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Aid {
    #[default]
    Panel,
    /// On each waiting cell: its key, or else its place in the order of going in.
    Labels,
    None,
}

#[derive(Debug, PartialEq)]
pub(crate) struct BeTheContainer {
    pub stage: LevelMaze,
    pub solver: Solver,
    pub aid: Aid,
    /// What waits before each pick, the next to leave first.
    turns: Vec<Vec<WaitingCell>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct WaitingCell {
    cell: Cell,
    /// The entry's place in the order of going in, from 1 for the start.
    ticket: usize,
    key: Key,
}

/// The verdict on a pick, with its explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Right(String),
    Wrong(String),
    /// The cell's key is as low as the answer's. That is no mistake, but the search cannot follow.
    Tied(String),
    /// The cell is not in the container. That is likely a slip of the hand, and costs nothing.
    NotWaiting(String),
}

impl BeTheContainer {
    pub const SOLVERS: [Solver; 5] = [
        Solver::Stack,
        Solver::Queue,
        Solver::Dijkstra,
        Solver::AStar,
        Solver::Greedy,
    ];
    pub const MOST_PICKS: usize = 200;

    /// A level that ends with the search, or after `picks` picks.
    pub(super) fn new(stage: LevelMaze, solver: Solver, aid: Aid, picks: usize) -> Self {
        let mut search = stage.search(solver);
        let mut turns = Vec::new();
        // The tickets lie in the order of a stack's or a queue's entries. Other solvers show keys.
        let mut tickets = VecDeque::from([1]);
        let mut issued = 1;
        while turns.len() < picks {
            let keys = search.run().state().container().keys();
            let entry = |(nth, cell)| WaitingCell {
                cell,
                ticket: tickets.get(nth).copied().unwrap_or_default(),
                key: keys.get(nth).copied().unwrap_or_default(),
            };
            let waiting = Vec::from_iter(search.waiting().into_iter().enumerate().map(entry));
            let Some(step) = search.next() else {
                break;
            };
            turns.push(waiting);
            tickets.pop_front();
            for _ in step.added {
                issued += 1;
                match solver {
                    Solver::Stack => tickets.push_front(issued),
                    _ => tickets.push_back(issued),
                }
            }
        }
        Self {
            stage,
            solver,
            aid,
            turns,
        }
    }

    pub fn picks(&self) -> usize {
        self.turns.len()
    }

    /// What waits after `turn` picks, the next to leave first.
    fn entries(&self, turn: usize) -> &[WaitingCell] {
        self.turns.get(turn).map_or(&[], Vec::as_slice)
    }

    /// The right pick after `turn` picks.
    pub fn answer(&self, turn: usize) -> Option<Cell> {
        Some(self.entries(turn).first()?.cell)
    }

    pub fn waiting(&self, turn: usize) -> Vec<Cell> {
        self.entries(turn).iter().map(|entry| entry.cell).collect()
    }

    fn has_keys(&self) -> bool {
        !matches!(self.solver, Solver::Stack | Solver::Queue)
    }

    /// The label of each waiting cell. One that waits twice has both tickets, or the lower key.
    pub fn labels(&self, turn: usize) -> Vec<(Cell, String)> {
        let mut labels: Vec<(Cell, String)> = Vec::new();
        for &WaitingCell { cell, ticket, key } in self.entries(turn) {
            let words = match self.solver {
                Solver::AStar => format!("{}+{}", key.cost, key.estimate),
                _ if self.has_keys() => key.total().to_string(),
                _ => format!("#{ticket}"),
            };
            match labels.iter_mut().find(|(labelled, _)| *labelled == cell) {
                Some((_, earlier)) if !self.has_keys() => *earlier += &format!(" {words}"),
                Some(_) => {}
                None => labels.push((cell, words)),
            }
        }
        labels
    }

    fn tie_rule(&self) -> &'static str {
        match self.solver {
            Solver::Greedy => "A tie goes to the first in reading order",
            _ => "A tie goes to the newest",
        }
    }

    /// The rule that decides the order, in words.
    pub fn rule(&self) -> String {
        let ties = self.tie_rule();
        let order = self.stage.order_in_words();
        let rule = match self.solver {
            Solver::Stack => format!("The newest entry leaves first. Neighbours go in {order}."),
            Solver::Queue => format!("The oldest entry leaves first. Neighbours go in {order}."),
            Solver::Dijkstra => format!("The least cost from the start leaves first. {ties}."),
            Solver::AStar => format!(
                "The key is the cost from the start plus the moves to the flag, were there no \
                 walls. The least leaves first. {ties}."
            ),
            _ => format!(
                "The cell that would be nearest to the flag, were there no walls, leaves first. \
                 {ties}."
            ),
        };
        let is_twice_in = |waiting: &Vec<WaitingCell>| {
            let cells: HashSet<Cell> = waiting.iter().map(|entry| entry.cell).collect();
            cells.len() < waiting.len()
        };
        if self.turns.iter().any(is_twice_in) {
            rule + " A cell is marked as it leaves, so it can go in twice."
        } else {
            rule
        }
    }

    pub fn goals(&self) -> [String; 3] {
        [
            format!("Make all {}", counted(self.picks(), "pick")),
            format!("With {ALLOWANCE} mistakes or fewer"),
            "With no mistake".to_owned(),
        ]
    }

    pub fn judge(&self, turn: usize, cell: Cell) -> Pick {
        let waiting = self.entries(turn);
        let picked = waiting.iter().find(|entry| entry.cell == cell);
        let Some((&answer, &picked)) = waiting.first().zip(picked) else {
            return Pick::NotWaiting(self.why_not_waiting(turn, cell));
        };
        let is_repeat = self.is_out_by(turn, answer.cell);
        let key = picked.key.total();
        if picked == answer && is_repeat {
            Pick::Right(format!("{cell} came out a second time."))
        } else if picked == answer {
            Pick::Right(format!("{cell} came out."))
        } else if self.has_keys() && key == answer.key.total() {
            let (other, rule) = (answer.cell, self.tie_rule());
            Pick::Tied(format!(
                "No mistake: {cell} and {other} are both {key}. {rule}, so pick {other}."
            ))
        } else if is_repeat {
            Pick::Wrong(format!(
                "Not {cell} yet. A cell that is visited went in twice, and its other entry is next."
            ))
        } else {
            let ahead = waiting.iter().take_while(|it| it.cell != cell).count();
            Pick::Wrong(self.why_later(picked, answer, ahead))
        }
    }

    fn is_out_by(&self, turn: usize, cell: Cell) -> bool {
        (0..turn).any(|earlier| self.answer(earlier) == Some(cell))
    }

    fn why_not_waiting(&self, turn: usize, cell: Cell) -> String {
        let maze = &self.stage.maze;
        if maze.find(cell).is_none_or(|id| maze.is_solid(id)) {
            format!("{cell} is a wall.")
        } else if self.is_out_by(turn, cell) {
            format!("{cell} has come out already. Pick a cell that waits.")
        } else {
            format!("{cell} has not gone in yet. Pick a cell that waits.")
        }
    }

    /// Why the picked cell must wait, without giving the answer away.
    fn why_later(&self, picked: WaitingCell, answer: WaitingCell, ahead: usize) -> String {
        let WaitingCell { cell, key, .. } = picked;
        let (cost, estimate, total) = (key.cost, key.estimate, key.total());
        let others = match ahead {
            1 => "1 waiting entry".to_owned(),
            _ => format!("{ahead} waiting entries"),
        };
        let least = answer.key.total();
        match self.solver {
            Solver::Stack => {
                format!("Not {cell}: {others} went in after it, and a stack takes the newest.")
            }
            Solver::Queue => {
                format!("Not {cell}: {others} went in before it, and a queue takes the oldest.")
            }
            Solver::Dijkstra => {
                format!("Not {cell}: it costs {cost} to reach, and another only {least}.")
            }
            Solver::AStar => format!(
                "Not {cell}: {cost} so far + {estimate} to go is {total}, and another key is \
                 {least}."
            ),
            _ => format!("Not {cell}: it is {estimate} from the flag, and another only {least}."),
        }
    }

    pub fn award(mistakes: usize, is_helped: bool) -> Award {
        for_mistakes(mistakes, ALLOWANCE, is_helped)
    }
}
