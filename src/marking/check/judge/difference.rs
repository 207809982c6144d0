//! Where a trace parts from a convention, said in the student's own cells.

use super::trace::Trace;
use crate::{
    algorithms::solve::Solver,
    marking::check::{
        Cause, FirstError, Mistake, WrittenCell,
        case::Case,
        model::{Convention, Simulation, Visit},
        written_cell::Notation,
    },
    maze::{Marks, Maze},
};

struct DivergenceFinder<'a> {
    case: &'a Case<'a>,
    maze: &'a Maze,
    notation: Notation,
    solver: Solver,
    is_painted: bool,
    /// A cell that it never shows may have gone in, and been left waiting.
    is_other_search: bool,
    /// The cells on which both agree.
    agreed: Marks,
    /// Every cell that the answer shows.
    shown: Marks,
}

/// `index` is that of the first cell on which they differ.
pub(super) fn first(
    case: &Case<'_>,
    trace: &Trace,
    closest: Convention,
    index: usize,
    notation: Notation,
    cause: Option<Cause>,
) -> FirstError {
    let maze = case.maze;
    let mut model = Simulation::new(maze, closest, None);
    let mut agreed = Marks::new(maze.size());
    for visit in (0..index).filter_map(|_| trace.next_shown(&mut model, maze)) {
        agreed.mark(visit.cell);
    }
    let expected = trace.next_shown(&mut model, maze);
    let is_new =
        |coordinate: &&WrittenCell| coordinate.id(maze).is_some_and(|cell| !agreed.has(cell));
    let got = if trace.is_painted() {
        trace.coordinates.iter().find(is_new)
    } else {
        trace.coordinates.get(index)
    };
    let parting = DivergenceFinder {
        case,
        maze,
        notation,
        solver: closest.solver,
        is_painted: trace.is_painted(),
        is_other_search: matches!(
            cause,
            Some(Cause::WrongEnd { .. } | Cause::OtherConvention(_))
        ),
        shown: trace.shown(maze),
        agreed,
    };
    let (mistake, reason) = match (got, expected) {
        (Some(&got), Some(expected)) => (Mistake::WrongVisit, parting.wrong_visit(got, expected)),
        (Some(&got), None) => (
            Mistake::GoesOn,
            parting.goes_on(got, model.has_found_goal()),
        ),
        (None, Some(expected)) => (Mistake::StopsEarly, parting.never_added(expected)),
        (None, None) if model.has_found_goal() => (
            Mistake::PathExists,
            "you come as far as the goal, and then say that there is no path".to_owned(),
        ),
        (None, None) => (
            Mistake::NoPathExists,
            "you never reach a goal, and then say that there is a path".to_owned(),
        ),
    };
    // The container is quoted in our notation, which would confuse beside another.
    let has_three_numbers = case.three_numbers.is_some() && maze.lattice().has_floors();
    let is_ours = notation == Notation::default() && !has_three_numbers;
    let held = if is_ours { expected } else { None }.map(|visit| {
        let held = Simulation::new(maze, closest, None).held_after(visit.step - 1);
        held.into_iter()
            .map(|cell| maze.size().cell(cell))
            .collect()
    });
    // A false claim belongs to the last cell.
    let index = index.saturating_sub(usize::from(got.is_none() && expected.is_none()));
    FirstError {
        held,
        cause,
        ..FirstError::new(index, mistake, reason)
    }
}

impl DivergenceFinder<'_> {
    fn verb(&self) -> &'static str {
        if self.is_painted { "mark" } else { "visit" }
    }

    fn quote(&self, cell: impl Into<WrittenCell>) -> String {
        self.case.name_of(self.notation.quote(cell))
    }

    /// "(4,0), the west neighbour of (4,1)"
    fn placed(&self, visit: Visit) -> String {
        let coordinate = WrittenCell::of(visit.cell, self.maze);
        let quoted = self.quote(coordinate);
        let from = visit.from.map(|from| WrittenCell::of(from, self.maze));
        if let Some(from) = from
            && let Some(link) = from.link_to(coordinate, self.maze)
        {
            return format!("{quoted}, reached by {link} from {}", self.quote(from));
        }
        match from.zip(from.and_then(|from| from.side_to(coordinate, self.maze))) {
            Some((from, side)) => {
                let cell = from.on(self.maze).unwrap_or_default();
                let side = self.maze.lattice().side_name(cell, side);
                format!("{quoted}, the {side} neighbour of {}", self.quote(from))
            }
            None => format!("{quoted}, the start"),
        }
    }

    fn never_added(&self, expected: Visit) -> String {
        let verb = match self.solver {
            _ if self.agreed.has(expected.cell) => {
                return format!("you stop before you come back to {}", self.placed(expected));
            }
            _ if self.is_other_search => self.verb(),
            Solver::Queue => "enqueued",
            _ => "pushed",
        };
        format!("you never {verb} {}", self.placed(expected))
    }

    /// What is wrong with a cell, whatever the order.
    fn misplaced(&self, got: WrittenCell) -> Option<String> {
        let what = match got.id(self.maze) {
            None => ", which is off the grid",
            Some(cell) if self.maze.is_solid(cell) => ", which is a wall",
            Some(cell) if self.agreed.has(cell) => " a second time",
            Some(_) => return None,
        };
        Some(format!("you {} {}{what}", self.verb(), self.quote(got)))
    }

    fn wrong_visit(&self, got: WrittenCell, expected: Visit) -> String {
        if let Some(reason) = self.misplaced(got) {
            return reason;
        }
        let verb = self.verb();
        let got = self.quote(got);
        if expected.from.is_none() {
            let start = self.quote(self.maze.start());
            return format!("you begin at {got}, but the start is {start}");
        }
        if !self.shown.has(expected.cell) {
            return self.never_added(expected);
        }
        let why = match self.solver {
            Solver::Queue => "is at the front of the queue",
            Solver::Backtrack => "comes first",
            _ => "is on top of the stack",
        };
        format!("you {verb} {got} while {}, {why}", self.placed(expected))
    }

    fn goes_on(&self, got: WrittenCell, has_found_goal: bool) -> String {
        self.misplaced(got).unwrap_or_else(|| {
            let when = if has_found_goal {
                "the search has already stopped at the goal"
            } else {
                "no open way leads to it"
            };
            format!("you {} {}, but {when}", self.verb(), self.quote(got))
        })
    }
}
