//! What a reader makes of a file.

use std::ops::Range;

use super::{Form, ends::MazeWithoutEnds, template::Body};

pub(super) struct Proposal {
    pub form: Form,
    pub unplaced: MazeWithoutEnds,
    /// How the maze itself is written.
    pub body: Body,
    /// The part of the text that it accounts for.
    pub span: Range<usize>,
}
