//! Which conventions reproduce an order of visits, and where the nearest one parts from it.

use super::{
    Cause, Convention, Finding, FirstError, Mistake, Notation, Rules, Spot, Verdict, causes,
    convention::Agreement,
};
use crate::{maze::Maze, run::Listener};

pub(super) fn judge(maze: &Maze, given: &[Spot], rules: Rules) -> Result<Verdict, String> {
    let conventions = Convention::allowed_by(rules);
    let attempt = |notation: Notation| {
        let cells = notation.translate(given);
        let agreements: Vec<Agreement> = conventions
            .iter()
            .map(|convention| convention.agreement(maze, &cells))
            .collect();
        let (&best, &closest) = agreements
            .iter()
            .zip(&conventions)
            .rev()
            .max_by_key(|(agreement, _)| **agreement)?;
        let matches = conventions
            .iter()
            .zip(&agreements)
            .filter(|(_, agreement)| agreement.is_whole)
            .map(|(convention, _)| *convention)
            .collect();
        let first_error =
            (!best.is_whole).then(|| first_difference(maze, &cells, best.length, closest, rules));
        Some(Verdict {
            finding: Finding::Visits { matches, closest },
            first_error,
            notes: notation.notes().collect(),
            cells,
            agreed: best.length,
        })
    };
    let merit = |verdict: &Verdict| {
        let is_explained = verdict
            .first_error
            .as_ref()
            .and_then(|error| error.cause)
            .is_some_and(Cause::is_reproduced);
        (
            verdict.is_valid(),
            is_explained,
            verdict.agreed.saturating_sub(2 * verdict.notes.len()),
        )
    };
    let plain = attempt(Notation::default())
        .ok_or("visit orders are checked against stack, queue and backtrack only")?;
    // In a symmetric maze, swapping row and column would turn a forbidden order into the required one.
    let cause = plain.first_error.as_ref().and_then(|error| error.cause);
    if matches!(
        cause,
        Some(Cause::OtherConvention(_) | Cause::WrongEnd { .. })
    ) {
        return Ok(plain);
    }
    Ok(Notation::all()
        .skip(1)
        .filter(|notation| !notation.backwards)
        .fold(plain, |best, notation| {
            let other = if best.is_valid() {
                None
            } else {
                attempt(notation)
            };
            other
                .filter(|other| merit(other) > merit(&best))
                .unwrap_or(best)
        }))
}

/// A right order is still a wrong answer if it reaches a goal and then says that there is no path.
pub(super) fn with_no_path_claimed(maze: &Maze, mut verdict: Verdict) -> Verdict {
    let goal = verdict
        .cells
        .last()
        .and_then(|spot| spot.on(maze))
        .filter(|&cell| maze.is_goal(maze.size().id(cell)));
    if let (Some(goal), true, Finding::Visits { matches, .. }) =
        (goal, verdict.is_valid(), &verdict.finding)
    {
        let goalless = causes::without_goals(maze);
        let is_blind = matches
            .iter()
            .any(|each| each.agreement(&goalless, &verdict.cells).is_whole);
        let reason = format!("it visits the goal {goal}, and then says that there is no path");
        verdict.agreed = verdict.cells.len() - 1;
        let error = FirstError::new(verdict.agreed, Mistake::PathExists, reason);
        verdict.first_error = Some(FirstError {
            cause: is_blind.then_some(Cause::PassesGoal),
            ..error
        });
    }
    verdict
}

fn first_difference(
    maze: &Maze,
    spots: &[Spot],
    index: usize,
    closest: Convention,
    rules: Rules,
) -> FirstError {
    let expected = closest.visits(maze).nth(index);
    let held = closest
        .solver
        .run(maze, closest.settings())
        .ok()
        .map(|mut run| {
            run.advance(
                maze,
                expected.as_ref().map_or(u64::MAX, |visit| visit.step - 1),
                Listener::Nobody,
            );
            let container = run.state().container();
            container
                .entries(0..container.len())
                .iter()
                .map(|entry| maze.size().cell(entry.cell))
                .collect()
        });
    let closest = format!("the nearest convention ({closest})");
    let (mistake, reason) = match (spots.get(index), expected) {
        (Some(got), Some(next)) => (
            Mistake::WrongVisit,
            format!("it visits {got} where {closest} visits {}", next.cell),
        ),
        (Some(got), None) => (
            Mistake::GoesOn,
            format!("it goes on to {got} where {closest} has stopped"),
        ),
        (None, next) => (
            Mistake::StopsEarly,
            format!(
                "it stops where {closest} goes on to {}",
                next.map_or(maze.start(), |visit| visit.cell)
            ),
        ),
    };
    FirstError {
        cause: causes::find(maze, spots, index, rules),
        held,
        ..FirstError::new(index, mistake, reason)
    }
}
