//! Trémaux's method: chalk each passage as you walk it, and never walk one a third time.

use super::{Terrain, prelude::*};

pub(super) const ABOUT: About = About {
    name: "tremaux",
    title: "Trémaux",
    method: "chalk marks on passages",
    summary: "Chalks each passage that it walks; those marked once lead back to the start",
};
pub(super) const ABILITIES: Abilities = Abilities {
    can_move_diagonally: false,
    refusal: Terrain::refuse_pipes,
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
    /// The cell that it stands on, and the move that led there.
    here: Arrival,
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
        here: Arrival::root(problem.maze.start_id()),
        closed_a_loop: false,
        seen: Marks::new(size),
        chalked_once: Marks::with_room(problem.maze.passage_numbers()),
        chalked_twice: Marks::with_room(problem.maze.passage_numbers()),
        neighbour_order: problem.neighbour_order(),
    })
}

/// The passage that a move goes through, as a place among the chalk marks.
fn passage(maze: &Maze, through: Arrival) -> CellId {
    CellId(maze.passage_number(through) as u32)
}

impl Tremaux {
    fn chalk_on(&self, maze: &Maze, through: Arrival) -> u8 {
        let passage = passage(maze, through);
        u8::from(self.chalked_once.has(passage)) + u8::from(self.chalked_twice.has(passage))
    }

    fn choose(&self, maze: &Maze, report: &mut impl Report) -> Option<Arrival> {
        let ways = || maze.neighbours(self.here.cell(), self.neighbour_order);
        let marked = |times| ways().find(|&way| self.chalk_on(maze, way) == times);
        let (line, way) = if self.closed_a_loop {
            let behind = maze.came_from(self.here);
            (TURN_BACK, ways().find(|way| Some(way.cell()) == behind))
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
        report.at(self.here.cell());
        if self.seen.mark(self.here.cell()) {
            report.visited(self.here);
        } else {
            let Some(next) = self.choose(&maze, report) else {
                return Some(Ending::NoPath);
            };
            report.ran(CHALK);
            let passage = passage(&maze, next);
            let was_unmarked = self.chalked_once.mark(passage);
            if !was_unmarked {
                self.chalked_twice.mark(passage);
            }

            let is_new = self.seen.mark(next.cell());
            if is_new {
                report.visited(next);
            }
            self.here = next;
            self.closed_a_loop = was_unmarked && !is_new;
            report.at(next.cell());
        }
        let cell = self.here.cell();
        maze.is_goal(cell).then_some(Ending::at(cell))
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
        self.here.direction()
    }

    fn working_marks(&self) -> Option<WorkingMarks> {
        Some(WorkingMarks::Chalk)
    }

    fn chalk(&self, maze: &Maze, cell: CellId, side: Direction) -> u8 {
        self.chalk_on(maze, maze.arrival(cell, side))
    }
}
