//! Judging lists of cells and of directions, as whatever they are asked or seem to be.

use super::{
    path::{self, Source},
    visits,
};
use crate::{
    marking::check::{
        AnswerForm, Cause, Expect, Grade, Mistake, Part, Uncertainty, WrittenCell,
        case::Case,
        read::{Label, List, Walk},
        spot::Notation,
    },
    maze::Direction,
};

fn source(list: &List) -> Source {
    Source {
        medium: AnswerForm::Cells,
        lines: list.lines,
        label: list.label,
    }
}

/// The lists that may be the answer.
fn candidates<'l>(case: &Case<'_>, lists: &'l [List]) -> Option<Vec<&'l List>> {
    let maze = case.maze;
    // One cell is a list only where the start has nowhere to go, or is the goal or beside it.
    let is_long = |list: &&List| {
        list.spots.len() > 1
            || list.label.is_path()
            || list.label == Label::Visits
            || case.rules.expect == Some(Expect::Visits) && list.label == Label::Unknown
    };
    let labelled = |keep: fn(Label) -> bool| -> Vec<&List> {
        let mut found: Vec<&List> = lists
            .iter()
            .filter(is_long)
            .filter(|it| keep(it.label))
            .collect();
        // "Path found at (4,3)" and "Current cell: (0,0)" are remarks, if there is a real list.
        let has_long = lists
            .iter()
            .any(|list| list.spots.len() > 1 && list.label != Label::Aside);
        found.retain(|list| {
            list.spots.len() > 1
                || !has_long
                    && list.spots[0].distance_to(maze.start().into()) <= 2
                    && (list.label == Label::Visits
                        || !list.spots[0].is_goal(maze)
                        || case.shortest == Some(0))
        });
        found
    };
    let paths = labelled(Label::is_path);
    let visited = labelled(|label| label == Label::Visits);
    let unknown = labelled(|label| label == Label::Unknown);
    let added = labelled(|label| label == Label::Added);
    let preferred = match case.rules.expect {
        Some(Expect::Visits) => vec![visited, unknown, added, paths],
        Some(Expect::Path) => vec![paths, unknown, visited],
        None => vec![paths, visited, unknown],
        Some(_) => Vec::new(),
    };
    preferred.into_iter().find(|lists| !lists.is_empty())
}

pub(super) async fn judge_lists(case: &Case<'_>, lists: &[List]) -> Vec<Part> {
    let Some(mut chosen) = candidates(case, lists) else {
        return Vec::new();
    };
    if chosen[0].label.is_path() && case.rules.expect != Some(Expect::Visits) {
        return named_paths(case, &chosen).await;
    }
    // Of many lists with no telling label, the longest is the likeliest to be the answer.
    let is_alone = chosen.len() == 1;
    chosen.sort_by_key(|list| std::cmp::Reverse(list.spots.len()));
    chosen.truncate(4);
    let mut parts = Vec::new();
    for list in chosen {
        let Some(part) = judge_list(case, list).await else {
            continue;
        };
        let is_whole_search = part.ends_on_goal(case.maze);
        let is_firm = (is_alone || is_whole_search)
            && part.agreed >= 2 - usize::from(list.label != Label::Unknown);
        parts.push(doubted_unless(is_firm && !is_dump(case, list), part, list));
    }
    parts
}

fn doubted_unless(is_firm: bool, part: Part, list: &List) -> Part {
    if is_firm && !list.is_abridged {
        part
    } else {
        part.excused(Uncertainty::MayNotBeAnswer)
    }
}

/// A stack that is printed whole at every step begins at the start again and again, and grows.
fn is_dump(case: &Case<'_>, list: &List) -> bool {
    let runs: Vec<&[WrittenCell]> = list
        .spots
        .chunk_by(|_, &next| next != list.spots[0])
        .collect();
    let grows = |two: &[&[WrittenCell]]| two[1].len() > two[0].len() && two[1].starts_with(two[0]);
    let is_logged = list.label == Label::Visits || case.rules.expect == Some(Expect::Visits);
    runs.windows(2).filter(|two| grows(two)).count() >= if is_logged { 2 } else { 1 }
}

async fn named_paths(case: &Case<'_>, lists: &[&List]) -> Vec<Part> {
    let mut parts = Vec::new();
    for (nth, list) in lists.iter().enumerate() {
        let mut part = path::judge_written(case, &list.spots, source(list));
        let is_last = nth + 1 == lists.len();
        // A path may be printed as it grows.
        if !is_last && lists.len() > 2 && part.mistake() == Some(Mistake::StopsEarly) {
            continue;
        }
        if is_last && part.grade() == Grade::Fail && part.mistake() == Some(Mistake::Jump) {
            part = hinting_at_visits(case, list, part).await;
        }
        parts.push(doubted_unless(part.agreed > 0, part, list));
    }
    parts
}

async fn hinting_at_visits(case: &Case<'_>, list: &List, mut as_path: Part) -> Part {
    if !visits::judge_written(case, &list.spots, source(list))
        .await
        .is_some_and(|it| it.passes())
    {
        return as_path;
    }
    let hint = "it is a right order of visits, which --visits checks";
    as_path.notes.push(hint.to_owned());
    as_path.blaming(Some(Cause::KeepsDeadEnds))
}

async fn judge_list(case: &Case<'_>, list: &List) -> Option<Part> {
    let as_path = || path::judge_written(case, &list.spots, source(list));
    let as_visits = || visits::judge_written(case, &list.spots, source(list));
    match case.rules.expect {
        Some(Expect::Path) if list.label == Label::Visits => {
            let part = as_path();
            let is_visits = !part.passes() && as_visits().await.is_some_and(|it| it.passes());
            Some(if is_visits {
                part.doubted(Uncertainty::RightAs(Expect::Visits))
            } else {
                part
            })
        }
        Some(Expect::Path) => {
            let part = as_path();
            let jumps = part.mistake() == Some(Mistake::Jump);
            Some(if jumps {
                hinting_at_visits(case, list, part).await
            } else {
                part
            })
        }
        Some(_) if list.label.is_path() && as_path().first_error.is_none() => Some(
            as_visits()
                .await?
                .excused(Uncertainty::RightAs(Expect::Path)),
        ),
        Some(_) => as_visits().await,
        None if list.label == Label::Visits => {
            let part = as_visits().await?;
            // "Current position" may be a walk that is no search's order.
            let walk =
                (!part.passes() && case.required().is_none() && !case.denies_path()).then(as_path);
            Some(
                walk.filter(|walk| walk.passes() && part.cause().is_none())
                    .unwrap_or(part),
            )
        }
        None => {
            let part = as_path();
            if part.passes() {
                return Some(part);
            }
            let other = as_visits().await?;
            let is_reproduced =
                |cause| !matches!(cause, Cause::ThroughWall | Cause::NoBoundsTest(_));
            let is_explained =
                other.cause().is_some_and(is_reproduced) && other.agreed >= part.agreed;
            let is_likelier = other.grade() < part.grade()
                || other.grade() == part.grade()
                    && (other.agreed > part.agreed + 1 || is_explained);
            Some(if is_likelier { other } else { part })
        }
    }
}

pub(super) fn judge_walks(case: &Case<'_>, walks: &[Walk]) -> Vec<Part> {
    if case.rules.expect.is_some_and(|kind| kind != Expect::Path) {
        return Vec::new();
    }
    walks.iter().map(|walk| judge_walk(case, walk)).collect()
}

fn judge_walk(case: &Case<'_>, walk: &Walk) -> Part {
    let source = Source {
        medium: AnswerForm::Directions,
        lines: walk.lines,
        label: walk.label,
    };
    let cells = Walk::cells(walk.moves.iter().copied(), case.maze);
    let mut part = path::judge(case, &cells, Notation::default(), source);
    if matches!(part.mistake(), None | Some(Mistake::NotShortest)) {
        return part;
    }
    let cause = repair_of(case, &walk.moves);
    if let Some(error) = &mut part.first_error {
        // One wrong letter also leads into a wall, so that shows no cause.
        error.cause = cause;
    }

    let is_expected = case.rules.medium == Some(AnswerForm::Directions);
    let is_firm = walk.is_list || is_expected || walk.label.is_path();
    if is_firm {
        part
    } else {
        part.excused(Uncertainty::MayNotBeAnswer)
    }
}

/// The one change that turns these moves into a path.
fn repair_of(case: &Case<'_>, moves: &[Direction]) -> Option<Cause> {
    let is_path = |moves: &mut dyn Iterator<Item = Direction>| {
        path::is_path(case, &Walk::cells(moves, case.maze))
    };
    let backwards = || moves.iter().rev().copied();
    let mut repairs = Vec::new();
    if is_path(&mut backwards()) || is_path(&mut backwards().map(Direction::opposite)) {
        repairs.push(Cause::NotReversed);
    }
    for (nth, one) in Direction::STRAIGHT.into_iter().enumerate() {
        for &other in &Direction::STRAIGHT[nth + 1..] {
            let swap = |&direction: &Direction| match direction {
                _ if direction == one => other,
                _ if direction == other => one,
                _ => direction,
            };
            if is_path(&mut moves.iter().map(swap)) {
                repairs.push(Cause::Swapped(one, other));
            }
        }
    }
    (repairs.len() == 1).then(|| repairs[0])
}
