//! Judging a student's answer: a path, a claim that there is none, or an order of visits.

mod answer;
mod causes;
mod convention;
mod coordinates;
mod directions;
mod drawing;
mod fields;
mod path;
mod replay;
mod rules;
mod spot;
mod verdict;
mod visits;

pub(crate) use {
    causes::Cause,
    convention::Convention,
    replay::Misstep,
    rules::{Question, Rules},
    verdict::{Finding, Mistake, Verdict},
};

use crate::maze::Maze;
use answer::Answer;
use spot::{Notation, Spot};
use verdict::FirstError;

/// Reads and judges an answer. The error says why it could not be read.
pub(crate) fn check(maze: &Maze, bytes: &[u8], rules: Rules) -> Result<Verdict, String> {
    let mut notes = Vec::new();
    let text = answer::plain_text(bytes)?;
    let answer = Answer::read(&text, maze, rules.question, &mut notes)?;
    let mut verdict = match (rules.question, &answer) {
        (Question::Path, _) => path::judge(maze, &answer, rules.diagonal),
        (Question::Visits, Answer::Coordinates(spots)) => {
            let verdict = visits::judge(maze, spots, rules)?;
            if answer::ends_in_no_path(&text) {
                visits::with_no_path_claimed(maze, verdict)
            } else {
                verdict
            }
        }
        (Question::Visits, _) => {
            return Err(
                "found no visit order: expected the visited cells as coordinates".to_owned(),
            );
        }
    };
    verdict.notes.append(&mut notes);
    Ok(verdict)
}

/// Judges an answer to `question`, or with none, to whichever question it gets further with.
pub(crate) fn check_either(
    maze: &Maze,
    bytes: &[u8],
    question: Option<Question>,
) -> Result<(Question, Verdict), String> {
    let asked = question.unwrap_or(Question::Path);
    let first = check(
        maze,
        bytes,
        Rules {
            question: asked,
            ..Rules::default()
        },
    )?;
    let visits = if question.is_some() || first.is_valid() {
        None
    } else {
        better_as_visits(maze, bytes, &first)
    };
    Ok(visits.map_or((asked, first), |visits| (Question::Visits, visits)))
}

/// The verdict on an answer as a visit order, if that gets clearly further than it did as a path.
pub(crate) fn better_as_visits(maze: &Maze, bytes: &[u8], as_path: &Verdict) -> Option<Verdict> {
    let visits = check(
        maze,
        bytes,
        Rules {
            question: Question::Visits,
            ..Rules::default()
        },
    )
    .ok()?;
    (visits.agreed > as_path.agreed + 1 || visits.is_valid()).then_some(visits)
}

#[cfg(test)]
mod tests;
