//! Whether an answer is right, once it is known what it is: a path, a search, or a statement.

mod carved;
mod diagnosis;
mod difference;
mod drawn;
mod links;
mod moves;
pub(super) mod path;
mod route;
mod soundness;
pub(super) mod statements;
mod trace;
pub(super) mod visits;

pub(crate) use diagnosis::{Behaviour, Observation, cause_of_all};
pub(super) use {
    carved::judge_carving,
    drawn::{is_route, judge_frames, judge_route},
    moves::{judge_moves, repair_of},
    path::Source,
    soundness::{Evidence as SearchEvidence, is_sound, judge_search},
};
