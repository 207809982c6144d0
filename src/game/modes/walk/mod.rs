//! A player on foot, for every mode that has one.

mod figure;
mod keys;
pub(crate) mod steering;
mod walker;

pub(super) use keys::{hint_key, link_hint};
pub(crate) use walker::{Arrow, Walk, Walker};

pub(super) const TOUCH_HELP: &str = "Swipe to run to the next junction, or tap a cell on the way.";
