//! Trémaux's method: chalk each passage as you walk it, and never walk one a third time.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "tremaux",
    title: "Trémaux",
    method: "chalk marks on passages",
    summary: "Chalks each passage that it walks; those marked once lead back to the start",
};
pub(super) const ABILITIES: Abilities = Abilities {
    can_move_diagonally: false,
    ..Abilities::promising(Promise::AnyPath)
};

pseudocode! {
    LOOP:      "until standing on a goal",
    TURN_BACK: "  if new way, old cell: go back",
    EXPLORE:   "  else take an unmarked passage",
    RETREAT:   "  else take one marked once",
    NO_PATH:   "  else no path exists",
    CHALK:     "  chalk the passage taken",
}

#[derive(Clone)]
struct Tremaux {
    cell: CellId,
    heading: Option<Direction>,
    closed_a_loop: bool,
    seen: Marks,
    /// The passages with at least one chalk mark, numbered by [`passage`].
    chalked_once: Marks,
    chalked_twice: Marks,
    neighbour_order: NeighbourOrder,
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    let size = problem.maze.size();
    Run::new(Tremaux {
        cell: problem.maze.start_id(),
        heading: None,
        closed_a_loop: false,
        seen: Marks::new(size),
        chalked_once: Marks::with_room(size.area() * MOST_OWN_SIDES),
        chalked_twice: Marks::with_room(size.area() * MOST_OWN_SIDES),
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
            let was_unmarked = self.chalked_once.mark(passage);
            if !was_unmarked {
                self.chalked_twice.mark(passage);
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
        if log.has_run(TURN_BACK) {
            format!("That passage closed a loop. Went back to {here}, marking it twice.")
        } else if log.has_run(EXPLORE) {
            format!("Took an unmarked passage to {here}, and marked it once.")
        } else if log.has_run(RETREAT) {
            format!("Nothing new here. Went back to {here}, marking the passage twice.")
        } else if log.has_run(NO_PATH) {
            "Every passage is marked twice.".to_owned()
        } else {
            "It stands on the start with its chalk.".to_owned()
        }
    }

    fn bytes(&self) -> usize {
        self.seen.bytes() + 2 * self.chalked_once.bytes()
    }

    fn heading(&self) -> Option<Direction> {
        self.heading
    }

    fn working_marks(&self) -> Option<WorkingMarks> {
        Some(WorkingMarks::Chalk)
    }

    fn chalk(&self, maze: &Maze, cell: CellId, side: Direction) -> u8 {
        let passage = passage(maze, cell, side);
        u8::from(self.chalked_once.has(passage)) + u8::from(self.chalked_twice.has(passage))
    }
}
