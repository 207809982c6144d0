//! Masks: which cells of a grid exist.

mod join;
mod maze_mask;

pub(crate) use maze_mask::{MaskScale, MaskSource, MaskedCells, MazeMask};
