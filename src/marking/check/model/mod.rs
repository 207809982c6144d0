//! The searches that students write: the right ones, and those with one flaw.

mod convention;
mod flaw;
mod simulation;

pub(super) use {
    convention::describe,
    flaw::{loose_moves, loose_neighbours},
    simulation::{Simulation, Visit},
};
pub(crate) use {
    convention::{Convention, GoalTest, LinkOrder, Listing},
    flaw::{Flaw, SkippedLinks, Wrap},
    simulation::flawed_visits,
};
