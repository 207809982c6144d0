//! Whether some cells can be the record of a right search, in whatever order it went.

use super::path::Source;
use crate::{
    marking::{
        check::{Cause, Expect, Finding, Mistake, Part, Uncertainty, WrittenCell, case::Case},
        marked_links::MarkedLinks,
    },
    maze::{CellId, Marks},
};

/// The cells that a search shows.
#[derive(Clone, Copy)]
pub(in crate::marking::check) struct Evidence<'a> {
    pub cells: &'a [WrittenCell],
    /// A list may name a wall that the search only looked at. A picture may not mark one.
    pub is_list: bool,
}

pub(in crate::marking::check) fn is_sound(case: &Case<'_>, shown: Evidence<'_>) -> bool {
    first_fault(case, shown).is_none()
}

/// Judges a search. `compare` holds it against the course's searches, cell by cell.
///
/// That comparison decides where the rules ask for it, or where one output is all that there is.
/// Otherwise any search will do that keeps to open cells and arrives whenever it can.
pub(in crate::marking::check) async fn judge_search(
    case: &Case<'_>,
    shown: Evidence<'_>,
    kind: Expect,
    source: Source,
    compare: impl AsyncFnOnce() -> Option<Part>,
) -> Option<Part> {
    if case.is_only_output || case.rules.pins_search() {
        return compare().await;
    }
    let fault = first_fault(case, shown);
    let is_solvable = case.shortest.is_some();
    let tells_truth = case.claim.is_none_or(|it| it.has_path == is_solvable);
    let finding = if is_solvable {
        Finding::Solvable
    } else {
        Finding::NotSolvable
    };
    let mut sound = Part::new(kind, source.medium, source.lines, finding);
    sound.may_overlook_goal = case.claim.is_none() && !shows_arrival(case, shown);
    if fault.is_none() && tells_truth && case.required().is_none() {
        return Some(sound);
    }
    let compared = compare().await?;
    let is_misnamed = matches!(compared.cause(), Some(Cause::WrongEnd { .. }));
    Some(match fault {
        _ if compared.passes() || is_misnamed => compared,
        _ if compared.unsure == Some(Uncertainty::Diagonals) => compared,
        None if tells_truth => sound,
        // The comparison's words are about one order, which is the program's only if a cause fits.
        _ if compared.cause().is_some() && compared.unsure.is_none() => compared,
        Some((mistake, reason)) => sound.failing(mistake, reason),
        None => sound,
    })
}

/// Whether a search shows the goal itself, or stops with a way still untried.
///
/// One cell is no such way, since some searches do not mark the last cell of a dead end.
fn shows_arrival(case: &Case<'_>, shown: Evidence<'_>) -> bool {
    let maze = case.maze;
    let cells = Vec::from_iter(shown.cells.iter().filter_map(|it| it.id(maze)));
    let mut marks = Marks::new(maze.size());
    for &cell in cells.iter().chain([&maze.start_id()]) {
        marks.mark(cell);
    }
    let is_untried = |cell| !marks.has(cell) && !maze.is_goal(cell);
    let leads_on = |cell| is_untried(cell) && case.neighbours(cell).any(is_untried);
    let has_way_left = |cell| case.neighbours(cell).any(leads_on);
    cells.iter().any(|&it| maze.is_goal(it) || has_way_left(it)) || has_way_left(maze.start_id())
}

fn first_fault(case: &Case<'_>, shown: Evidence<'_>) -> Option<(Mistake, String)> {
    let maze = case.maze;
    let open = |coordinate: &WrittenCell| coordinate.id(maze).filter(|&cell| !maze.is_solid(cell));
    let mut marks = Marks::new(maze.size());
    for cell in shown.cells.iter().filter_map(open) {
        marks.mark(cell);
    }
    let from_start = Spread::along(case, &marks, &[maze.start_id()]);
    let from_goal = Spread::along(case, &marks, maze.goal_ids());
    // A search may begin at the goal, or at both ends.
    let counts_goal = case.shortest.is_some() || from_start.cells.len() == 1;
    let is_reached = |cell| from_start.has(cell) || counts_goal && from_goal.has(cell);
    for coordinate in shown.cells {
        let is_looked_at = || {
            let mut around = coordinate.surroundings(maze).filter_map(|it| open(&it));
            shown.is_list && around.any(is_reached)
        };
        let (mistake, why) = match (open(coordinate), coordinate.on(maze)) {
            (Some(cell), _) if is_reached(cell) => continue,
            _ if is_looked_at() && (open(coordinate).is_none() || maze.wall_kinds().thin) => {
                continue;
            }
            (Some(_), _) => (Mistake::WrongVisit, "but no open way leads to it"),
            (None, Some(_)) => (Mistake::ThroughWall, "which is a wall"),
            (None, None) => (Mistake::OffGrid, "which is off the grid"),
        };
        let name = case.name_of(*coordinate);
        return Some((mistake, format!("you visit {name}, {why}")));
    }
    let stops_short = case.shortest.is_some() && !from_start.comes_near(case, &from_goal);
    stops_short.then(|| {
        let reason = "the search stops before it comes to a goal, though one can be reached";
        (Mistake::StopsEarly, reason.to_owned())
    })
}

/// The marked cells that are joined to some others.
struct Spread {
    cells: Vec<CellId>,
    reached: Marks,
}

impl Spread {
    fn along(case: &Case<'_>, marks: &Marks, roots: &[CellId]) -> Self {
        let mut reached = Marks::new(case.maze.size());
        let mut cells = roots.to_vec();
        cells.retain(|&root| reached.mark(root));
        let links = MarkedLinks::of(case.maze);
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            let is_passable = |next| marks.has(next) || case.maze.is_goal(next) || links.has(next);
            let onward = case.neighbours(cell).filter(|&next| is_passable(next));
            cells.extend(onward.filter(|&next| reached.mark(next)));
            done += 1;
        }
        Self { cells, reached }
    }

    fn has(&self, cell: CellId) -> bool {
        self.reached.has(cell)
    }

    /// Whether at most one cell lies between the two, since a search may stop before it marks that.
    fn comes_near(&self, case: &Case<'_>, other: &Self) -> bool {
        let touches = |cell| other.has(cell) || case.neighbours(cell).any(|it| other.has(it));
        let mut cells = self.cells.iter();
        cells.any(|&cell| touches(cell) || case.neighbours(cell).any(touches))
    }
}
