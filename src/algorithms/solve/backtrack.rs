//! Recursive depth-first search without the recursion: the stack is always the path.

use super::prelude::*;

pub(super) const ABOUT: About = About {
    name: "backtrack",
    title: "Backtracking",
    method: "recursive depth-first search",
    summary: "Keeps the path on a stack, and backs up from each dead end",
};
pub(super) const ABILITIES: Abilities = Abilities::promising(Promise::AnyPath);

pseudocode! {
    PUSH_START: "push and mark the start",
    LOOP:       "until a goal is on top",
    CHECK:      "  if top has a new neighbour",
    PUSH:       "    push and mark the first",
    POP:        "  else pop",
    NO_PATH:    "  if empty: no path exists",
}

#[derive(Clone)]
struct Backtrack {
    path: Stack<CellId>,
    marks: Marks,
    neighbour_order: NeighbourOrder,
}

pub(super) fn run(problem: Problem<'_>) -> Run {
    Run::new(Backtrack {
        path: Stack::new(),
        marks: Marks::new(problem.maze.size()),
        neighbour_order: problem.neighbour_order(),
    })
}

impl Backtrack {
    fn push(&mut self, arrival: Arrival, maze: &Maze, report: &mut impl Report) -> Option<Ending> {
        let cell = arrival.cell();
        self.marks.mark(cell);
        self.path.push(cell);
        report.added(cell);
        report.visited(arrival);
        report.at(cell);
        maze.is_goal(cell).then_some(Ending::at(cell))
    }
}

impl Stepper for Backtrack {
    // Pushing the start is a step here, like every other push, so there is no `begin`.

    fn step(&mut self, maze: impl Topology, report: &mut impl Report) -> Option<Ending> {
        let Some(top) = self.path.top() else {
            report.ran(PUSH_START);
            return self.push(Arrival::root(maze.start_id()), &maze, report);
        };
        report.ran(LOOP);
        report.ran(CHECK);
        if let Some(next) = maze
            .neighbours(top, self.neighbour_order)
            .inspect(|next| report.looked_at(next.cell()))
            .find(|next| !self.marks.has(next.cell()))
        {
            report.ran(PUSH);
            return self.push(next, &maze, report);
        }
        report.ran(POP);
        self.path.pop();
        report.removed(top);
        report.at(self.path.top().unwrap_or(top));
        if self.path.is_empty() {
            report.ran(NO_PATH);
            return Some(Ending::NoPath);
        }
        None
    }
}

impl Explain for Backtrack {
    fn code(&self) -> Vec<String> {
        code(CODE)
    }

    fn narrate(&self, log: &StepLog) -> String {
        let here = log.here();
        if log.has_run(PUSH_START) {
            format!("Pushed the start, {here}.")
        } else if log.has_run(PUSH) {
            format!("Pushed {here}, the first unmarked neighbour of the top.")
        } else if log.has_run(POP) {
            let popped = log.list(&log.removed);
            format!("{popped} has no unmarked neighbour. Popped it.")
        } else {
            "The stack starts empty.".to_owned()
        }
    }

    fn container(&self) -> &dyn Container {
        &self.path
    }

    fn bytes(&self) -> usize {
        self.marks.bytes()
    }
}
