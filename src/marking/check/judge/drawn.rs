//! Judging the marks of pictures: as a drawn path, or as the cells that a search visited.

use super::{
    path::{self, Source},
    route::{self, Route},
    trace::Trace,
    visits,
};
use crate::{
    algorithms::solve::Solver,
    marking::check::{
        Cause, Expect, Mistake, Part, Uncertainty, WrittenCell, case::Case, written_cell::Notation,
    },
    maze::CellId,
};

/// Whether one walk from the start to a goal takes in every mark.
pub(in crate::marking::check) fn is_route(case: &Case<'_>, marked: &[CellId]) -> bool {
    let joined = route::with_doorways(case.maze, marked);
    let marked = joined.as_deref().unwrap_or(marked);
    let route = route::trace(case.maze, marked, case.rules.diagonal);
    matches!(route, Route::Whole(_))
}

pub(in crate::marking::check) async fn judge_route(
    case: &Case<'_>,
    marked: &[CellId],
    source: Source,
) -> Part {
    let Some(joined) = route::with_doorways(case.maze, marked) else {
        return judge_unbroken_route(case, marked, source).await;
    };
    let mut part = judge_unbroken_route(case, &joined, source).await;
    part.notes
        .push("joined marks that are two cells apart".to_owned());
    // A doorway that the program did not take may have been added.
    if part.mistake() == Some(Mistake::StrayMarks) {
        part.doubted(Uncertainty::Tangled)
    } else {
        part
    }
}

async fn judge_unbroken_route(case: &Case<'_>, marked: &[CellId], source: Source) -> Part {
    let maze = case.maze;
    let judged = |cells: &[CellId]| {
        let coordinates = Vec::from_iter(cells.iter().map(|&cell| WrittenCell::of(cell, maze)));
        path::judge(case, &coordinates, Notation::default(), source)
    };
    match route::trace(maze, marked, case.rules.diagonal) {
        Route::Whole(walk) => {
            let part = judged(&walk);
            let is_winding = case.shortest.is_some_and(|moves| walk.len() > moves + 3);
            let may_be_flood = case.is_only_output && is_winding && part.passes();
            if may_be_flood && Trace::drawn(maze, marked).is_flood(maze) {
                part.doubted(Uncertainty::Tangled)
            } else {
                part
            }
        }
        Route::Tangled(path) => judged(&path).doubted(Uncertainty::Tangled),
        Route::Branched { path, stray } => {
            let mut part = judged(&path);
            part.agreed = part.cells.len();
            part.cells.push(WrittenCell::of(stray, maze));
            let stray = case.name_of(WrittenCell::of(stray, maze));
            let reason = format!("the marks are not one route: {stray} is marked, and lies off it");
            let is_depth_first = is_depth_first(case, marked).await;
            let cause = is_depth_first.then_some(Cause::KeepsDeadEnds);
            part = part.failing(Mistake::StrayMarks, reason).blaming(cause);
            // To get past a link that must be taken, a route steps off its far end and on again.
            if case.rules.link_rule().is_forced() {
                part = part.doubted(Uncertainty::Tangled);
            }
            part
        }
        Route::Broken(walk) => {
            let slanted = match route::trace(maze, marked, true) {
                Route::Whole(slanted) => Some(judged(&slanted)),
                _ => None,
            };
            let excused = slanted.filter(|part| part.unsure.is_some());
            excused.unwrap_or_else(|| judged(&walk))
        }
    }
}

async fn is_depth_first(case: &Case<'_>, marked: &[CellId]) -> bool {
    let trace = Trace::drawn(case.maze, marked);
    let mut conventions = case.free_conventions();
    conventions.retain(|each| each.solver != Solver::Queue);
    !trace.matches_among(case, conventions).await.is_empty()
}

/// Compares the marks of one picture, or of one picture a step, with the searches of the model.
pub(in crate::marking::check) async fn judge_frames(
    case: &Case<'_>,
    frames: &[Vec<CellId>],
    kind: Expect,
    source: Source,
) -> Option<Part> {
    let trace = Trace::painted(case.maze, frames.iter().map(|it| it.iter().copied()));
    visits::judge(case, &trace, Notation::default(), kind, source).await
}
