//! Judging what a student's program printed.
//!
//! `read` takes an output apart, and `account` works out which parts are the answer and how they are
//! written. `judge` compares each with the maze and with the searches of `model`. A failure needs
//! evidence: without it the verdict is unclear.

mod account;
mod carving;
mod case;
mod cause;
mod judge;
mod link_moves;
mod maze_context;
mod model;
mod output;
mod part;
mod read;
mod replay;
mod rules;
mod three_numbers;
mod uncertainty;
mod verdict;
mod written_cell;

pub(crate) use {
    account::{Account, Meaning, Printout},
    carving::check_carving,
    case::{is_solvable_diagonally, shortest_path},
    cause::Cause,
    judge::{Behaviour, Observation, cause_of_all},
    link_moves::LinkMoves,
    maze_context::MazeContext,
    model::{Convention, Flaw, GoalTest, Listing, Wrap, flawed_visits},
    output::{check, check_in_slices},
    part::{Finding, Grade, Lines, Mistake, Part},
    read::{denies_path, is_recognisable},
    replay::{WrongMove, replay_of},
    rules::{Answer, AnswerForm, Expect, Rules},
    three_numbers::cell_name,
    uncertainty::Uncertainty,
    verdict::Verdict,
};

use part::FirstError;
use written_cell::WrittenCell;

#[cfg(test)]
mod tests;
