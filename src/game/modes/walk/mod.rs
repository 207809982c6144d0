//! A player on foot, for every mode that has one.

mod figure;
pub(crate) mod steering;
mod walker;

pub(crate) use walker::{Arrow, Walk, Walker};
