//! How a guess reads a program, apart from any one run of it.

use super::{layout::Layout, stream::StreamId};

/// What tells some cells from any others, in any run of the program.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct CellsId {
    pub stream: StreamId,
    pub layout: Layout,
    pub is_after_pop: bool,
}

/// A guess's streams, by which it can be tried again on the log of another run.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Reading {
    pub pushes: CellsId,
    pub pops: StreamId,
    pub peeks: Vec<CellsId>,
}
