//! Links: one view of the game, written in the fragment of an address.
//!
//! They are a stored format, so a name keeps its meaning and its default for good.

mod fields;
mod packing;
mod read;
mod site;
#[cfg(test)]
mod tests;
mod view;
mod write;

#[cfg(target_family = "wasm")]
pub(crate) use packing::{pack, unpack};
pub(crate) use {
    read::read,
    site::{Site, is_link},
    view::{Activity, Display, Given, Study, Subject, Topic, View},
};
