//! Masks: which cells of a grid exist.

mod join;
mod stencil;

pub(crate) use stencil::{MaskScale, MaskSource, MaskedCells, MazeMask};
