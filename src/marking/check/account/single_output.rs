//! Concluding from a single output, where no other run can show which part is the answer.
//!
//! A failure needs evidence, so whatever may be a misreading is unclear.

use crate::marking::check::{
    AnswerForm, Cause, Expect, Finding, Grade, Lines, Mistake, Part, Uncertainty,
    case::Case,
    judge::statements,
    read::{Claim, Label, Section, last_length},
};
use crate::support::words::counted;

/// More right answers than this in one search are not reported one by one.
const MOST_PASSES: usize = 4;

/// The judgements that count. `unread` is the first line that may be an answer and was not read.
pub(super) fn conclude(
    case: &Case<'_>,
    section: &Section,
    mut shown: Vec<Part>,
    unread: Option<usize>,
) -> Vec<Part> {
    // On a tiny maze, a list or a word can look like a picture.
    let is_drawn = |part: &Part| part.medium == AnswerForm::Picture;
    let is_certain = section.pictures.iter().all(|picture| picture.is_certain);
    if !is_certain && case.rules.medium.is_none() && case.named.is_none() {
        let is_other = |part: &Part| match case.claim {
            Some(claim) if is_drawn(part) => part.lines.has(claim.line),
            _ => !is_drawn(part) && part.grade() != Grade::Unclear,
        };
        if shown.iter().any(is_other) || section.lists.iter().any(|it| it.label == Label::End) {
            shown.retain(|part| !is_drawn(part));
        }
    }

    // Cells that come with their moves are a path, though they may also be an order of visits.
    let walks = shown
        .iter()
        .filter(|it| it.medium == AnswerForm::Directions && it.passes());
    let walk_lines = Vec::from_iter(walks.map(|it| it.lines));
    shown.retain(|part| {
        !(part.kind.is_trace() && part.passes() && walk_lines.contains(&part.lines))
    });

    let parts = reconciled(shown, section);
    let mut parts = match case.claim {
        Some(claim) if claim.has_path != case.shortest.is_some() => {
            with_false_claim(case, claim, parts)
        }
        Some(claim) if !claim.has_path => with_true_denial(case, claim, parts),
        _ if parts.iter().all(|part| part.grade() == Grade::Unclear) => {
            stated(case, section, parts)
        }
        _ => parts
            .into_iter()
            .map(|part| without_denial(case, part))
            .collect(),
    };
    if let Some(length) = contradicting_length(case, section, &parts) {
        parts.push(length);
    }
    parts
        .into_iter()
        .map(|part| beside_unread(case, unread, part))
        .collect()
}

/// A stated length that fits none of the right paths beside it, whichever ends it counts.
fn contradicting_length(case: &Case<'_>, section: &Section, parts: &[Part]) -> Option<Part> {
    let length = last_length(&section.text).filter(|length| length.is_of_path)?;
    let fits = |part: &Part| match part.finding {
        Finding::Path { moves } if part.passes() => length.number.abs_diff(moves as u64) <= 1,
        _ => true,
    };
    if case.rules.expect.is_some() || parts.is_empty() || parts.iter().any(fits) {
        return None;
    }
    let finding = Finding::Length(length.number);
    let part = Part::new(
        Expect::Length,
        AnswerForm::Words,
        Lines::one(length.line),
        finding,
    );
    let moves = counted(parts[0].moves()?, "move");
    let reason = format!(
        "it gives a length of {}, but its path has {moves}",
        length.number
    );
    Some(part.failing(Mistake::WrongLength, reason))
}

/// What was not understood may be a wrong path, or show that the program reads the maze otherwise.
fn beside_unread(case: &Case<'_>, unread: Option<usize>, part: Part) -> Part {
    let is_statement = matches!(part.kind, Expect::Solvable | Expect::End | Expect::Length);
    let is_true_denial = part.passes() && case.shortest.is_none();
    // A picture of floors may be marked with the letters of moves.
    let may_be_picture = part.medium == AnswerForm::Directions && case.maze.lattice().has_floors();
    match unread {
        Some(line) if may_be_picture => part.excused(Uncertainty::Unread(line)),
        Some(line) if is_statement && !is_true_denial && case.rules.expect.is_none() => {
            part.doubted(Uncertainty::Unread(line))
        }
        _ => part,
    }
}

/// Keeps what is right and what is wrong. What is unclear counts only if there is nothing else.
fn reconciled(mut parts: Vec<Part>, section: &Section) -> Vec<Part> {
    let right: Vec<AnswerForm> = parts
        .iter()
        .filter(|it| it.passes())
        .map(|it| it.medium)
        .collect();
    if right.is_empty() {
        let worst = parts.iter().map(Part::grade).max();
        parts.retain(|part| Some(part.grade()) == worst);
        parts.sort_by_key(|part| part.unsure == Some(Uncertainty::MayNotBeAnswer));
        parts.truncate(1);
        return parts;
    }
    // A log beside a right answer is a debugging aid.
    let is_log = |part: &Part| {
        let mut lists = section.lists.iter().take(64);
        part.medium == AnswerForm::Cells
            && lists.any(|list| list.lines == part.lines && list.is_log && !list.label.is_path())
    };
    let mut kept: Vec<Part> = Vec::new();
    let mut passes = 0;
    let mut skipped = None;
    for part in parts {
        let is_other_search =
            right.contains(&part.medium) || matches!(part.cause(), Some(Cause::WrongEnd { .. }));
        match part.grade() {
            Grade::Pass if passes >= MOST_PASSES => {}
            Grade::Pass => {
                passes += 1;
                kept.push(part);
            }
            Grade::Fail if kept.len() >= 2 * MOST_PASSES => {}
            Grade::Fail if is_log(&part) => skipped = skipped.or(Some(part.lines)),
            Grade::Fail if is_other_search => kept.push(part),
            Grade::Fail => kept.push(part.doubted(Uncertainty::Contradicted)),
            Grade::Unclear => skipped = skipped.or(Some(part.lines)),
        }
    }
    if let Some(lines) = skipped.filter(|&lines| lines != kept[0].lines) {
        kept[0].notes.push(format!("{lines} not judged"));
    }
    kept
}

fn with_false_claim(case: &Case<'_>, claim: Claim, parts: Vec<Part>) -> Vec<Part> {
    let wrong_claim = statements::judge_claim(case, claim);
    if let Some(right) = parts.iter().find(|part| part.passes() && !claim.has_path) {
        // A "no" that comes before the path was only about a dead end.
        return if claim.line < right.lines.last {
            parts
        } else {
            vec![wrong_claim.doubted(Uncertainty::Contradicted)]
        };
    }
    // With corners cut, there may be a path where the reference has none.
    if parts
        .iter()
        .any(|part| part.passes() && part.kind == Expect::Path)
    {
        return parts;
    }
    // What it shows says more about the fault than the claim does.
    let telling = parts.into_iter().find(|part| {
        let is_telling = part.kind.is_trace() || claim.has_path;
        part.grade() == Grade::Fail && is_telling || part.unsure == Some(Uncertainty::Diagonals)
    });
    vec![telling.unwrap_or(wrong_claim)]
}

fn with_true_denial(case: &Case<'_>, claim: Claim, parts: Vec<Part>) -> Vec<Part> {
    let is_trace_asked = case.rules.expect.is_some_and(Expect::is_trace);
    let counts = |part: &Part| {
        let is_course_picture = part.medium == AnswerForm::Picture && case.named.is_some();
        part.kind.is_trace()
            && (is_trace_asked || is_course_picture && part.grade() != Grade::Unclear)
    };
    let traces: Vec<Part> = parts.into_iter().filter(counts).collect();
    if traces.is_empty() {
        vec![statements::judge_claim(case, claim)]
    } else {
        traces
    }
}

/// A walk that gives up where there is no path is not wrong, though it may be meant as a path.
fn without_denial(case: &Case<'_>, part: Part) -> Part {
    let gives_up = matches!(part.mistake(), Some(Mistake::StopsEarly | Mistake::Jump))
        && part.kind == Expect::Path
        && (part.medium == AnswerForm::Picture || !part.ends_on_goal(case.maze));
    if gives_up && case.shortest.is_none() {
        part.excused(Uncertainty::NoDenial)
    } else {
        part
    }
}

/// With nothing clear on show, the answer is what the output states.
fn stated(case: &Case<'_>, section: &Section, unclear: Vec<Part>) -> Vec<Part> {
    let expect = case.rules.expect;
    let is_asked = |kind| expect.is_none_or(|asked| asked == kind);
    let wants_end =
        is_asked(Expect::End) || expect == Some(Expect::Solvable) && case.claim.is_none();
    let end = wants_end
        .then(|| statements::judge_end(case, &section.lists))
        .flatten();
    let length = is_asked(Expect::Length).then(|| last_length(&section.text));
    let length = length
        .flatten()
        .map(|it| statements::judge_length(case, it));
    let claim = case
        .claim
        .map(|claim| statements::judge_claim(case, claim))
        .map(|part| {
            if is_asked(Expect::Solvable) {
                part
            } else {
                part.doubted(Uncertainty::OnlySaysYes)
            }
        });
    let statements: Vec<Part> = [end, length, claim].into_iter().flatten().collect();
    let with_grade = |grade| statements.iter().find(|part| part.grade() == grade);
    // A true "yes" must not pass a path that could not be read.
    let decisive = unclear
        .first()
        .or(with_grade(Grade::Fail))
        .or(with_grade(Grade::Pass))
        .or(with_grade(Grade::Unclear));
    decisive.cloned().into_iter().collect()
}
