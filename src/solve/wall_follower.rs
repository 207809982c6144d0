//! The right-hand rule. It needs no memory, and misses any goal that is not on the wall it holds.

use super::Problem;
use crate::{
    maze::{Arrival, CellId, Direction, Marks, Maze},
    run::{
        About, Container, Ending, Explain, Impasse, Nothing, Report, Run, StepLog, Stepper, code,
    },
};

pub(super) const ABOUT: About = About {
    name: "wall-follower",
    title: "Wall Follower",
    method: "the right-hand rule",
    summary: "Walks with its right hand on the wall",
};

const CODE: &[&str] = &[
    "walk ahead to a wall",
    "until standing on a goal",
    "  if open: turn right",
    "  else if open: go ahead",
    "  else if open: turn left",
    "  else turn back",
    "  if this move repeats: stop",
];
const FIND_WALL: usize = 0;
const LOOP: usize = 1;
const FIRST_TURN: usize = 2;
const REPEAT: usize = 6;
const TURNS: [&str; 4] = ["Turned right", "Went ahead", "Turned left", "Turned back"];

#[derive(Clone)]
struct WallFollower {
    cell: CellId,
    heading: Direction,
    /// The first move along the wall. Making it again closes the circle.
    first_move: Option<Arrival>,
    marks: Marks,
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    let cell = problem.maze.start_id();
    let order = problem.settings.order.directions();
    let heading = order
        .into_iter()
        .find(|&side| !problem.maze.exits(cell).has(side))
        .unwrap_or(order[0]);
    Run::new(WallFollower {
        cell,
        heading,
        first_move: None,
        marks: Marks::new(problem.maze.size()),
    })
}

impl WallFollower {
    fn enter(&mut self, arrival: Arrival, maze: &Maze, report: &mut impl Report) -> Option<Ending> {
        self.cell = arrival.cell();
        report.at(self.cell);
        if self.marks.mark(self.cell) {
            report.visited(arrival);
        }
        maze.is_goal(self.cell).then_some(Ending::at(self.cell))
    }

    /// Only having seen every cell within reach proves that there is no path.
    fn stop(&self, maze: &Maze, report: &mut impl Report) -> Ending {
        report.ran(REPEAT);
        report.at(self.cell);
        let borders_unseen = |cell| {
            maze.exits(cell)
                .any(|side| !self.marks.has(maze.toward(cell, side)))
        };
        if maze
            .size()
            .ids()
            .any(|cell| self.marks.has(cell) && borders_unseen(cell))
        {
            Ending::GaveUp(Impasse::WentInCircle)
        } else {
            Ending::NoPath
        }
    }
}

impl Stepper for WallFollower {
    fn begin(&mut self, _maze: &Maze, _report: &mut impl Report) {}

    fn step(&mut self, maze: &Maze, report: &mut impl Report) -> Option<Ending> {
        if !self.marks.has(self.cell) {
            return self.enter(Arrival::root(self.cell), maze, report);
        }
        let exits = maze.exits(self.cell);
        if self.first_move.is_none() {
            report.ran(FIND_WALL);
            if exits.has(self.heading) {
                return self.enter(maze.arrival(self.cell, self.heading), maze, report);
            }
            self.heading = self.heading.turned_left();
        }

        report.ran(LOOP);
        let turns = [
            self.heading.turned_right(),
            self.heading,
            self.heading.turned_left(),
            self.heading.opposite(),
        ];
        let Some(turn) = turns.iter().position(|&way| exits.has(way)) else {
            return Some(self.stop(maze, report));
        };
        let next = maze.arrival(self.cell, turns[turn]);
        if self.first_move == Some(next) {
            return Some(self.stop(maze, report));
        }
        report.ran(FIRST_TURN + turn);
        self.first_move.get_or_insert(next);
        self.heading = turns[turn];
        self.enter(next, maze, report)
    }
}

impl Explain for WallFollower {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        if log.has_run(REPEAT) {
            return format!("At {} it would only go round again.", log.here());
        }
        match (0..TURNS.len()).find(|turn| log.has_run(FIRST_TURN + turn)) {
            Some(turn) => format!(
                "{} to {}, and faces {}.",
                TURNS[turn],
                log.here(),
                self.heading
            ),
            None if log.has_run(FIND_WALL) => format!(
                "Walked {} to {}, looking for a wall.",
                self.heading,
                log.here()
            ),
            None => format!("It stands on the start and faces {}.", self.heading),
        }
    }

    fn container(&self) -> &dyn Container {
        &Nothing
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }

    fn heading(&self) -> Option<Direction> {
        Some(self.heading)
    }
}
