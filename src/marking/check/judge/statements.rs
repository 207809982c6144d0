//! Judging what an output only states: yes or no, the end cell, or a length.

use crate::{
    marking::check::{
        AnswerForm, Expect, Finding, Lines, Mistake, Part, Uncertainty, WrittenCell,
        case::Case,
        read::{Claim, Label, Length, List},
        written_cell::Notation,
    },
    support::words::counted,
};

pub(in crate::marking::check) fn judge_claim(case: &Case<'_>, claim: Claim) -> Part {
    let finding = if claim.has_path {
        Finding::Solvable
    } else {
        Finding::NotSolvable
    };
    let part = Part::new(
        Expect::Solvable,
        AnswerForm::Words,
        Lines::one(claim.line),
        finding,
    );
    match (claim.has_path, case.shortest) {
        (false, Some(moves)) => {
            let moves = counted(moves, "move");
            let link = case.by_link();
            let reason =
                format!("it says that there is no path, but there is one of {moves}{link}");
            part.failing(Mistake::PathExists, reason)
        }
        (true, None) => {
            let reason = "it says that there is a path, but there is none".to_owned();
            part.failing(Mistake::NoPathExists, reason)
        }
        _ => part,
    }
}

pub(in crate::marking::check) fn judge_end(case: &Case<'_>, lists: &[List]) -> Option<Part> {
    let is_asked = case.rules.expect == Some(Expect::End);
    let singles = || {
        lists
            .iter()
            .rev()
            .filter(|list| list.coordinates.len() == 1)
    };
    let named = singles().find(|list| list.label == Label::End || list.label.is_path());
    let unnamed = singles().find(|list| list.label == Label::Unknown);
    let last = lists.iter().max_by_key(|list| list.lines.last);
    let list = named
        .or(last.filter(|it| is_asked && it.label != Label::Start))
        .or(unnamed)?;
    let part = end_cell(case, list)?;

    // "Start: (0,0), End: (7,7)" may only repeat the question, and "5 5" its size.
    let repeats_question = named.is_some()
        && lists
            .iter()
            .any(|other| other.label == Label::Start || other.lines.first > list.lines.last);
    let is_alone = lists.len() == 1 && list.coordinates.len() == 1;
    Some(if repeats_question && !is_asked && !case.affirms_path() {
        part.doubted(Uncertainty::MayNotBeAnswer)
    } else if named.is_some() || is_alone && (is_asked || part.mistake() != Some(Mistake::OffGrid))
    {
        part
    } else {
        part.excused(Uncertainty::MayNotBeAnswer)
    })
}

fn end_cell(case: &Case<'_>, list: &List) -> Option<Part> {
    let maze = case.maze;
    let written = *list.coordinates.last()?;
    let ours = |notation: Notation| notation.read(written);
    let notation = Notation::forwards()
        .find(|&notation| ours(notation).is_goal(maze))
        .unwrap_or_default();
    let mut part = judge_end_cell(case, written, ours(notation), list.lines.last);
    part.notes.extend(notation.notes());
    Some(part)
}

/// `end` is the cell that was `written`, in our numbers.
pub(in crate::marking::check) fn judge_end_cell(
    case: &Case<'_>,
    written: WrittenCell,
    end: WrittenCell,
    line: usize,
) -> Part {
    let maze = case.maze;
    let part = Part::new(
        Expect::End,
        AnswerForm::Cells,
        Lines::one(line),
        Finding::End(written),
    );
    let written = case.name_of(written);
    match end.on(maze) {
        None => {
            let reason = format!(
                "the end {written} is off the grid, which is {}",
                maze.lattice()
            );
            part.failing(Mistake::OffGrid, reason)
        }
        Some(_) if !end.is_goal(maze) => {
            let goal = case.shortest.and(maze.goals().next());
            let goal = goal.map(|goal| case.name_of(goal.into()));
            let truth = goal.map_or("there is no path".to_owned(), |goal| format!("{goal} is"));
            part.failing(
                Mistake::NotAGoal,
                format!("{written} is not a goal; {truth}"),
            )
        }
        Some(goal) if case.shortest_to(goal).is_none() => {
            let reason = format!("it ends at the goal {written}, but no path leads there");
            part.failing(Mistake::NoPathExists, reason)
        }
        Some(_) => part,
    }
}

pub(in crate::marking::check) fn judge_length(case: &Case<'_>, length: Length) -> Part {
    let Length { number, line, .. } = length;
    let mut part = Part::new(
        Expect::Length,
        AnswerForm::Words,
        Lines::one(line),
        Finding::Length(number),
    );
    let fewest = case.shortest.map(|moves| moves as u64);
    match fewest {
        None if number == 0 => part.finding = Finding::NotSolvable,
        None => {
            let reason = format!("it gives a length of {number}, but there is no path");
            part = part.failing(Mistake::NoPathExists, reason);
        }
        Some(moves) if number == moves => {}
        Some(moves) if number == moves + 1 => {
            part.notes.push("it counts cells, not moves".to_owned())
        }
        Some(moves) => {
            let link = case.by_link();
            let reason =
                format!("it gives a length of {number}, but the fewest moves are {moves}{link}");
            part = part.failing(Mistake::WrongLength, reason);
            if number + 1 == moves {
                part = part.doubted(Uncertainty::EndsLeftOut);
            }
        }
    }
    let is_asked = case.rules.expect == Some(Expect::Length);
    if is_asked || length.is_called_shortest {
        part
    } else if length.is_bare && part.passes() {
        // It may as well count the routes, or mean yes.
        part.doubted(Uncertainty::RightAs(Expect::Length))
    } else {
        part.excused(Uncertainty::MayNotBeAnswer)
    }
}
