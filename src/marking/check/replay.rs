//! An answer as a run, so that it can race beside the reference.

use std::sync::Arc;

use super::{Finding, Part, case::shortest_path, model::Simulation};
use crate::{
    algorithms::{
        run::{Container, Ending, Explain, Nothing, Report, Run, StepLog, Stepper, code},
        solve::Solver,
    },
    maze::{Arrival, Cell, CellId, Marks, Maze, Topology},
};

/// Two runs in lockstep.
pub(crate) struct Comparison {
    pub answer: Run,
    pub reference: Run,
    pub reference_title: String,
    /// The step at which they part.
    pub first_difference: Option<u32>,
}

/// Where a path goes wrong.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct WrongMove {
    /// The cells that are right, in order.
    pub before: Vec<Cell>,
    /// The wrong cell, unless it is off the grid.
    pub to: Option<Cell>,
}

impl Part {
    /// Keeps the last `most` of the right cells.
    pub fn misstep(&self, maze: &Maze, most: usize) -> Option<WrongMove> {
        let right = self
            .cells
            .get(self.agreed.saturating_sub(most)..self.agreed)?;
        (matches!(self.finding, Finding::Path { .. }) && self.first_error.is_some()).then(|| {
            WrongMove {
                before: right
                    .iter()
                    .filter_map(|coordinate| coordinate.on(maze))
                    .collect(),
                to: self
                    .cells
                    .get(self.agreed)
                    .and_then(|coordinate| coordinate.on(maze)),
            }
        })
    }

    pub fn comparison(&self, maze: &Maze, diagonal: bool) -> Comparison {
        let on_grid: Vec<Cell> = self
            .cells
            .iter()
            .map_while(|coordinate| coordinate.on(maze))
            .collect();
        let one_a_step = |cells: &[Cell]| cells.iter().map(|&cell| Some(cell)).collect();
        let (script, reference, reference_title, parting) = match &self.finding {
            Finding::Search { closest, .. } => {
                // The answer waits out the steps in which the reference visits nothing.
                let mut script: Vec<Option<Cell>> = Vec::new();
                let mut parting = None;
                let mut steps =
                    Simulation::new(maze, *closest, None).map(|visit| visit.step as usize - 1);
                for (index, &cell) in on_grid.iter().enumerate() {
                    if let Some(step) = steps.next()
                        && index <= self.agreed
                    {
                        script.resize(step, None);
                    }
                    script.push(Some(cell));
                    parting = parting.or((index == self.agreed).then_some(script.len()));
                }
                let parting = parting.unwrap_or_else(|| steps.next().unwrap_or(script.len()) + 1);
                (
                    script,
                    closest.solver.run(maze, closest.settings()).ok(),
                    format!("{} reference", closest.solver.about().title),
                    parting,
                )
            }
            _ => {
                let reference = shortest_path(maze, diagonal)
                    .map(|path| Replay::run(maze, one_a_step(&path), true, true));
                (
                    one_a_step(&on_grid),
                    reference,
                    "Shortest path".to_owned(),
                    self.agreed + 1,
                )
            }
        };
        let is_path = matches!(self.finding, Finding::Path { .. });
        Comparison {
            answer: Replay::run(
                maze,
                script,
                is_path,
                is_path && self.first_error.is_none() && !on_grid.is_empty(),
            ),
            reference: reference.unwrap_or_else(|| maze.search(Solver::Queue).run().clone()),
            reference_title,
            first_difference: self.first_error.is_some().then_some(parting as u32),
        }
    }
}

/// A run that visits these cells, and shows nothing of how they were chosen.
pub(crate) fn replay_of(maze: &Maze, cells: &[Cell]) -> Run {
    Replay::run(
        maze,
        cells.iter().copied().map(Some).collect(),
        false,
        false,
    )
}

#[derive(Clone)]
struct Replay {
    /// The cell of each step, if it has one.
    script: Arc<Vec<Option<Cell>>>,
    next: usize,
    latest: Option<CellId>,
    seen: Marks,
    is_walk: bool,
    reaches_goal: bool,
}

impl Replay {
    fn run(maze: &Maze, script: Vec<Option<Cell>>, is_walk: bool, reaches_goal: bool) -> Run {
        Run::new(Self {
            script: Arc::new(script),
            next: 0,
            latest: None,
            seen: Marks::new(maze.size()),
            is_walk,
            reaches_goal,
        })
    }
}

impl Stepper for Replay {
    fn begin(&mut self, _maze: &Maze, _report: &mut impl Report) {}

    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        let size = maze.size();
        if let Some(&Some(cell)) = self.script.get(self.next) {
            let id = size.id(cell);
            let from = if self.is_walk { self.latest } else { None };
            let arrival = from.and_then(|from| maze.move_between(from, id));
            report.ran(0);
            if self.seen.mark(id) {
                report.visited(arrival.unwrap_or(Arrival::root(id)));
            } else {
                report.revisited(id);
            }
            self.latest = Some(id);
        }
        if let Some(cell) = self.latest {
            report.at(cell);
        }
        self.next += 1;
        (self.next >= self.script.len()).then(|| match self.latest {
            Some(goal) if self.reaches_goal => Ending::at(goal),
            _ => Ending::Stopped,
        })
    }
}

impl Explain for Replay {
    fn code(&self) -> Vec<String> {
        code(&["go to the next cell listed"])
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(0) {
            format!("It lists {}.", log.here())
        } else {
            "It lists nothing for this step.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        &Nothing
    }

    fn bytes(&self) -> usize {
        self.seen.bytes()
    }
}
