//! Masks: which cells of a grid exist.

mod join;
mod source;
mod stencil;
#[cfg(test)]
mod tests;

pub(crate) use stencil::{Cut, Stencil};
