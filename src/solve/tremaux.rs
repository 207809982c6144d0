//! Trémaux's method: chalk each passage as you walk it, and never walk one a third time.

use super::Problem;
use crate::{
    maze::{Arrival, CellId, Compass, Direction, Marks, Maze},
    run::{
        About, Container, Ending, Explain, Nothing, Report, Run, Scratch, StepLog, Stepper, code,
    },
};

pub(super) const ABOUT: About = About {
    name: "tremaux",
    title: "Trémaux",
    method: "chalk marks on passages",
    summary: "Chalks each passage that it walks; those marked once lead back to the start",
};

const CODE: &[&str] = &[
    "until standing on a goal",
    "  if new way, old cell: go back",
    "  else take an unmarked passage",
    "  else take one marked once",
    "  else no path exists",
    "  chalk the passage taken",
];
const LOOP: usize = 0;
const TURN_BACK: usize = 1;
const EXPLORE: usize = 2;
const RETREAT: usize = 3;
const NO_PATH: usize = 4;
const CHALK: usize = 5;

#[derive(Clone)]
struct Tremaux {
    cell: CellId,
    heading: Option<Direction>,
    closed_a_loop: bool,
    seen: Marks,
    /// The marks on each cell's east passage, and above them those on its south one.
    chalk: Vec<u8>,
    compass: Compass,
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    let size = problem.maze.size();
    Run::new(Tremaux {
        cell: problem.maze.start_id(),
        heading: None,
        closed_a_loop: false,
        seen: Marks::new(size),
        chalk: vec![0; size.area()],
        compass: problem.compass(),
    })
}

/// The cell that stores a passage's marks, and how far up its byte they are.
fn chalk_slot(maze: &Maze, cell: CellId, side: Direction) -> (usize, u32) {
    (
        cell.min(maze.toward(cell, side)).index(),
        if side.down() == 0 { 0 } else { 4 },
    )
}

impl Tremaux {
    fn choose(&self, maze: &Maze, report: &mut impl Report) -> Option<Direction> {
        let marked = |times| {
            self.compass
                .arrange(maze.exits(self.cell))
                .find(|&side| self.chalk(maze, self.cell, side) == times)
        };
        let (line, way) = if self.closed_a_loop {
            (TURN_BACK, self.heading.map(Direction::opposite))
        } else if let Some(way) = marked(0) {
            (EXPLORE, Some(way))
        } else {
            marked(1).map_or((NO_PATH, None), |way| (RETREAT, Some(way)))
        };
        report.ran(line);
        way
    }
}

impl Stepper for Tremaux {
    fn begin(&mut self, _maze: &Maze, _report: &mut impl Report) {}

    fn step(&mut self, maze: &Maze, report: &mut impl Report) -> Option<Ending> {
        report.ran(LOOP);
        report.at(self.cell);
        if self.seen.mark(self.cell) {
            report.visited(Arrival::root(self.cell));
        } else {
            let Some(way) = self.choose(maze, report) else {
                return Some(Ending::NoPath);
            };
            report.ran(CHALK);
            let was_unmarked = self.chalk(maze, self.cell, way) == 0;
            let (owner, shift) = chalk_slot(maze, self.cell, way);
            self.chalk[owner] += 1 << shift;

            let next = maze.arrival(self.cell, way);
            let is_new = self.seen.mark(next.cell());
            if is_new {
                report.visited(next);
            }
            self.cell = next.cell();
            self.heading = Some(way);
            self.closed_a_loop = was_unmarked && !is_new;
            report.at(self.cell);
        }
        maze.is_goal(self.cell).then_some(Ending::at(self.cell))
    }
}

impl Explain for Tremaux {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        let here = log.here();
        match [TURN_BACK, EXPLORE, RETREAT, NO_PATH]
            .into_iter()
            .find(|&line| log.has_run(line))
        {
            Some(TURN_BACK) => {
                format!("That passage closed a loop. Went back to {here}, marking it twice.")
            }
            Some(EXPLORE) => format!("Took an unmarked passage to {here}, and marked it once."),
            Some(RETREAT) => {
                format!("Nothing new here. Went back to {here}, marking the passage twice.")
            }
            Some(_) => "Every passage is marked twice.".to_owned(),
            None => "It stands on the start with its chalk.".to_owned(),
        }
    }

    fn container(&self) -> &dyn Container {
        &Nothing
    }

    fn bytes(&self) -> usize {
        self.seen.bytes() + self.chalk.len()
    }

    fn heading(&self) -> Option<Direction> {
        self.heading
    }

    fn scratch(&self) -> Option<Scratch> {
        Some(Scratch::Chalk)
    }

    fn chalk(&self, maze: &Maze, cell: CellId, side: Direction) -> u8 {
        let (owner, shift) = chalk_slot(maze, cell, side);
        self.chalk[owner] >> shift & 15
    }
}
