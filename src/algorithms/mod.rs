//! The generators and the solvers, one file each.
//!
//! `run` has what they share: the stepper that takes one step at a time, and the containers.

pub(crate) mod generate;
pub(crate) mod run;
pub(crate) mod solve;
