//! Judging what a student's program printed.
//!
//! `read` finds the possible answers, `judge` compares each with the maze and with the searches of
//! `model`, and weighs them. A failure needs evidence: without it the verdict is unclear.

mod background;
mod carving;
mod case;
mod cause;
mod judge;
mod model;
mod output;
mod read;
mod replay;
mod rules;
mod spot;
mod unsure;
mod verdict;

pub(crate) use {
    background::MazeContext,
    carving::check_carving,
    case::{fewest_moves, shortest_path},
    cause::Cause,
    judge::{Behaviour, Observation, cause_of_all, is_solvable_diagonally},
    model::{Convention, Flaw, GoalTest, Listing, Wrap, flawed_visits},
    output::{check, check_in_slices},
    read::is_recognisable,
    replay::{WrongMove, replay_of},
    rules::{Answer, AnswerForm, Expect, Rules},
    unsure::Uncertainty,
    verdict::{Finding, Grade, Lines, Mistake, Part, Verdict},
};

use spot::WrittenCell;
use verdict::FirstError;

#[cfg(test)]
mod tests;
