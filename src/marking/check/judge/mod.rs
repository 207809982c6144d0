//! Judging each piece of evidence, and weighing the pieces of one search.

mod carved;
mod difference;
mod drawn;
mod listed;
mod path;
mod route;
mod said;
mod suspects;
mod trace;
mod visits;
mod weigh;

pub(crate) use suspects::{Behaviour, Observation, cause_of_all, is_solvable_diagonally};
pub(super) use {carved::judge_carving, weigh::judge_section};
