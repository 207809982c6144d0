//! Finding the cause. One is claimed only if a search with that one flaw behaves just as the
//! program did and no search with another does, or if a single cell shows it.

use super::trace::Trace;
use crate::{
    algorithms::solve::Solver,
    marking::check::{
        Cause, Rules,
        case::Case,
        model::{Convention, Flaw, Listing, Simulation},
    },
    maze::{CellId, Maze},
};

/// The most cells that are compared in the search for a flaw, which keeps checking linear.
const BUDGET: usize = 30_000_000;

/// `index` is that of the first cell on which the trace and `closest` differ.
pub(super) async fn cause_of_trace(
    case: &Case<'_>,
    trace: &Trace,
    closest: Convention,
    index: usize,
) -> Option<Cause> {
    let matches = trace.matches_among(case, case.free_conventions()).await;
    if !matches.is_empty() {
        return among_conventions(&matches, case.required());
    }
    match shown_by_one_cell(case, trace, index) {
        None => reproducing_flaw(case, trace, closest).await,
        shown => shown,
    }
}

fn among_conventions(matches: &[Convention], required: Option<Solver>) -> Option<Cause> {
    let first = *matches.first()?;
    let is_queue = |each: &Convention| each.solver == Solver::Queue;
    let of_required = matches.iter().find(|each| Some(each.solver) == required);
    Some(match (required, of_required) {
        (_, Some(&other)) => Cause::OtherConvention(other),
        (Some(required), None)
            if matches
                .iter()
                .any(|it| is_queue(it) != (required == Solver::Queue)) =>
        {
            Cause::WrongEnd { required }
        }
        _ => Cause::OtherConvention(first),
    })
}

fn shown_by_one_cell(case: &Case<'_>, trace: &Trace, index: usize) -> Option<Cause> {
    let maze = case.maze;
    if trace.is_painted() {
        let mut cells = trace
            .coordinates
            .iter()
            .filter_map(|coordinate| coordinate.id(maze));
        return cells
            .any(|cell| maze.is_solid(cell))
            .then_some(Cause::ThroughWall);
    }
    let mut later = trace.coordinates.iter().enumerate().skip(index.max(1));
    let (index, &coordinate) =
        later.find(|(_, coordinate)| coordinate.id(maze).is_none_or(|it| maze.is_solid(it)))?;
    let is_reached = trace.coordinates[..index]
        .iter()
        .any(|old| old.is_beside(coordinate, maze));
    is_reached.then(|| match coordinate.beyond(maze) {
        Some(edge) => Cause::NoBoundsTest(Some(edge)),
        None => Cause::ThroughWall,
    })
}

async fn reproducing_flaw(case: &Case<'_>, trace: &Trace, closest: Convention) -> Option<Cause> {
    let mut conventions = case.conventions();
    if closest.listing != Listing::Visited {
        let listing = closest.listing;
        let varied: Vec<Convention> = conventions.iter().flat_map(|it| it.variants()).collect();
        conventions.extend(varied.into_iter().filter(|each| each.listing == listing));
    }
    let mut budget = BUDGET;
    let mut whole = Vec::new();
    let mut begun = Vec::new();
    let mut flaws = Vec::from_iter(Flaw::all());
    flaws.retain(|flaw| flaw.can_happen_in(case.maze));
    for flaw in flaws {
        for &convention in &conventions {
            let agreement = trace.agreement(case, convention, Some(flaw)).await;
            budget = budget.checked_sub(agreement.length)?;
            if agreement.is_whole {
                whole.push(flaw);
                break;
            }
            // A program that goes on for ever is stopped by hand, so its trace is only a beginning.
            if agreement.length == trace.coordinates.len()
                && shows_itself_early(flaw, trace, case.maze)
            {
                begun.push(flaw);
                break;
            }
        }
    }
    let cause = Cause::common_to(if whole.is_empty() { begun } else { whole });
    // Almost any two cells are a walk that gets stuck.
    cause.filter(|&cause| cause != Cause::ElseIf || trace.coordinates.len() > 2)
}

fn shows_itself_early(flaw: Flaw, trace: &Trace, maze: &Maze) -> bool {
    let before_last = &trace.coordinates[..trace.coordinates.len().saturating_sub(1)];
    match flaw {
        Flaw::NeverMarks => {
            let shown = trace.shown(maze);
            (shown.count_from(CellId::FIRST, maze.size().area()) as usize) < trace.coordinates.len()
        }
        Flaw::PassesGoal => before_last
            .iter()
            .any(|coordinate| coordinate.is_goal(maze)),
        _ => false,
    }
}

/// What a program did with a maze, whatever it printed on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    FindsGoal,
    FindsNone,
    /// The program ran out of time, of output or of stack.
    NeverEnds,
}

pub(crate) struct Observation<'m> {
    pub maze: &'m Maze,
    pub behaviour: Behaviour,
}

/// The cause under which a search behaves on every maze as the program did.
pub(crate) fn cause_of_all(observations: &[Observation<'_>], rules: Rules) -> Option<Cause> {
    let conventions = Convention::allowed(&Convention::SOLVERS, rules);
    let fits = |flaw: Option<Flaw>| {
        let minds_order = matches!(
            flaw,
            Some(Flaw::FirstOpenOnly | Flaw::FirstUnmarkedOnly | Flaw::NeverMarks)
        );
        let order = rules.order.unwrap_or_default();
        conventions
            .iter()
            .filter(|each| !each.only_repeats() && (minds_order || each.order == Some(order)))
            .any(|&each| observations.iter().all(|seen| seen.is_like(each, flaw)))
    };
    if fits(None) {
        return None;
    }
    if observations
        .iter()
        .all(|seen| seen.behaviour == Behaviour::FindsNone)
    {
        return Some(Cause::BlindToGoal);
    }
    Cause::common_to(Flaw::all().into_iter().filter(|&flaw| fits(Some(flaw))))
}

impl Observation<'_> {
    fn is_like(&self, convention: Convention, flaw: Option<Flaw>) -> bool {
        let mut model = Simulation::new(self.maze, convention, flaw);
        // A search that marks is over well before this.
        model.nth(2 * self.maze.size().area() + 4);
        let predicted = match (model.is_over(), model.has_found_goal()) {
            // With no marks, a queue may still arrive, after a time that depends on the machine.
            (false, _) if convention.solver == Solver::Queue => {
                return self.behaviour != Behaviour::FindsNone;
            }
            (false, _) => Behaviour::NeverEnds,
            (true, true) => Behaviour::FindsGoal,
            (true, false) => Behaviour::FindsNone,
        };
        predicted == self.behaviour
    }
}
