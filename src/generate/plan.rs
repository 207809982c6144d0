//! What a generator is asked.

use crate::maze::Size;

#[derive(Clone)]
pub(super) struct Plan {
    pub size: Size,
    pub seed: u64,
    /// The percentage of the dead ends to open.
    pub loops: u8,
    /// The percentage of the cells to cover.
    pub mud: u8,
    /// How to ask for this maze again, which it will remember.
    pub options: String,
}
