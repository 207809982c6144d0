//! The right-hand rule. It needs no memory, and misses any goal that is not on the wall it holds.

use super::prelude::*;
use crate::maze::grid::Grid;

pub(super) const ABOUT: About = About {
    name: "wall-follower",
    title: "Wall Follower",
    method: "the right-hand rule",
    summary: "Walks with its right hand on the wall",
};
pub(super) const ABILITIES: Abilities = Abilities {
    can_move_diagonally: false,
    refusal: |terrain| terrain.has_links.then_some(GiveUpReason::NoWallInLinks),
    ..Abilities::promising(Promise::MayGiveUp)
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
/// The pseudocode on other grids, whose cells do not have just a right, an ahead and a left.
const CODE_IN_SHAPES: &[&str] = &[
    "walk on to a wall",
    "until standing on a goal",
    "  take the rightmost open way",
    "  if there is none: turn back",
    "  if this move repeats: stop",
];
const FIND_WALL: usize = 0;
const LOOP: usize = 1;
const FIRST_TURN: usize = 2;
const TURNS: &[&str] = &["Turned right", "Went ahead", "Turned left", "Turned back"];
const TURNS_IN_SHAPES: &[&str] = &["Took the rightmost way", "Turned back"];

#[derive(Clone)]
struct WallFollower {
    cell: CellId,
    /// On a grid other than the square, it faces nowhere until it has moved.
    heading: Option<Direction>,
    is_on_squares: bool,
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
        heading: problem.maze.is_square().then_some(heading),
        is_on_squares: problem.maze.is_square(),
        first_move: None,
        marks: Marks::new(problem.maze.size()),
    })
}

impl WallFollower {
    fn enter(&mut self, arrival: Arrival, maze: &Maze, report: &mut impl Report) -> Option<Ending> {
        self.cell = arrival.cell();
        self.heading = arrival.direction().or(self.heading);
        report.at(self.cell);
        if self.marks.mark(self.cell) {
            report.visited(arrival);
        }
        maze.is_goal(self.cell).then_some(Ending::at(self.cell))
    }

    fn turns(&self) -> &'static [&'static str] {
        if self.is_on_squares {
            TURNS
        } else {
            TURNS_IN_SHAPES
        }
    }

    fn repeat_line(&self) -> usize {
        FIRST_TURN + self.turns().len()
    }

    /// The side that it walks through while it looks for a wall, or else the wall that it has found.
    fn side_ahead(&self, maze: &Maze) -> Direction {
        let lattice = maze.lattice();
        let cell = maze.size().cell(self.cell);
        let mut sides = lattice.sides(cell).iter().copied();
        let wall = sides.find(|&side| !maze.exits(self.cell).has(side));
        // East always meets a border, and so does a circle's way out, which the up arrow takes.
        let arrow = match lattice.grid {
            Grid::Circle => Direction::North,
            _ => Direction::East,
        };
        match self.heading {
            Some(straight_on) if self.is_on_squares => straight_on,
            _ => wall
                .or(lattice.side_for_arrow(cell, arrow))
                .unwrap_or(arrow),
        }
    }

    /// Ends the search. It says that there is no path only if it has seen every cell within reach.
    fn stop(&self, maze: &Maze, report: &mut impl Report) -> Ending {
        report.ran(self.repeat_line());
        report.at(self.cell);
        let borders_unseen = |cell| {
            maze.exits(cell)
                .any(|side| !self.marks.has(maze.toward(cell, side)))
        };
        let mut seen = maze.size().ids().filter(|&cell| self.marks.has(cell));
        if seen.any(borders_unseen) {
            Ending::GaveUp(GiveUpReason::WentInCircle)
        } else {
            Ending::NoPath
        }
    }
}

impl Stepper for WallFollower {
    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        if !self.marks.has(self.cell) {
            return self.enter(Arrival::root(self.cell), &maze, report);
        }
        let exits = maze.exits(self.cell);
        let sides = maze.lattice().sides(maze.size().cell(self.cell));
        let place_of = |side| sides.iter().position(|&each| each == side).unwrap_or(0);
        let behind = match self.heading {
            Some(heading) if self.first_move.is_some() => place_of(heading.opposite()),
            _ => {
                report.ran(FIND_WALL);
                let ahead = self.side_ahead(&maze);
                if exits.has(ahead) {
                    return self.enter(maze.arrival(self.cell, ahead), &maze, report);
                }
                // It turns until that wall is on its right.
                place_of(ahead) + 1
            }
        };

        report.ran(LOOP);
        // The sides go clockwise, so going back through them from behind begins on the right.
        let way = |turn: usize| sides[(behind + sides.len() - 1 - turn) % sides.len()];
        let Some(turn) = (0..sides.len()).find(|&turn| exits.has(way(turn))) else {
            return Some(self.stop(&maze, report));
        };
        let next = maze.arrival(self.cell, way(turn));
        if self.first_move == Some(next) {
            return Some(self.stop(&maze, report));
        }
        let turns_back = turn + 1 == sides.len();
        if self.is_on_squares {
            report.ran(FIRST_TURN + turn);
        } else {
            report.ran(FIRST_TURN + usize::from(turns_back));
        }
        self.first_move.get_or_insert(next);
        self.enter(next, &maze, report)
    }
}

impl Explain for WallFollower {
    fn code(&self) -> Vec<String> {
        code(if self.is_on_squares {
            CODE
        } else {
            CODE_IN_SHAPES
        })
    }

    fn narrate(&self, log: &StepLog) -> String {
        let here = log.here();
        if log.has_run(self.repeat_line()) {
            return format!("At {here} it would only go round again.");
        }
        let mut turns = (FIRST_TURN..).zip(self.turns());
        let turn = turns.find_map(|(line, turn)| log.has_run(line).then_some(turn));
        let heading = if self.is_on_squares {
            self.heading
        } else {
            None
        };
        match (turn, heading) {
            (Some(turn), Some(heading)) => format!("{turn} to {here}, and faces {heading}."),
            (Some(turn), None) => format!("{turn}, to {here}."),
            (None, heading) if log.has_run(FIND_WALL) => {
                let way = heading.map_or("on", Direction::name);
                format!("Walked {way} to {here}, looking for a wall.")
            }
            (None, Some(heading)) => format!("It stands on the start and faces {heading}."),
            (None, None) => "It stands on the start.".to_owned(),
        }
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }

    fn heading(&self) -> Option<Direction> {
        self.heading
    }
}
