//! Trémaux's method: chalk each passage as you walk it, and never walk one a third time.

use super::Problem;
use crate::{
    algorithms::run::{
        About, Container, Ending, Explain, Nothing, Report, Run, StepLog, Stepper, WorkingMarks,
        code,
    },
    maze::{Arrival, CellId, Direction, Marks, Maze, NeighbourOrder, Topology},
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
    /// The passages with at least one mark, and those with two, by [`passage`].
    chalked: [Marks; 2],
    neighbour_order: NeighbourOrder,
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    let size = problem.maze.size();
    Run::new(Tremaux {
        cell: problem.maze.start_id(),
        heading: None,
        closed_a_loop: false,
        seen: Marks::new(size),
        chalked: [(); 2].map(|()| Marks::with_room(size.area() * MOST_OWN_SIDES)),
        neighbour_order: problem.neighbour_order(),
    })
}

const MOST_OWN_SIDES: usize = 3;

/// A number for the passage on one side of a cell, which is the same from its other end.
fn passage(maze: &Maze, cell: CellId, side: Direction) -> CellId {
    let behind = maze.arrival(cell, side);
    let ends = behind.way_back().map(|back| (behind.cell(), back));
    let number = ends.chain([(cell, side)]).find_map(|(end, side)| {
        let own_sides = maze.lattice().own_sides(maze.size().cell(end));
        let nth = own_sides.iter().position(|&own| own == side)?;
        Some(end.index() * MOST_OWN_SIDES + nth)
    });
    CellId(number.unwrap_or(0) as u32)
}

impl Tremaux {
    fn choose(&self, maze: &Maze, report: &mut impl Report) -> Option<Direction> {
        let marked = |times| {
            self.neighbour_order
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

    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        report.ran(LOOP);
        report.at(self.cell);
        if self.seen.mark(self.cell) {
            report.visited(Arrival::root(self.cell));
        } else {
            let Some(way) = self.choose(&maze, report) else {
                return Some(Ending::NoPath);
            };
            report.ran(CHALK);
            let passage = passage(&maze, self.cell, way);
            let [once, twice] = &mut self.chalked;
            let was_unmarked = once.mark(passage);
            if !was_unmarked {
                twice.mark(passage);
            }

            let next = maze.arrival(self.cell, way);
            let is_new = self.seen.mark(next.cell());
            if is_new {
                report.visited(next);
            }
            self.cell = next.cell();
            self.heading = next.direction();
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
        self.seen.bytes() + 2 * self.chalked[0].bytes()
    }

    fn heading(&self) -> Option<Direction> {
        self.heading
    }

    fn scratch(&self) -> Option<WorkingMarks> {
        Some(WorkingMarks::Chalk)
    }

    fn chalk(&self, maze: &Maze, cell: CellId, side: Direction) -> u8 {
        let passage = passage(maze, cell, side);
        let [once, twice] = &self.chalked;
        u8::from(once.has(passage)) + u8::from(twice.has(passage))
    }
}
