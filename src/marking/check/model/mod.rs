//! The searches that students write: the right ones, and those with one flaw.

mod convention;
mod flaw;
mod simulation;

pub(super) use {
    convention::describe,
    flaw::loose_moves,
    simulation::{Simulation, Visit},
};
pub(crate) use {
    convention::{Convention, GoalTest, Listing},
    flaw::{Flaw, Wrap},
    simulation::flawed_visits,
};
