//! Which conventions reproduce a search's cells.

use super::{
    diagnosis, difference,
    path::Source,
    trace::{Agreement, Trace},
};
use crate::{
    algorithms::solve::Solver,
    marking::{
        check::{
            Cause, Expect, Finding, LinkMoves, Part, Uncertainty, WrittenCell,
            case::Case,
            model::{Convention, Simulation},
            read::Search,
            written_cell::Notation,
        },
        marked_links::MarkedLinks,
    },
    maze::{CellId, Distances, Marks},
    support::work,
};

/// The conventions that fit a trace, and the one that gets furthest.
struct Fit {
    matches: Vec<Convention>,
    closest: Convention,
    agreement: Agreement,
}

async fn fit_among(case: &Case<'_>, trace: &Trace, conventions: &[Convention]) -> Option<Fit> {
    let mut agreements = Vec::new();
    for &convention in conventions {
        agreements.push(trace.agreement(case, convention, None).await);
    }
    let pairs = || conventions.iter().copied().zip(agreements.iter().copied());
    let (closest, agreement) = pairs().rev().max_by_key(|&(_, agreement)| agreement)?;
    let matches = pairs().filter(|(_, agreement)| agreement.is_whole);
    Some(Fit {
        matches: matches.map(|(each, _)| each).collect(),
        closest,
        agreement,
    })
}

async fn fit(case: &Case<'_>, trace: &Trace) -> Option<Fit> {
    let conventions = case.conventions();
    let plain = fit_among(case, trace, &conventions).await?;
    if plain.agreement.is_whole {
        return Some(plain);
    }
    let variants: Vec<Convention> = conventions.iter().flat_map(|it| it.variants()).collect();
    let varied = fit_among(case, trace, &variants).await?;
    let is_better =
        varied.agreement.is_whole || varied.agreement.length > 2 * plain.agreement.length;
    Some(if is_better { varied } else { plain })
}

/// Judges a list as it was printed, in the notation that suits it.
pub(in crate::marking::check) async fn judge_written(
    case: &Case<'_>,
    coordinates: &[WrittenCell],
    source: Source,
) -> Option<Part> {
    let part = in_best_notation(case, coordinates, source).await?;
    // The result often names a cell again: the goal, or the last one that came out.
    let (last, others) = coordinates.split_last()?;
    let is_result = others.last() == Some(last)
        || case.shortest.is_none() && others[1.min(others.len())..].contains(last);
    if part.passes() || !is_result {
        return Some(part);
    }
    let without_last = in_best_notation(case, others, source).await;
    Some(without_last.filter(Part::passes).unwrap_or(part))
}

async fn in_notation(
    case: &Case<'_>,
    coordinates: &[WrittenCell],
    notation: Notation,
    source: Source,
) -> Option<Part> {
    let start = WrittenCell::from(case.maze.start());
    let mut cells = notation.translate(coordinates);
    let omits_start = cells[0].is_beside(start, case.maze) && !cells.contains(&start);
    if omits_start {
        cells.insert(0, start);
    }
    let trace = Trace::listed(cells);
    let mut part = judge(case, &trace, notation, Expect::Visits, source).await?;
    if omits_start {
        part.notes.push("the start is left out".to_owned());
        if let Some(error) = &mut part.first_error {
            error.index = error.index.saturating_sub(1);
        }
    }
    Some(part)
}

async fn in_best_notation(
    case: &Case<'_>,
    coordinates: &[WrittenCell],
    source: Source,
) -> Option<Part> {
    let start = WrittenCell::from(case.maze.start());
    let merit = |part: &Part| {
        let lead = part.agreed.saturating_sub(2 * part.notes.len());
        (part.passes(), part.unsure.is_some(), lead)
    };
    let mut best = in_notation(case, coordinates, Notation::default(), source).await?;
    let misplaced = |notation: Notation| {
        let is_open = |coordinate: &&WrittenCell| {
            coordinate
                .id(case.maze)
                .is_some_and(|cell| !case.maze.is_solid(cell))
        };
        notation
            .translate(coordinates)
            .iter()
            .filter(|coordinate| !is_open(coordinate))
            .count()
    };
    // In a symmetric maze, swapping row and column would turn a forbidden order into the required one.
    let is_settled = |part: &Part| {
        let may_be_misread = matches!(
            part.cause(),
            None | Some(Cause::NoBoundsTest(_) | Cause::ThroughWall)
        );
        part.passes() || !may_be_misread
    };
    for notation in Vec::from_iter(Notation::forwards().skip(1)) {
        if is_settled(&best) {
            break;
        }
        let first = notation.translate(&coordinates[..1])[0];
        if (first == start || first.is_beside(start, case.maze))
            && misplaced(notation) <= misplaced(Notation::default())
        {
            best = in_notation(case, coordinates, notation, source)
                .await
                .filter(|other| merit(other) > merit(&best))
                .unwrap_or(best);
        }
    }
    Some(best)
}

pub(super) async fn judge(
    case: &Case<'_>,
    trace: &Trace,
    notation: Notation,
    kind: Expect,
    source: Source,
) -> Option<Part> {
    let Fit {
        matches,
        closest,
        agreement,
    } = fit(case, trace).await?;
    let finding = Finding::Search { matches, closest };
    let mut part = Part::new(kind, source.medium, source.lines, finding);
    part.notes.extend(notation.notes());
    set_cells(&mut part, case, trace, closest, agreement);
    if agreement.is_whole {
        return Some(part);
    }
    // Many flaws end in painting everything, and so does painting without a search.
    let cause = diagnosis::cause_of_trace(case, trace, closest, agreement.length).await;
    let cause = cause.filter(|cause| {
        !trace.is_flood(case.maze)
            || matches!(cause, Cause::WrongEnd { .. } | Cause::OtherConvention(_))
    });
    let error = difference::first(case, trace, closest, agreement.length, notation, cause);
    part.unsure = excuse(case, trace, error.cause).await;
    part.first_error = Some(error);
    Some(part)
}

/// A picture has no order within it, so the cells that are right take the model's.
fn set_cells(
    part: &mut Part,
    case: &Case<'_>,
    trace: &Trace,
    closest: Convention,
    agreement: Agreement,
) {
    let maze = case.maze;
    if !trace.is_painted() {
        part.cells = trace.coordinates.clone();
        part.agreed = agreement.length;
        return;
    }
    let mut placed = Marks::new(maze.size());
    let mut shown = 0;
    for visit in Simulation::new(maze, closest, None) {
        shown += usize::from(trace.can_show(visit.cell, maze));
        if shown > agreement.length {
            break;
        }
        placed.mark(visit.cell);
        part.cells.push(WrittenCell::of(visit.cell, maze));
    }
    part.agreed = part.cells.len();
    let is_unplaced =
        |coordinate: &&WrittenCell| coordinate.id(maze).is_some_and(|cell| !placed.has(cell));
    part.cells
        .extend(trace.coordinates.iter().filter(is_unplaced));
}

/// Why a trace that no convention gives may still be right.
async fn excuse(case: &Case<'_>, trace: &Trace, cause: Option<Cause>) -> Option<Uncertainty> {
    let rules = case.rules;
    if cause == Some(Cause::MovesDiagonally) {
        return Some(Uncertainty::Diagonals);
    }
    if lists_before_testing(case, trace).await {
        return Some(Uncertainty::ListsBeforeTesting);
    }
    if rules.solver.is_some() || rules.pins_details() {
        // Only on squares with no links is every order of neighbours tried.
        let has_other_orders = !case.maze.is_square() || case.maze.has_links();
        let may_differ_in_order = has_other_orders && is_right_but_for_order(case, trace, cause);
        return may_differ_in_order.then_some(Uncertainty::OtherOrder(case.maze.grid()));
    }
    let may_be_right = match case.named {
        Some(Search::Other(_)) => true,
        None => is_sound_search(case, trace) && !trace.is_flood(case.maze),
        // It may choose among the neighbours at random, or by their distance from the goal.
        Some(_) => is_right_but_for_order(case, trace, cause),
    };
    may_be_right.then_some(Uncertainty::OtherSearch)
}

fn is_right_but_for_order(case: &Case<'_>, trace: &Trace, cause: Option<Cause>) -> bool {
    let is_explained = match cause {
        Some(Cause::WrongEnd { .. } | Cause::OtherConvention(_)) => true,
        // A search that tries its links among its sides may look flawed by chance.
        Some(_) => !case.maze.has_links(),
        None => false,
    };
    let may_count_otherwise = cause.is_none()
        && case.rules.link_moves != Some(LinkMoves::Optional)
        && !MarkedLinks::of(case.maze).is_empty();
    let must_spread_evenly = case.required() == Some(Solver::Queue) && !may_count_otherwise;
    !is_explained
        && is_sound_search(case, trace)
        && !trace.is_flood(case.maze)
        && (!must_spread_evenly || spreads_evenly(case, trace))
}

/// A recursive search often prints a cell first, and then finds it to be a wall or already seen.
async fn lists_before_testing(case: &Case<'_>, trace: &Trace) -> bool {
    let maze = case.maze;
    let mut seen = Marks::new(maze.size());
    let mut visited = Vec::new();
    let mut has_repeat = false;
    let mut has_closed = false;
    for &coordinate in &trace.coordinates {
        match coordinate.id(maze).filter(|&cell| !maze.is_solid(cell)) {
            Some(cell) if seen.mark(cell) => visited.push(coordinate),
            Some(_) => has_repeat = true,
            None => has_closed = true,
        }
    }
    has_repeat
        && has_closed
        && fit(case, &Trace::listed(visited))
            .await
            .is_some_and(|fit| fit.agreement.is_whole)
}

/// Whether each cell is reached from an earlier one, until a goal is or none is left.
fn is_sound_search(case: &Case<'_>, trace: &Trace) -> bool {
    let maze = case.maze;
    let links = MarkedLinks::of(maze);
    let Some(cells) = trace
        .coordinates
        .iter()
        .map(|coordinate| coordinate.id(maze))
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let shown = trace.shown(maze);
    // A search may pass through a link without showing it, and a picture's marks have no order.
    let is_passed = |cell| links.has(cell) || trace.is_painted() && shown.has(cell);
    let mut fringe = Marks::new(maze.size());
    let mut reached = Marks::new(maze.size());
    let mut reach = |cell: CellId, fringe: &mut Marks| {
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            reached.mark(cell);
            let new = case.neighbours(cell).filter(|&next| fringe.mark(next));
            waiting.extend(new.filter(|&next| is_passed(next)));
        }
    };
    reach(maze.start_id(), &mut fringe);
    if trace.is_painted() {
        if !cells.iter().all(|&cell| fringe.has(cell)) {
            return false;
        }
    } else {
        let before_goal = &cells[..cells.len() - 1];
        if cells[0] != maze.start_id() || before_goal.iter().any(|&cell| maze.is_goal(cell)) {
            return false;
        }
        let mut listed = Marks::of(maze.size(), &[maze.start()]);
        for &cell in &cells[1..] {
            if !fringe.has(cell) || !listed.mark(cell) {
                return false;
            }
            reach(cell, &mut fringe);
        }
    }
    let mut fringe = maze.ids().filter(|&cell| fringe.has(cell));
    match case.shortest {
        Some(_) => !case.denies_path() && fringe.any(|cell| maze.is_goal(cell)),
        None => !case.affirms_path() && fringe.all(|cell| reached.has(cell)),
    }
}

/// Whether it finishes each distance from the start before the next, as any queue does.
fn spreads_evenly(case: &Case<'_>, trace: &Trace) -> bool {
    let maze = case.maze;
    let distances = work::finish(Distances::measure(maze, &[maze.start_id()]));
    let distance_at = |index: usize| {
        trace.coordinates[index]
            .id(maze)
            .and_then(|cell| distances.to(cell))
    };
    let is_in_order = (1..trace.coordinates.len()).all(|index| {
        trace.frame_at(index - 1, maze) == trace.frame_at(index, maze)
            || distance_at(index - 1) <= distance_at(index)
    });
    let farthest = (0..trace.coordinates.len())
        .filter_map(distance_at)
        .max()
        .unwrap_or(0);
    let shown = trace.shown(maze);
    let is_skipped = |cell: CellId| {
        let is_near = distances.to(cell).is_some_and(|near| near + 1 < farthest);
        is_near && trace.can_show(cell, maze) && !shown.has(cell)
    };
    let overshoots = case
        .shortest
        .is_some_and(|moves| farthest as usize > moves + 1);
    case.rules.diagonal || is_in_order && !overshoots && !maze.size().ids().any(is_skipped)
}
